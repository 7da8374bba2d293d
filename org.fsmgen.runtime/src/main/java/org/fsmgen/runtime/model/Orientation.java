package org.fsmgen.runtime.model;

/** The leaning of an ability or a character. */
public enum Orientation {
  GOOD,
  BAD,
  NEUTRAL;

  public String keyword() {
    return Keywords.of(this);
  }
}
