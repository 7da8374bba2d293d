package org.fsmgen.runtime.story;

import java.util.List;
import org.fsmgen.runtime.plan.Decision;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.rule.Trace;

/** A plan under way, and the values that it was made for. */
final class Intention {
  private final Decision plan;

  /** For each variable of the task, the last place in the plan that reads it. */
  private final int[] lastReads;

  /** Those variables, and after them the character's draw. */
  private final Snapshot expected;

  private final List<Instruction> drawing;
  private int next;

  Intention(Decision plan, int[] lastReads, Snapshot expected, List<Instruction> drawing) {
    this.plan = plan;
    this.lastReads = lastReads;
    this.expected = expected;
    this.drawing = drawing;
  }

  int nextDeed() {
    return plan.deed(next);
  }

  /** What the next deed does to the draw in force. */
  List<Instruction> drawing() {
    return next == 0 ? drawing : List.of();
  }

  List<Integer> rest() {
    return plan.deeds().subList(next, plan.length());
  }

  /** Whether the other plan is just the rest of this one. */
  boolean goesOnAs(Decision other) {
    return rest().equals(other.deeds());
  }

  /** Whether it is still what the character would decide. Any change may open a better way. */
  boolean stands(World world) {
    return next < plan.length() && expected.matches(world);
  }

  /** What else has changed: of what the rest of the plan reads, or failing that, of the task. */
  int[] disturbances(World world) {
    int[] read = expected.changed(world, at -> at < lastReads.length && lastReads[at] >= next);
    return read.length > 0 ? read : expected.changed(world, at -> at < lastReads.length);
  }

  /** Moves on after the character's own deed. The plan foresaw that, but not its events. */
  void advance(World world, Trace trace) {
    next++;
    World foreseen = world;
    if (!trace.events().isEmpty()) {
      foreseen = world.copy();
      for (int at = trace.entries().size() - 1; at >= trace.own(); at--) {
        if (trace.entries().get(at) instanceof Trace.Changed change) {
          foreseen.set(change.variable(), change.before());
        }
      }
    }
    expected.retake(foreseen);
  }
}
