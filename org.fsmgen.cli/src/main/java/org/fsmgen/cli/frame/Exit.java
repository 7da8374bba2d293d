package org.fsmgen.cli.frame;

/** How a command ended, from the least to the most pressing. */
public enum Exit {
  OK(0),
  /** Gave up at a limit. */
  UNKNOWN(3),
  /** A known fault of the game, which counts even beside something unknown. */
  FAULT(1),
  /** A wrong call, or a file or table that cannot be used. */
  WRONG_CALL(2);

  private final int code;

  Exit(int code) {
    this.code = code;
  }

  public int code() {
    return code;
  }

  /** The more pressing of the two. */
  public Exit and(Exit other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
