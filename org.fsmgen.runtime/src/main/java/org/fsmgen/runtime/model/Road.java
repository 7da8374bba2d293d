package org.fsmgen.runtime.model;

import java.util.List;

/**
 * One direction of a {@code road}. Its condition is {@link Condition#ALWAYS} where it has no {@code
 * if}.
 */
public record Road(int from, int to, Condition condition, List<Effect> effects, Position position) {
  public Road {
    effects = List.copyOf(effects);
  }

  /** Whether it has no {@code if}, so that characters may take it too. */
  public boolean isOpen() {
    return condition.equals(Condition.ALWAYS);
  }
}
