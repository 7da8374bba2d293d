package org.fsmgen.runtime.cast;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.fsmgen.runtime.model.BodyPart;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.plan.Seeds;

/**
 * Breeds appearances from the author's past choices (Khan, section 3.2). Elite selection draws each
 * generation nearer to the parents' mean; sigma selection then keeps every part near it. Alone,
 * that breeds twins, so each character also has some parts of its own.
 */
public final class AppearanceBreeder {
  /** Few, so that the characters of one cast still differ. */
  public static final int DEFAULT_GENERATIONS = 3;

  public static final int MOST_GENERATIONS = 1_000;

  /** One part in so many is a character's own. */
  private static final int OWN_PARTS = 3;

  private final List<BodyPart> parts;
  private final List<Taste> tastes;

  public AppearanceBreeder(Game game, List<History.Parent> parents) {
    this.parts = game.story().appearance();
    List<Appearance> looks = parents.stream().map(History.Parent::appearance).toList();
    this.tastes = parts.stream().map(part -> Taste.of(part, looks)).toList();
  }

  /** A new appearance; a random one where there are no parents. */
  public Appearance offer(int generations, long seed) {
    if (generations < 1 || generations > MOST_GENERATIONS) {
      throw new IllegalArgumentException(
          "generations must be 1 to " + MOST_GENERATIONS + ", not " + generations);
    }
    Random random = new Random(Seeds.derive(seed, 0));
    boolean leans = tastes.stream().anyMatch(Taste::known);
    int[] genes = leans ? evolve(generations, random) : drawn(random);
    if (leans) {
      random
          .ints(0, genes.length)
          .distinct()
          .limit((genes.length + OWN_PARTS / 2) / OWN_PARTS)
          .forEach(part -> genes[part] = random.nextInt(parts.get(part).types()));
    }
    Map<String, Integer> types = new LinkedHashMap<>();
    for (int part = 0; part < genes.length; part++) {
      types.put(parts.get(part).name(), genes[part] + 1);
    }
    return new Appearance(types);
  }

  private int[] evolve(int generations, Random random) {

    Breeding breeding =
        new Breeding(
            Integer.MAX_VALUE,
            () -> drawn(random),
            this::distance,
            (one, other) -> cross(one, other, random),
            genes -> mutate(genes, random));
    return breeding.run(generations, genes -> false, random);
  }

  /** A gene is a type less one. */
  private int[] drawn(Random random) {
    return tastes.stream().mapToInt(taste -> taste.draw(random) - 1).toArray();
  }

  private double distance(int[] genes) {
    double distance = 0;
    for (int part = 0; part < genes.length; part++) {
      distance += tastes.get(part).distance(genes[part] + 1);
    }
    return distance;
  }

  private static void cross(int[] one, int[] other, Random random) {
    for (int part = 0; part < one.length; part++) {
      if (random.nextBoolean()) {
        int gene = one[part];
        one[part] = other[part];
        other[part] = gene;
      }
    }
  }

  private void mutate(int[] genes, Random random) {
    int part = random.nextInt(genes.length);
    genes[part] = tastes.get(part).draw(random) - 1;
  }
}
