package org.fsmgen.runtime.plan.search;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.Arrays;
import java.util.BitSet;
import org.fsmgen.runtime.collect.IntLists;
import org.fsmgen.runtime.plan.packed.Literals;
import org.fsmgen.runtime.plan.packed.PackedTask;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/**
 * Literals that are false now and that every plan makes true at some point: those of the goal, and
 * those that all deeds which bring such a literal need.
 */
final class LiteralLandmarks {
  private final PackedTask task;
  private final long[] prices;
  private final IntObjectHashMap<Landmark> known = new IntObjectHashMap<>();
  private final IntArrayList unmet = new IntArrayList();
  private final BitSet listed = new BitSet();

  private record Landmark(int word, Values values, int[] before) {}

  LiteralLandmarks(PackedTask task, long[] prices) {
    this.task = task;
    this.prices = prices;
  }

  /** The list is good until the next call. */
  IntArrayList unmetIn(long[] world) {
    unmet.clear();
    listed.clear();
    list(task.goal().literals(), world);
    for (int next = 0; next < unmet.size(); next++) {
      list(landmark(unmet.get(next)).before(), world);
    }
    return unmet;
  }

  /** The word of the counter that the literal compares, or -1. */
  int wordOf(int literal) {
    return landmark(literal).word();
  }

  Values valuesOf(int literal) {
    return landmark(literal).values();
  }

  private void list(int[] literals, long[] world) {
    for (int literal : literals) {
      if (!listed.get(literal) && !Literals.holds(literal, world)) {
        listed.set(literal);
        unmet.add(literal);
      }
    }
  }

  private Landmark landmark(int literal) {
    Landmark landmark = known.get(literal);
    if (landmark == null) {
      Formula.Test test = task.literals().testOf(literal);
      landmark =
          new Landmark(
              task.literals().wordOfNumber(test.variable()), test.values(), sharedNeeds(literal));
      known.put(literal, landmark);
    }
    return landmark;
  }

  private int[] sharedNeeds(int literal) {
    return Arrays.stream(task.bringers()[literal])
        .filter(operator -> prices[operator] != PackedTask.BARRED)
        .mapToObj(operator -> task.operators()[operator].guard().literals())
        .reduce(
            (shared, needs) ->
                Arrays.stream(shared)
                    .filter(need -> Arrays.binarySearch(needs, need) >= 0)
                    .toArray())
        .orElse(IntLists.EMPTY);
  }
}
