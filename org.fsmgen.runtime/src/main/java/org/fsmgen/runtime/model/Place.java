package org.fsmgen.runtime.model;

/** Where the player or an agent can be. */
public record Place(String name, Position position) implements Declared {
  /** Stands for the place of an agent that has none of its own, or follows. */
  public static final int WITH_PLAYER = -1;
}
