package org.fsmgen.runtime.model;

import java.util.List;
import java.util.Optional;

/**
 * What an agent or the player can do, and wants.
 *
 * @param traits the traits that start set
 * @param bred the abilities, ascending, that a table or a cast has given one that is bred
 */
public record Persona(
    List<Integer> traits,
    Abilities abilities,
    int reluctance,
    List<Goal> goals,
    boolean roams,
    Optional<List<Integer>> bred) {
  public static final int DEFAULT_RELUCTANCE = 5;

  public static final Persona NONE =
      new Persona(
          List.of(),
          new Abilities.Listed(List.of()),
          DEFAULT_RELUCTANCE,
          List.of(),
          false,
          Optional.empty());

  public Persona {
    traits = List.copyOf(traits);
    goals = List.copyOf(goals);
  }

  /** Its abilities, unless they are still to be bred. */
  public Optional<List<Integer>> knownAbilities() {
    return abilities instanceof Abilities.Listed listed ? Optional.of(listed.ids()) : bred;
  }

  /** Whether it could do the deed under some cast. */
  public boolean mayDo(Deed deed) {
    return deed.isWalk() ? roams : abilities.mayInclude(deed.ability());
  }

  /** The goals that are done for good, one after the other. */
  public List<Goal> wants() {
    return goals.stream().filter(goal -> !goal.isStanding()).toList();
  }

  Persona bredWith(List<Integer> ids) {
    return new Persona(traits, abilities, reluctance, goals, roams, Optional.of(List.copyOf(ids)));
  }
}
