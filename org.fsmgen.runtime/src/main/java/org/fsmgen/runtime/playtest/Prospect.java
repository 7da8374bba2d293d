package org.fsmgen.runtime.playtest;

import java.util.ArrayList;
import java.util.List;
import org.fsmgen.runtime.play.Step;

/**
 * What a play-through last found out about one objective.
 *
 * @param plan steps that win it; where it is stale, steps that may still do so
 * @param stale whether steps since then may have changed the answer
 * @param doubt why it is not known whether it can be won, or empty
 */
record Prospect(Playthrough.Status status, List<Step> plan, boolean stale, String doubt) {
  static final Prospect UNEXPLORED = new Prospect(Playthrough.Status.OPEN, List.of(), true, "");

  static Prospect settled(Playthrough.Status status) {
    return new Prospect(status, List.of(), false, "");
  }

  static Prospect wonBy(List<Step> plan) {
    return new Prospect(Playthrough.Status.OPEN, plan, false, "");
  }

  static Prospect unknown(String reason) {
    return new Prospect(Playthrough.Status.OPEN, List.of(), false, reason);
  }

  /** After a step that may bear on the objective. */
  Prospect after(Step step) {
    List<Step> rest = new ArrayList<>(plan);
    rest.remove(step);
    return new Prospect(status, rest, true, "");
  }
}
