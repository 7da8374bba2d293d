package org.fsmgen.runtime.model;

import java.util.List;

/**
 * The part that an agent or the player takes in the story half.
 *
 * @param traits the traits that start set
 */
public record Persona(List<Integer> traits, Abilities abilities, int reluctance, List<Goal> goals) {
  public static final int DEFAULT_RELUCTANCE = 5;
  public static final Persona NONE =
      new Persona(List.of(), new Abilities.Listed(List.of()), DEFAULT_RELUCTANCE, List.of());

  public Persona {
    traits = List.copyOf(traits);
    goals = List.copyOf(goals);
  }
}
