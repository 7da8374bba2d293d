package org.fsmgen.runtime.model;

import java.util.List;

/** What happens by itself when its condition becomes true. */
public record Whenever(Condition condition, List<Effect> effects, Position position) {
  public Whenever {
    effects = List.copyOf(effects);
  }
}
