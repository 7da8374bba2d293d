package org.fsmgen.runtime.model;

import java.util.List;

/**
 * A person, creature or place that reacts to the player by its controller table.
 *
 * @param start its first state, or {@link #NO_STATE} in a game that has none for it
 * @param place where it starts, or {@link Place#WITH_PLAYER}
 * @param purse the amounts that it holds
 * @param exchanges those that it offers of its own
 * @param rules those of its extensions, its own and those of its kinds, in that order
 */
public record Agent(
    String name,
    boolean fixed,
    int group,
    int start,
    int place,
    List<Integer> holds,
    List<Effect.AddToCounter> purse,
    List<Integer> exchanges,
    List<Integer> knows,
    Condition requires,
    List<ReactionRule> rules,
    Manners manners,
    Persona persona,
    Position position)
    implements Declared {
  public static final int NO_STATE = -1;

  public Agent {
    holds = List.copyOf(holds);
    purse = List.copyOf(purse);
    exchanges = List.copyOf(exchanges);
    knows = List.copyOf(knows);
    rules = List.copyOf(rules);
  }

  Agent with(Persona other) {
    return new Agent(
        name, fixed, group, start, place, holds, purse, exchanges, knows, requires, rules, manners,
        other, position);
  }
}
