package org.fsmgen.export;

import org.fsmgen.runtime.model.ExplainedException;

/** An export was refused. The message is one line that names the cause and the fix. */
public final class ExportException extends ExplainedException {
  private static final long serialVersionUID = 1L;

  /** What stood in the way. */
  public enum Kind {
    /** An option does not fit the game or the format. */
    WRONG_OPTION,
    /** A file cannot be written, or is not fsmgen's to replace. */
    FILE,
    /** The game is past what the format can hold. */
    LIMIT
  }

  private final Kind kind;

  public ExportException(Kind kind, String message) {
    super(message);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }
}
