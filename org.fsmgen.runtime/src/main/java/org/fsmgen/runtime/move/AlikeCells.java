package org.fsmgen.runtime.move;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.rule.Outcome;
import org.fsmgen.runtime.rule.Self;
import org.fsmgen.runtime.variable.Values;

/**
 * Cells of one step that react alike, and so share their moves.
 *
 * @param first with {@code end}, the places of the outcomes of one of them
 * @param leading the values of the first selector that they stand for, if there are two
 * @param last those of the last selector
 */
record AlikeCells(int first, int end, Values leading, Values last) {
  /** Which cells may share their moves. */
  enum Sharing {
    NONE,
    /** Those that differ only in their relation, so that a move reads it only where it matters. */
    RELATIONS,
    /** Also those that differ in their state, if their one row has no condition and no effect. */
    STATES
  }

  /** Those of the topic, in order. The function gives the picks of the outcome at a place. */
  static List<AlikeCells> of(
      Self self, int topic, Sharing sharing, IntFunction<List<Integer>> picked) {
    Grouping grouping = new Grouping(self.outcomes(), picked);
    List<AlikeCells> cells = grouping.run(self.firstOf(topic), self.endOf(topic), sharing);
    return sharing == Sharing.STATES ? grouping.acrossStates(cells) : cells;
  }

  private record Grouping(List<Outcome> outcomes, IntFunction<List<Integer>> picked) {
    List<AlikeCells> run(int from, int to, Sharing sharing) {
      List<AlikeCells> cells = new ArrayList<>();
      int siblings = 0;
      int previous = -1;
      for (int at = from, end = from; at < to; at = end) {
        List<Integer> key = outcomes.get(at).cell();
        int leading = key.get(1);
        int last = key.get(key.size() - 1);
        do {
          end++;
        } while (end < to && isAt(end, leading, last));
        if (sharing == Sharing.NONE || leading != previous) {
          siblings = cells.size();
        }
        previous = leading;
        int twin = cells.size() - 1;
        while (twin >= siblings && !reactsLike(cells.get(twin), at, end)) {
          twin--;
        }
        if (twin < siblings) {
          cells.add(new AlikeCells(at, end, Values.of(leading), Values.of(last)));
        } else {
          AlikeCells it = cells.get(twin);
          cells.set(twin, new AlikeCells(it.first, it.end, it.leading, with(it.last, last)));
        }
      }
      return cells;
    }

    List<AlikeCells> acrossStates(List<AlikeCells> cells) {
      List<AlikeCells> joined = new ArrayList<>();
      int latest = -1;
      for (AlikeCells cell : cells) {
        AlikeCells it = latest < 0 ? null : joined.get(latest);
        if (it != null && it.last.equals(cell.last) && reactsLike(it, cell.first, cell.end)) {
          joined.set(
              latest,
              new AlikeCells(it.first, it.end, with(it.leading, cell.leading.min()), it.last));
        } else {
          latest = isBare(cell) ? joined.size() : latest;
          joined.add(cell);
        }
      }
      return joined;
    }

    /** Values come in ascending order, and mostly without a gap. */
    private static Values with(Values some, int next) {
      return some.size() == next - some.min()
          ? Values.range(some.min(), next)
          : some.union(Values.of(next));
    }

    private boolean isBare(AlikeCells cell) {
      return outcomes.get(cell.first).origin() instanceof Origin.OfRow it
          && it.row().endsItsCell()
          && it.row().effects().isEmpty();
    }

    private boolean isAt(int place, int leading, int last) {
      List<Integer> key = outcomes.get(place).cell();
      return key.get(key.size() - 1) == last && key.get(1) == leading;
    }

    private boolean reactsLike(AlikeCells cell, int first, int end) {
      boolean alike = cell.end - cell.first == end - first;
      for (int i = 0; alike && first + i < end; i++) {
        Outcome mine = outcomes.get(cell.first + i);
        Outcome theirs = outcomes.get(first + i);
        alike =
            Objects.equals(mine.guard(), theirs.guard())
                && mine.chance().equals(theirs.chance())
                && mine.name().equals(theirs.name())
                && Objects.equals(mine.effects(), theirs.effects())
                && Objects.equals(picked.apply(cell.first + i), picked.apply(first + i));
      }
      return alike;
    }
  }
}
