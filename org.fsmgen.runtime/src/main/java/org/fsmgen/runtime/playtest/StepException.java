package org.fsmgen.runtime.playtest;

/** Text that is no step of the game, or a step that is not possible now. The message says why. */
public final class StepException extends Exception {
  private static final long serialVersionUID = 1L;

  public StepException(String message) {
    super(message);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
