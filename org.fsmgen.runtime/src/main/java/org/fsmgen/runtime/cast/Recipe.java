package org.fsmgen.runtime.cast;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Abilities;
import org.fsmgen.runtime.model.Orientation;

/** Finds the sets of abilities that an {@code orientation} line can breed. */
public final class Recipe {
  /** A point of the search: so many genes from this place on must add up to that. */
  private record Rest(int from, int genes, long sum) {}

  private final GenePool pool;
  private final Abilities line;

  public Recipe(GenePool pool, Abilities line) {
    this.pool = pool;
    this.line = line;
  }

  /** How many good abilities a set may have, as far as counting tells. */
  public IntStream goodCounts() {
    int length = pool.length();
    int least = Math.max(0, length - (pool.size() - pool.goodCount()));
    return IntStream.rangeClosed(least, Math.min(length, pool.goodCount()))
        .filter(
            good ->
                !(line instanceof Abilities.BredMostly it)
                    || (it.orientation() == Orientation.GOOD ? good : length - good)
                        >= pool.majority(it.orientation()));
  }

  /**
   * A set with one of the {@link #goodCounts}, if there is any, that has or lacks the decided
   * abilities as they say, and else tries to be like another.
   */
  public Optional<List<Integer>> complete(
      Map<Integer, Boolean> decided, int good, Set<Integer> like) {
    int[] own = genes(ability -> decided.getOrDefault(ability, false));
    int bad = pool.length() - good - (int) pool.count(own, Orientation.BAD);
    Filling filling = new Filling(genes(ability -> !decided.containsKey(ability)), bad);
    long sum =
        line instanceof Abilities.BredToSum it
            ? pool.nearest(it.sum()) - IntStream.of(own).asLongStream().sum()
            : 0;
    return filling
        .run(new Rest(0, pool.length() - own.length, sum), like)
        .map(more -> pool.express(IntStream.concat(IntStream.of(own), more).toArray()));
  }

  private int[] genes(IntPredicate byAbility) {
    return IntStream.range(0, pool.size())
        .filter(gene -> byAbility.test(pool.abilityOf(gene)))
        .toArray();
  }

  /** A depth-first search for a subset sum, which goes back only where its bounds were too wide. */
  private final class Filling {
    private final int[] free;
    private final int firstBad;
    private final int bad;

    /** The sum of the free genes before each place. */
    private final long[] before;

    Filling(int[] free, int bad) {
      this.free = free;
      this.bad = bad;
      this.firstBad = (int) pool.count(free, Orientation.GOOD);
      this.before = new long[free.length + 1];
      for (int at = 0; at < free.length; at++) {
        before[at + 1] = before[at] + free[at];
      }
    }

    Optional<IntStream> run(Rest whole, Set<Integer> like) {
      Set<Rest> seen = new HashSet<>();
      Deque<Rest> open = new ArrayDeque<>(List.of(whole));
      int[] wanted = new int[free.length + 1];
      while (!open.isEmpty()) {
        Rest rest = open.pop();
        if (!isWithinBounds(rest) || !seen.add(rest)) {
          continue;
        }
        wanted[rest.from()] = rest.genes();
        if (rest.from() == free.length) {
          return Optional.of(
              IntStream.range(0, free.length)
                  .filter(at -> wanted[at] > wanted[at + 1])
                  .map(at -> free[at]));
        }
        int gene = free[rest.from()];
        Rest with = new Rest(rest.from() + 1, rest.genes() - 1, rest.sum() - gene);
        Rest without = new Rest(rest.from() + 1, rest.genes(), rest.sum());
        boolean isLiked = like.contains(pool.abilityOf(gene));
        open.push(isLiked ? without : with);
        open.push(isLiked ? with : without);
      }
      return Optional.empty();
    }

    private boolean isWithinBounds(Rest rest) {
      int from = rest.from();
      int border = Math.max(from, firstBad);
      int bads = from > firstBad ? rest.genes() : bad;
      int goods = rest.genes() - bads;
      if (goods < 0 || bads < 0 || goods > border - from || bads > free.length - border) {
        return false;
      }
      return !(line instanceof Abilities.BredToSum)
          || (sum(from, goods) + sum(border, bads) <= rest.sum()
              && rest.sum() <= sum(border - goods, goods) + sum(free.length - bads, bads));
    }

    private long sum(int from, int count) {
      return before[from + count] - before[from];
    }
  }
}
