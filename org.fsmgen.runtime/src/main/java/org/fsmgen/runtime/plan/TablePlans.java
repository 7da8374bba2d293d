package org.fsmgen.runtime.plan;

import com.carrotsearch.hppc.IntHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fsmgen.runtime.collect.IntLists;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.PlanTable;
import org.fsmgen.runtime.will.Repertoire;
import org.jspecify.annotations.Nullable;

/**
 * Reads whole plans off a goal's {@link PlanTable}: it takes the first row that fits, plays its
 * deed on a copy of the variables, and goes on until the goal holds. Threads may share it.
 */
final class TablePlans {
  private final PlanTable table;
  private final Formula goal;
  private final PlanTable.Row[] rows;
  private final Move[][] cases;

  /**
   * For each row, the first of its cost and length. No earlier one can fit where a plan leads to
   * it.
   */
  private final int[] firstPeers;

  private final int[] doubts;
  private final double[] chances;
  private final int[] variables;
  private final Values[] ranges;

  TablePlans(PlanTable table, Formula goal, Actor actor, Repertoire deeds) {
    this.table = table;
    this.goal = goal;
    this.rows = table.rows().toArray(new PlanTable.Row[0]);
    this.cases = new Move[rows.length][];
    this.firstPeers = new int[rows.length];
    this.doubts = table.doubts().stream().mapToInt(id -> id).toArray();
    this.chances = Arrays.stream(doubts).mapToDouble(actor::chanceOf).toArray();
    Map<Integer, Move[]> byDeed = new HashMap<>();
    List<Formula> read = new ArrayList<>(List.of(goal, table.assumes()));
    for (int at = 0; at < rows.length; at++) {
      PlanTable.Row row = rows[at];
      boolean isPeer =
          at > 0 && rows[at - 1].cost() == row.cost() && rows[at - 1].length() == row.length();
      firstPeers[at] = isPeer ? firstPeers[at - 1] : at;
      cases[at] =
          byDeed.computeIfAbsent(
              row.deed(), deed -> Move.ofDeed(deed, deeds, actor.id()).toArray(new Move[0]));
      read.add(row.when());
    }
    byDeed.values().stream().flatMap(Arrays::stream).forEach(move -> read.add(move.guard()));
    IntHashSet ids = new IntHashSet();
    read.forEach(formula -> formula.forEachTest(test -> ids.add(test.variable())));
    this.variables = ids.toArray();
    Variables all = deeds.variables();
    this.ranges = new Values[variables.length];
    Arrays.setAll(
        ranges, at -> all.isNumber(variables[at]) ? all.get(variables[at]).values() : Values.ALL);
  }

  PlanTable table() {
    return table;
  }

  /**
   * Null in a world that the table was not made for.
   *
   * @param values room for every variable of the game
   */
  @Nullable Decision decide(World world, Willingness willingness, int[] values) {
    for (int at = 0; at < variables.length; at++) {
      int value = world.get(variables[at]);
      if (!ranges[at].contains(value)) {
        return null;
      }
      values[variables[at]] = value;
    }
    if (!table.assumes().holdsIn(values)) {
      return null;
    } else if (goal.holdsIn(values)) {
      return Decision.planned(IntLists.EMPTY, 0, 1);
    }
    int draw = 0;
    for (int at = 0; at < doubts.length; at++) {
      draw |= willingness.allows(doubts[at], chances[at]) ? 0 : 1 << at;
    }
    int first = rowFor(0, draw, values);
    return first == PlanTable.NO_ROW
        ? Decision.without(Decision.Outcome.NO_PLAN, 1)
        : follow(first, draw, values);
  }

  private Decision follow(int first, int draw, int[] values) {
    int[] plan = new int[rows[first].length()];
    int row = first;
    for (int place = 0; place < plan.length; place++) {
      if (place > 0) {
        row = rowFor(firstPeers[rows[row].next()], draw, values);
      }
      plan[place] = rows[row].deed();
      play(row, values);
    }
    if (!goal.holdsIn(values)) {
      throw new IllegalStateException("a table's plan misses its goal");
    }
    return Decision.planned(plan, rows[first].cost(), plan.length + 1);
  }

  private int rowFor(int from, int draw, int[] values) {
    for (int at = from; at < rows.length; at++) {
      if (table.allows(at, draw) && rows[at].when().holdsIn(values)) {
        return at;
      }
    }
    return PlanTable.NO_ROW;
  }

  private void play(int row, int[] values) {
    for (Move move : cases[row]) {
      if (move.guard().holdsIn(values)) {
        Change.applyAll(move.changes(), values);
        return;
      }
    }
    throw new IllegalStateException("a table's plan has the impossible deed " + rows[row].deed());
  }
}
