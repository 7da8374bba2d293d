package org.fsmgen.runtime.author.analysis.limit;

import java.util.Locale;

/** A search stopped at a limit. Its message completes "unknown, because ...". */
public final class LimitException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Which limit it was. */
  public enum Kind {
    TIME,
    MEMORY,
    /** The share of work that one attempt was given. */
    WORK,
    /** A bound on the game itself. */
    SIZE,
    /** A character that has no table. */
    CHARACTER,
    /** A file that the proof needs is not in its place. */
    MISPLACED,
    CANCELLED
  }

  private final Kind kind;
  private double forecast;

  LimitException(Kind kind, String reason) {
    super(reason, null, false, false);
    this.kind = kind;
  }

  public static LimitException memory(String reason) {
    return new LimitException(Kind.MEMORY, reason);
  }

  /** More time or memory would not help. */
  public static LimitException tooLarge(String reason) {
    return new LimitException(Kind.SIZE, reason);
  }

  public static LimitException unplanned(String reason) {
    return new LimitException(Kind.CHARACTER, reason);
  }

  /** Memory ran out after so many things, and all of them would take about so many bytes, or 0. */
  public static LimitException outOfMemory(int count, String things, double forecast) {
    LimitException limit =
        memory(String.format(Locale.ROOT, "memory ran out after %,d %s", count, things));
    limit.forecast = forecast;
    return limit;
  }

  public static LimitException work() {
    return new LimitException(Kind.WORK, "the search took too long");
  }

  public Kind kind() {
    return kind;
  }

  public String reason() {
    return String.valueOf(getMessage());
  }

  /** A guess at the bytes that the search would have needed; 0 if there is none. */
  public double forecast() {
    return forecast;
  }
}
