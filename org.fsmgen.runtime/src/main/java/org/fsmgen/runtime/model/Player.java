package org.fsmgen.runtime.model;

import java.util.List;

/**
 * The main character, with the place, items and facts that it starts with. Without places, that is
 * 0.
 */
public record Player(int place, List<Integer> holds, List<Integer> knows, Persona persona) {
  /** The id that stands for the player wherever an agent's id may. */
  public static final int ID = -1;

  public Player {
    holds = List.copyOf(holds);
    knows = List.copyOf(knows);
  }
}
