package org.fsmgen.runtime.model;

import java.util.Locale;

/** How a group stands to the player. */
public enum Relation {
  FRIENDLY,
  NEUTRAL,
  HOSTILE;

  private final String keyword = name().toLowerCase(Locale.ROOT);

  public String keyword() {
    return keyword;
  }
}
