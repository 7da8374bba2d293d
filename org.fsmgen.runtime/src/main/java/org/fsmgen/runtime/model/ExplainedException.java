package org.fsmgen.runtime.model;

/** A failure whose message can be shown to the author as it is. */
public abstract class ExplainedException extends Exception {
  private static final long serialVersionUID = 1L;

  protected ExplainedException(String message) {
    super(message);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
