package org.fsmgen.export.pddl;

import java.util.ArrayList;
import java.util.List;
import org.fsmgen.runtime.author.analysis.slice.Events;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Formula;

/**
 * The atoms by which a planner goes through the events after a step. They are asked in order, and
 * from the first again after one that may have set off others. Then each that does not hold is
 * armed for the next step. All steps share this round, so it grows only with the events.
 */
final class Round {
  /**
   * One event's part in it.
   *
   * @param guard simplified
   * @param asked the atom that has it fire if it is due, and {@code passed} the one after that
   * @param arming the atom that has it armed if it does not hold, and {@code done} the one after
   */
  record Turn(
      Move event,
      Formula guard,
      String armed,
      String disarmed,
      String asked,
      String passed,
      String arming,
      String done) {}

  private final Events events;
  private final List<Turn> turns = new ArrayList<>();

  /** It ends in the atom {@code clear}. */
  Round(Events events, Atoms atoms, PddlFormulas literals, String clear) {
    this.events = events;
    int count = events.all().size();
    List<String> due = new ArrayList<>();
    for (int at = 0; at < 2 * count; at++) {
      due.add(atoms.invent("due", at < count ? "ask event" : "arm event"));
    }
    due.add(clear);
    for (int at = 0; at < count; at++) {
      Move event = events.all().get(at);
      turns.add(
          new Turn(
              event,
              literals.simplify(event.guard()),
              atoms.invent("passes", "event armed"),
              atoms.invent("passes", "event disarmed"),
              due.get(at),
              due.get(at + 1),
              due.get(count + at),
              due.get(count + at + 1)));
    }
  }

  List<Turn> turns() {
    return turns;
  }

  /** What is due once the changes of a step are made. */
  String after(Move step, String clear) {
    return events.follow(step) ? turns.get(0).asked() : clear;
  }

  /**
   * What is due once an event has fired. Asking again does no harm, and lets all events that add to
   * one counter share the actions for its values.
   */
  String after(Turn turn) {
    boolean adds = !turn.event().changes().stream().allMatch(Change::isConstant);
    return adds || events.follow(turn.event()) ? turns.get(0).asked() : turn.passed();
  }

  List<String> holding(World world) {
    return turns.stream()
        .map(turn -> world.holds(turn.event().guard()) ? turn.disarmed() : turn.armed())
        .toList();
  }
}
