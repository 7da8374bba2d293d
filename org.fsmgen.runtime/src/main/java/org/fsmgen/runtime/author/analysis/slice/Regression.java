package org.fsmgen.runtime.author.analysis.slice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.jspecify.annotations.Nullable;

/**
 * Goes back through a play as it ran, and keeps a box of worlds from which the rest of it does what
 * is asked. It pins an event, as fired or not, only where the other case would do harm.
 */
public final class Regression {
  /**
   * What is asked of a variable beyond the box, such as that it ends better than it began. It is
   * told each change from the last to the first.
   */
  public interface Watch {
    Watch NONE =
        new Watch() {
          @Override
          public boolean minds(Change change, int before, boolean wasMade) {
            return false;
          }

          @Override
          public void undo(Change change, boolean isSure) {}
        };

    /** Whether it matters if the change is made or not, where its variable has this value. */
    boolean minds(Change change, int before, boolean wasMade);

    void undo(Change change, boolean isSure);
  }

  /** One event's turn on a step's agenda, with the values that it overwrote if it fired. */
  private record Turn(Move event, int @Nullable [] overwritten) {}

  private final Function<Move, List<Move>> agendas;
  private final IntFunction<Values> possible;
  private final Box box;
  private final Watch watch;

  /** It changes the box, which starts as what is asked of the last world. */
  public Regression(Events events, Function<Move, List<Move>> agendas, Box box, Watch watch) {
    this.agendas = agendas;
    this.possible = events::valuesOf;
    this.box = box;
    this.watch = watch;
  }

  /** Goes back over a move that was taken in this world. Its own guard is the caller's to pin. */
  public void over(Move move, int[] before) {
    List<Move> agenda = agendas.apply(move);
    List<Formula> atTheStart = new ArrayList<>();
    if (!agenda.isEmpty()) {
      int[] world = before.clone();
      Change.applyAll(move.changes(), world);
      overEvents(run(agenda, before, world), before, world, atTheStart);
    }
    undo(move, true);
    atTheStart.forEach(guard -> box.pin(guard, before));
  }

  private static List<Turn> run(List<Move> agenda, int[] before, int[] world) {
    List<Turn> turns = new ArrayList<>(agenda.size());
    Set<Move> fired = identitySet();
    for (Move event : agenda) {
      int[] overwritten = null;
      if (event.guard().holdsIn(world) && !event.guard().holdsIn(before) && fired.add(event)) {
        overwritten = event.changes().stream().mapToInt(each -> world[each.variable()]).toArray();
        Change.applyAll(event.changes(), world);
      }
      turns.add(new Turn(event, overwritten));
    }
    return turns;
  }

  private void overEvents(List<Turn> turns, int[] before, int[] world, List<Formula> atTheStart) {
    // That an event fires, or is spent, rests on how its earlier turns went.
    Set<Move> followed = identitySet();
    for (int at = turns.size() - 1; at >= 0; at--) {
      Move event = turns.get(at).event();
      int[] overwritten = turns.get(at).overwritten();
      for (int i = 0; overwritten != null && i < overwritten.length; i++) {
        world[event.changes().get(i).variable()] = overwritten[i];
      }
      Formula guard = event.guard();
      if (!followed.contains(event) && !matters(event, world, overwritten != null)) {
        undo(event, false);
      } else if (overwritten != null) {
        undo(event, true);
        box.pin(guard, world);
        atTheStart.add(guard);
        followed.add(event);
      } else if (!guard.holdsIn(world)) {
        box.pin(guard, world);
      } else if (guard.holdsIn(before)) {
        atTheStart.add(guard);
      } else {
        followed.add(event);
      }
    }
  }

  /** Whether the box needs it to fire, or not to. */
  private boolean matters(Move event, int[] world, boolean hasFired) {
    for (Change change : event.changes()) {
      int variable = change.variable();
      Values side = box.get(variable);
      if (watch.minds(change, world[variable], hasFired)
          || !side.contains(world[variable])
          || (!side.equals(Values.ALL)
              && !change.preimage(side).containsAll(side.intersect(possible.apply(variable))))) {
        return true;
      }
    }
    return false;
  }

  private void undo(Move move, boolean isSure) {
    for (Change change : move.changes()) {
      watch.undo(change, isSure);
      Values side = box.get(change.variable());
      if (isSure && !side.equals(Values.ALL)) {
        box.set(change.variable(), change.preimage(side));
      }
    }
  }

  private static Set<Move> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }
}
