package org.fsmgen.runtime.model;

/** A number that is clamped to {@code min..max}. */
public record Counter(String name, int min, int max, int start, Position position)
    implements Declared {
  public int clamp(long value) {
    return (int) Math.max(min, Math.min(max, value));
  }
}
