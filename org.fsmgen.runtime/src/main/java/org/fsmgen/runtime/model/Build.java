package org.fsmgen.runtime.model;

import java.util.List;

/** One of the characters that the player chooses from at the start. */
public record Build(String name, List<Effect> effects, Position position) implements Declared {
  /** Before the choice. */
  public static final int NONE = -1;

  public Build {
    effects = List.copyOf(effects);
  }
}
