package org.fsmgen.runtime.cast;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.fsmgen.runtime.model.Abilities;
import org.fsmgen.runtime.model.Orientation;
import org.fsmgen.runtime.plan.Seeds;

/**
 * Breeds a character's abilities (Khan, section 3.3). A chromosome is a fixed number of distinct
 * genes, and its fitness the distance of their sum from a target. The first set that is good enough
 * is taken, so seeds give different characters.
 */
public final class AbilityBreeder {
  private static final int MOST_GENERATIONS = 100;

  private final GenePool pool;

  public AbilityBreeder(GenePool pool) {
    this.pool = pool;
  }

  /** The ids of the abilities, ascending, those without an orientation among them. */
  public List<Integer> breed(Abilities recipe, long seed) {
    if (recipe instanceof Abilities.Listed listed) {
      return listed.ids();
    }
    Random random = new Random(Seeds.derive(seed, 0));
    Predicate<int[]> goodEnough = genes -> pool.isGoodEnough(recipe, genes);
    if (recipe instanceof Abilities.BredToSum bred) {
      return pool.express(evolve(pool.nearest(bred.sum()), goodEnough, random));
    }
    if (recipe instanceof Abilities.BredMostly bred) {
      Orientation most = bred.orientation();
      long target = most == Orientation.GOOD ? pool.leastSum() : pool.greatestSum();
      return pool.express(evolve(target, goodEnough, random));
    }
    return pool.express(drawn(random));
  }

  private int[] evolve(long target, Predicate<int[]> goodEnough, Random random) {
    if (pool.size() == pool.length()) {
      return drawn(random);
    }
    Breeding breeding =
        new Breeding(
            pool.size(),
            () -> drawn(random),
            genes -> Math.abs(sum(genes) - target),
            (one, other) -> cross(one, other, random),
            genes -> genes[random.nextInt(genes.length)] = fromPool(setOf(genes), random));
    int[] genes = breeding.run(MOST_GENERATIONS, goodEnough, random);
    while (!goodEnough.test(genes)) {
      swapToward(target, genes, random);
    }
    return genes;
  }

  private int[] drawn(Random random) {
    return random.ints(0, Math.max(1, pool.size())).distinct().limit(pool.length()).toArray();
  }

  /** The two exchange their tails. */
  private void cross(int[] one, int[] other, Random random) {
    for (int at = random.nextInt(one.length); at < one.length; at++) {
      int gene = one[at];
      one[at] = other[at];
      other[at] = gene;
    }
    replaceRepeats(one, random);
    replaceRepeats(other, random);
  }

  private void replaceRepeats(int[] genes, Random random) {
    BitSet used = setOf(genes);
    BitSet seen = new BitSet();
    for (int at = 0; at < genes.length; at++) {
      if (seen.get(genes[at])) {
        genes[at] = fromPool(used, random);
        used.set(genes[at]);
      }
      seen.set(genes[at]);
    }
  }

  private int fromPool(BitSet used, Random random) {
    int gene = random.nextInt(pool.size());
    while (used.get(gene)) {
      gene = random.nextInt(pool.size());
    }
    return gene;
  }

  /**
   * In a large pool, chance alone takes too long to find the last swaps. Some gene can always move
   * one number toward the target, so a round of aimed swaps always comes nearer.
   */
  private void swapToward(long target, int[] genes, Random random) {
    BitSet used = setOf(genes);
    long gap = target - sum(genes);
    int first = random.nextInt(genes.length);
    for (int i = 0; i < genes.length && gap != 0; i++) {
      int at = (first + i) % genes.length;
      int aim = (int) Math.max(0, Math.min(pool.size() - 1, genes[at] + gap));
      int free = gap > 0 ? used.previousClearBit(aim) : used.nextClearBit(aim);
      if (gap > 0 ? free > genes[at] : free < genes[at]) {
        gap -= free - genes[at];
        used.clear(genes[at]);
        used.set(free);
        genes[at] = free;
      }
    }
  }

  private static BitSet setOf(int[] genes) {
    BitSet set = new BitSet();
    Arrays.stream(genes).forEach(set::set);
    return set;
  }

  private static long sum(int[] genes) {
    return Arrays.stream(genes).asLongStream().sum();
  }
}
