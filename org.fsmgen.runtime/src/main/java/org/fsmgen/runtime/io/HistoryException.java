package org.fsmgen.runtime.io;

/** A history file cannot be read or written. The message is one line that names the cause. */
public final class HistoryException extends Exception {
  private static final long serialVersionUID = 1L;

  HistoryException(String message) {
    super(message);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
