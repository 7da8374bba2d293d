package org.fsmgen.runtime.story;

import java.util.List;
import org.fsmgen.runtime.model.Player;

/**
 * One sentence of the story.
 *
 * @param agent who it is about: an agent's id, or {@link Player#ID}
 * @param deeds for {@link Kind#PLANS} the plan, for {@link Kind#DOES} the one deed, and for {@link
 *     Kind#REFUSES} the deeds that are refused; otherwise empty
 */
public record Event(int tick, int agent, Kind kind, List<Integer> deeds, String text) {
  /** What happened. */
  public enum Kind {
    /** It takes up its next goal. */
    WANTS,
    /** It has a new plan. */
    PLANS,
    DOES,
    /** Someone else changed what it counted on. */
    NOTICES,
    /** It will not do what its cheapest plan would take. */
    REFUSES,
    /** It has no plan even if willing, and waits for the world to change. */
    BLOCKED,
    /** Its search hit a limit, and it waits for the world to change. */
    GIVES_UP,
    /** One of its goals is done, or the standing one that it pursued holds. */
    ACHIEVES,
    /** It is in a final state. */
    STOPS,
    /** The main character took a quest step. */
    STEP,
    /** A move of the agent, or for {@link Player#ID} of the world. */
    HAPPENS,
    /** What came of a step, or of a deed beyond its flags, traits and counters; events included. */
    RESULT,
    /** A line is said. */
    SAYS;

    public boolean isTurningPoint() {
      return this == NOTICES
          || this == REFUSES
          || this == BLOCKED
          || this == GIVES_UP
          || this == STOPS;
    }
  }

  public Event {
    deeds = List.copyOf(deeds);
  }
}
