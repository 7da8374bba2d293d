package org.fsmgen.runtime.playtest;

import org.fsmgen.runtime.model.ExplainedException;

/** Text that is no step of the game, or a step that is not possible now. The message says why. */
public final class StepException extends ExplainedException {
  private static final long serialVersionUID = 1L;

  public StepException(String message) {
    super(message);
  }
}
