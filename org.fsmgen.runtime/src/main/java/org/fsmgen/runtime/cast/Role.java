package org.fsmgen.runtime.cast;

import java.util.List;
import org.fsmgen.runtime.plan.Actor;

/** A character as it is cast: what it can do, and what it looks like. */
public record Role(Actor actor, Appearance appearance) {
  public Role withAbilities(List<Integer> abilities) {
    return new Role(new Actor(actor.game(), actor.id(), abilities), appearance);
  }

  public Role withAppearance(Appearance other) {
    return new Role(actor, other);
  }

  public List<String> abilityNames() {
    return actor.game().story().namesOf(actor.abilities());
  }
}
