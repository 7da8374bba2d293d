package org.fsmgen.runtime.plan;

import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.plan.packed.PackedTask;
import org.fsmgen.runtime.play.World;

/** Plays a plan by the game's own formulas and changes, sharing nothing with the packed search. */
final class Replay {
  private final int[] values;

  /** With room for every variable of the game, which it may overwrite at any time. */
  Replay(int[] values) {
    this.values = values;
  }

  /** Throws unless the operators can be done in turn, cost that much and reach the goal. */
  void check(PackedTask task, long[] prices, World start, int[] plan, long cost) {
    for (int variable : task.variables()) {
      values[variable] = start.get(variable);
    }
    long paid = 0;
    for (int operator : plan) {
      Move deed = task.operators()[operator].source();
      if (prices[operator] == PackedTask.BARRED || !deed.guard().holdsIn(values)) {
        throw new IllegalStateException("a plan has the impossible deed " + deed.row());
      }
      paid += prices[operator];
      Change.applyAll(deed.changes(), values);
    }
    if (paid != cost || !task.goalFormula().holdsIn(values)) {
      throw new IllegalStateException("a plan misses its goal or its cost of " + cost);
    }
  }
}
