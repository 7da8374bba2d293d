package org.fsmgen.runtime.analysis.compose;

import java.util.List;
import java.util.Optional;
import org.fsmgen.runtime.play.Move;
import org.fsmgen.runtime.play.Variables;

/** Answers one question. Each method throws {@link LimitException} rather than guess. */
public interface Search {
  /** A shortest winning play, if there is any. */
  Optional<List<Move>> win();

  /** A play into a softlock, if there is any. Only for a question that can be won. */
  Optional<List<Move>> softlock();

  Ways ways(Variables variables);

  /** How many different worlds it has searched. */
  long worlds();
}
