package org.fsmgen.runtime.model;

import java.util.List;

/** Runs once when a save from another version of the game is loaded. */
public record Mend(Condition condition, List<Effect> effects) {
  public Mend {
    effects = List.copyOf(effects);
  }
}
