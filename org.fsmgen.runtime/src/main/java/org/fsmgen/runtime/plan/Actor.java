package org.fsmgen.runtime.plan;

import java.util.Collection;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.will.Nature;

/** An agent or the main character, with the abilities that it was given or bred. */
public final class Actor extends Nature {
  private final long salt;

  /** The agent with this id, or {@link Player#ID}, with these abilities. */
  public Actor(Game game, int id, Collection<Integer> abilities) {
    super(game, id, abilities);
    this.salt = Seeds.derive(0, name());
  }

  /** A character whose abilities stand after {@code can}, or in the table. Others need a cast. */
  public static Actor written(Game game, int id) {
    return game.personaOf(id)
        .knownAbilities()
        .map(abilities -> new Actor(game, id, abilities))
        .orElseThrow(
            () ->
                new IllegalArgumentException(game.nameOf(id) + " has abilities that must be bred"));
  }

  public static String nameOf(Game game, int id) {
    return game.nameOf(id);
  }

  /** Whether it is in a final state, in which it does nothing. */
  public boolean hasStopped(World world) {
    int state = id() == Player.ID ? Agent.NO_STATE : world.stateOf(id());
    return state != Agent.NO_STATE && game().states().get(state).isFinal();
  }

  /** Sets its draws apart from those of other characters. */
  long salt() {
    return salt;
  }
}
