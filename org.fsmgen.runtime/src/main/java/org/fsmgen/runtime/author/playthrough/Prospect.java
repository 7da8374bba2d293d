package org.fsmgen.runtime.author.playthrough;

import java.util.ArrayList;
import java.util.List;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.jspecify.annotations.Nullable;

/**
 * What a play-through last found out about one objective.
 *
 * @param plan what wins it, with the clocks' stops if it is late; where it is stale, what may still
 *     do so
 * @param stale whether steps since then may have changed the answer
 * @param doubt why it is not known whether it is lost, if it is not
 */
record Prospect(
    Playthrough.Status status, List<Label> plan, boolean stale, Verdict.@Nullable Unknown doubt) {
  static final Prospect UNEXPLORED = unexplored(Playthrough.Status.OPEN);

  static Prospect unexplored(Playthrough.Status status) {
    return new Prospect(status, List.of(), true, null);
  }

  static Prospect settled(Playthrough.Status status) {
    return new Prospect(status, List.of(), false, null);
  }

  /** Whether a play is known that wins it as its status says. */
  boolean isWinnable() {
    return status.isAlive() && !stale && doubt == null;
  }

  Prospect wonBy(List<Label> otherPlan) {
    return new Prospect(status, otherPlan, false, null);
  }

  /**
   * With the answer to its question: about real plays if it is open, and unhurried ones if late.
   */
  Prospect given(Verdict win, boolean hasClocks) {
    if (win instanceof Verdict.Unknown unknown) {
      return new Prospect(status, List.of(), false, unknown);
    } else if (win instanceof Verdict.Shown shown) {
      return wonBy(shown.labels());
    }
    return status == Playthrough.Status.OPEN && hasClocks
        ? unexplored(Playthrough.Status.LATE)
        : settled(Playthrough.Status.LOST);
  }

  /** After a step that may bear on the objective. A walk off the plan is first walked back. */
  Prospect after(Step step, World before) {
    List<Label> rest = new ArrayList<>(plan);
    if (!rest.remove(step) && !rest.isEmpty() && step instanceof Step.Go) {
      rest.add(0, new Step.Go(before.whereIs(Player.ID)));
    }
    return new Prospect(status, rest, true, null);
  }
}
