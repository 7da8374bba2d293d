package org.fsmgen.runtime.analysis;

import java.util.List;
import org.fsmgen.runtime.analysis.limit.LimitException;
import org.fsmgen.runtime.play.Move;
import org.fsmgen.runtime.play.Step;

/** Whether some play does something: wins, walks into a softlock, or breaks a {@code never}. */
public sealed interface Verdict {
  /** This play does. */
  record Shown(List<Move> moves) implements Verdict {
    public List<Step> play() {
      return moves.stream().map(Move::step).toList();
    }
  }

  /** It is proved that none does. */
  record RuledOut() implements Verdict {}

  /** The search stopped at a limit. */
  record Unknown(LimitException.Kind limit, String reason) implements Verdict {}

  /** Nobody needed to know. A full report never has this. */
  record NotAsked() implements Verdict {}

  default boolean isShown() {
    return this instanceof Shown;
  }

  default boolean isRuledOut() {
    return this instanceof RuledOut;
  }
}
