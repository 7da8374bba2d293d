package org.fsmgen.runtime.model;

import java.util.Locale;

/** The leaning of an ability or a character. */
public enum Orientation {
  GOOD,
  BAD,
  NEUTRAL;

  public String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }
}
