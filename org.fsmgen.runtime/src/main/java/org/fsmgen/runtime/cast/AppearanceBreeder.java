package org.fsmgen.runtime.cast;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import org.fsmgen.runtime.model.BodyPart;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.plan.Seeds;

/**
 * Breeds appearances from the author's past choices (Khan, section 3.2). Elite selection draws each
 * generation nearer to the parents' mean; sigma selection then keeps every part within one standard
 * deviation of it.
 */
public final class AppearanceBreeder {
  /** Few, so that the characters of one cast still differ. */
  public static final int DEFAULT_GENERATIONS = 3;

  public static final int MOST_GENERATIONS = 1_000;

  private final List<BodyPart> parts;
  private final List<Appearance> parents;
  private final List<Taste> tastes;

  public AppearanceBreeder(Game game, List<History.Parent> parents) {
    this.parts = game.story().appearance();
    this.parents = parents.stream().map(History.Parent::appearance).toList();
    this.tastes = parts.stream().map(part -> Taste.of(part, this.parents)).toList();
  }

  /** A new appearance; a random one where there are no parents. */
  public Appearance offer(int generations, long seed) {
    if (generations < 1 || generations > MOST_GENERATIONS) {
      throw new IllegalArgumentException(
          "generations must be 1 to " + MOST_GENERATIONS + ", not " + generations);
    }
    Random random = new Random(Seeds.derive(seed, 0));
    int[] genes =
        tastes.stream().anyMatch(Taste::known)
            ? evolve(generations, random)
            : genesOf(Appearance.NONE, random);
    Map<String, Integer> types = new LinkedHashMap<>();
    for (int part = 0; part < genes.length; part++) {
      Taste taste = tastes.get(part);
      int type = genes[part] + 1;
      types.put(parts.get(part).name(), taste.accepts(type) ? type : taste.draw(random));
    }
    return new Appearance(types);
  }

  private int[] evolve(int generations, Random random) {
    // Parents make up half of the first generation at most, which leaves room for new mixtures.
    List<int[]> founders =
        random
            .ints(0, parents.size())
            .distinct()
            .limit(Math.min(parents.size(), Breeding.POPULATION / 2))
            .mapToObj(parent -> genesOf(parents.get(parent), random))
            .toList();
    Breeding breeding =
        new Breeding(
            Integer.MAX_VALUE,
            () -> genesOf(Appearance.NONE, random),
            this::distance,
            (one, other) -> cross(one, other, random),
            genes -> mutate(genes, random));
    return breeding.run(founders, generations, genes -> false, random);
  }

  /** A gene is a type less one. Parts that the appearance lacks are drawn. */
  private int[] genesOf(Appearance appearance, Random random) {
    int[] genes = new int[parts.size()];
    for (int part = 0; part < genes.length; part++) {
      OptionalInt type = appearance.typeOf(parts.get(part));
      genes[part] = (type.isPresent() ? type.getAsInt() : tastes.get(part).draw(random)) - 1;
    }
    return genes;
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
