package org.fsmgen.runtime.author.analysis.guided;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.List;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;

/**
 * Plays as much of a relaxed plan as the real rules allow (Vidal). Most of a quest is errands that
 * do not get in each other's way, so one estimate is often good for dozens of steps.
 */
final class Lookahead {
  /** A longer stretch is taken up again from where this one ends. */
  private static final int MOST_STEPS = 1 << 12;

  private final Task task;
  private final Aim aim;
  private final List<Move> moves;
  private final IntArrayList possible = new IntArrayList();
  private final IntArrayList before = new IntArrayList();
  private long work;

  Lookahead(Task task, Aim aim) {
    this.task = task;
    this.aim = aim;
    this.moves = task.slice().moves();
  }

  /** Plays on in the world, and adds the moves to {@code taken}. */
  void play(RelaxedPlan plan, int[] order, int[] world, IntArrayList taken) {
    int[] left = Arrays.stream(order).map(plan::times).toArray();
    for (int steps = 0; steps < MOST_STEPS; steps++) {
      possible.clear();
      for (int at = 0; at < order.length; at++) {
        if (left[at] > 0 && serves(order[at], plan.purpose(order[at]), world)) {
          possible.add(at);
        }
      }
      work += order.length;
      int next = choose(order, world);
      if (next < 0) {
        return;
      }
      left[next]--;
      taken.add(order[next]);
      work += task.slice().play(moves.get(order[next]), world);
      if (aim.arrived().test(world)) {
        return;
      }
    }
  }

  long takeWork() {
    long done = work;
    work = 0;
    return done;
  }

  /** A rest that is planned for later wounds waits until there are some. */
  private boolean serves(int move, int purpose, int[] world) {
    if (moves.get(move).guard().holdsIn(world)) {
      for (Change change : moves.get(move).changes()) {
        if (change.variable() == purpose) {
          return change.apply(world[purpose]) != world[purpose];
        }
      }
    }
    return false;
  }

  /** The first possible move that leaves the others possible, or else the first of all. */
  private int choose(int[] order, int[] world) {
    int first = -1;
    for (int i = 0; i < possible.size(); i++) {
      int at = possible.get(i);
      Move move = moves.get(order[at]);
      List<Change> changes = move.changes();
      before.clear();
      changes.forEach(change -> before.add(world[change.variable()]));
      // Undoing is cheaper than copying, but cannot take events back.
      int[] tried = task.slice().events().follow(move) ? world.clone() : world;
      work += task.slice().play(move, tried);
      boolean allowed = aim.admits(tried, task);
      boolean harmless = allowed && othersStayPossible(at, order, tried);
      for (int j = 0; j < changes.size(); j++) {
        world[changes.get(j).variable()] = before.get(j);
      }
      if (harmless) {
        return at;
      }
      first = first < 0 && allowed ? at : first;
    }
    return first;
  }

  private boolean othersStayPossible(int taken, int[] order, int[] world) {
    work += 8 + possible.size();
    for (int i = 0; i < possible.size(); i++) {
      if (possible.get(i) != taken && !moves.get(order[possible.get(i)]).guard().holdsIn(world)) {
        return false;
      }
    }
    return true;
  }
}
