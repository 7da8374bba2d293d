package org.fsmgen.runtime.model;

import java.util.List;

/**
 * A person, creature or place that reacts to the player by its controller table.
 *
 * @param start its first state, or {@link #NO_STATE} in a game that has none for it
 */
public record Agent(
    String name,
    boolean fixed,
    int group,
    int start,
    List<Integer> holds,
    List<Integer> knows,
    Condition requires,
    List<Rule> rules,
    Persona persona,
    Position position)
    implements Declared {
  public static final int NO_STATE = -1;

  public Agent {
    holds = List.copyOf(holds);
    knows = List.copyOf(knows);
    rules = List.copyOf(rules);
  }
}
