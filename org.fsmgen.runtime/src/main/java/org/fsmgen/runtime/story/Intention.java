package org.fsmgen.runtime.story;

import java.util.List;
import org.fsmgen.runtime.plan.Decision;
import org.fsmgen.runtime.play.World;
import org.jspecify.annotations.Nullable;

/** A plan under way, and the values that the rest of it counts on. */
final class Intention {
  private final Decision plan;

  /** For each variable of the task, the last place in the plan that reads it. */
  private final int[] lastReads;

  private final Snapshot expected;
  private int next;
  private @Nullable Point destination;

  Intention(Decision plan, int[] lastReads, Snapshot expected) {
    this.plan = plan;
    this.lastReads = lastReads;
    this.expected = expected;
  }

  int nextDeed() {
    return plan.deed(next);
  }

  /** Where the next deed is done. A walk asks in every tick. */
  Point destination(Scene scene) {
    if (destination == null) {
      destination = scene.placeOf(nextDeed());
    }
    return destination;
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
    destination = null;
    expected.retake(world);
  }
}
