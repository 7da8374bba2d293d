package org.fsmgen.runtime.plan;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.Arrays;
import java.util.BitSet;
import org.fsmgen.runtime.play.Formula;
import org.fsmgen.runtime.play.Values;

/**
 * Literals that are false now and that every plan makes true at some point: those of the goal, and
 * those that all deeds which bring such a literal need.
 */
final class Musts {
  private final Task task;
  private final long[] prices;
  private final IntObjectHashMap<Must> known = new IntObjectHashMap<>();
  private final IntArrayList unmet = new IntArrayList();
  private final BitSet listed = new BitSet();

  private record Must(int word, Values values, int[] before) {}

  Musts(Task task, long[] prices) {
    this.task = task;
    this.prices = prices;
  }

  /** The list is good until the next call. */
  IntArrayList unmetIn(long[] world) {
    unmet.clear();
    listed.clear();
    list(task.goal.literals(), world);
    for (int next = 0; next < unmet.size(); next++) {
      list(must(unmet.get(next)).before(), world);
    }
    return unmet;
  }

  /** The word of the counter that the literal compares, or -1. */
  int wordOf(int literal) {
    return must(literal).word();
  }

  Values valuesOf(int literal) {
    return must(literal).values();
  }

  private void list(int[] literals, long[] world) {
    for (int literal : literals) {
      if (!listed.get(literal) && !Literals.holds(literal, world)) {
        listed.set(literal);
        unmet.add(literal);
      }
    }
  }

  private Must must(int literal) {
    Must must = known.get(literal);
    if (must == null) {
      Formula.Test test = task.literals.testOf(literal);
      must = new Must(task.literals.wordOf(test.variable()), test.values(), sharedNeeds(literal));
      known.put(literal, must);
    }
    return must;
  }

  private int[] sharedNeeds(int literal) {
    return Arrays.stream(task.bringers[literal])
        .filter(operator -> prices[operator] != Task.BARRED)
        .mapToObj(operator -> task.operators[operator].guard().literals())
        .reduce(
            (shared, needs) ->
                Arrays.stream(shared)
                    .filter(need -> Arrays.binarySearch(needs, need) >= 0)
                    .toArray())
        .orElse(Lists.EMPTY);
  }
}
