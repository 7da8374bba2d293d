package org.fsmgen.runtime.io;

import org.fsmgen.runtime.model.ExplainedException;

/** A history file cannot be read or written. The message is one line that names the cause. */
public final class HistoryException extends ExplainedException {
  private static final long serialVersionUID = 1L;

  HistoryException(String message) {
    super(message);
  }
}
