package org.fsmgen.runtime.analysis.limit;

/** A search stopped at a limit. Its message completes "unknown, because ...". */
public final class LimitException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Which limit it was. */
  public enum Kind {
    TIME,
    MEMORY,
    CANCELLED
  }

  private final Kind kind;

  LimitException(Kind kind, String reason) {
    super(reason, null, false, false);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
