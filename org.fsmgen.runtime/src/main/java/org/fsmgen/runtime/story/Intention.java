package org.fsmgen.runtime.story;

import java.util.List;
import org.fsmgen.runtime.plan.Decision;
import org.fsmgen.runtime.plan.Task;
import org.fsmgen.runtime.play.World;

/** A plan under way, and the values that the rest of it counts on. */
final class Intention {
  private final Decision plan;

  /** For each variable of the task, the last place in the plan that reads it. */
  private final int[] lastReads;

  private final Snapshot expected;
  private int next;

  Intention(Decision plan, Task task, World world) {
    this.plan = plan;
    this.lastReads = task.lastReads(plan);
    this.expected = Snapshot.of(task.variablesRead(), world);
  }

  int nextDeed() {
    return plan.deed(next);
  }

  List<Integer> rest() {
    return plan.deeds().subList(next, plan.length());
  }

  /** Whether the other plan is just the rest of this one. */
  boolean goesOnAs(Decision other) {
    return rest().equals(other.deeds());
  }

  /** The variables that the rest of the plan reads and that someone else has changed. */
  int[] disturbances(World world) {
    return expected.changed(world, place -> lastReads[place] >= next);
  }

  /** Moves on after the character's own deed, which disturbs nothing. */
  void advance(World world) {
    next++;
    expected.retake(world);
  }
}
