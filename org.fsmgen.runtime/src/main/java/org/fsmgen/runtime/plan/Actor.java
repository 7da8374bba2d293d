package org.fsmgen.runtime.plan;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.fsmgen.runtime.model.Abilities;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Orientation;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.World;

/** An agent or the main character, with the abilities that it was given or bred. */
public final class Actor {
  private final Game game;
  private final int id;
  private final BitSet abilities = new BitSet();
  private final int good;
  private final int bad;
  private final long salt;

  /** The agent with this id, or {@link Player#ID}, with these abilities. */
  public Actor(Game game, int id, Collection<Integer> abilities) {
    this.game = game;
    this.id = id;
    for (int ability : abilities) {
      this.abilities.set(Objects.checkIndex(ability, game.story().abilities().size()));
    }
    this.salt = Seeds.derive(0, name());
    this.good = count(Orientation.GOOD);
    this.bad = count(Orientation.BAD);
  }

  /** A character whose abilities stand after {@code can}. Others come from a cast. */
  public static Actor written(Game game, int id) {
    if (personaOf(game, id).abilities() instanceof Abilities.Listed listed) {
      return new Actor(game, id, listed.ids());
    }
    throw new IllegalArgumentException(nameOf(game, id) + " has abilities that must be bred");
  }

  public static Persona personaOf(Game game, int id) {
    return id == Player.ID ? game.player().persona() : game.agents().get(id).persona();
  }

  public static String nameOf(Game game, int id) {
    return id == Player.ID ? "player" : game.agents().get(id).name();
  }

  public Game game() {
    return game;
  }

  public int id() {
    return id;
  }

  public String name() {
    return nameOf(game, id);
  }

  public List<Goal> goals() {
    return personaOf(game, id).goals();
  }

  /** Its abilities, in order of declaration. */
  public List<Integer> abilities() {
    return abilities.stream().boxed().toList();
  }

  public boolean can(int ability) {
    return abilities.get(ability);
  }

  public Orientation orientation() {
    if (good == bad) {
      return Orientation.NEUTRAL;
    }
    return good > bad ? Orientation.GOOD : Orientation.BAD;
  }

  /** Whether it is in a final state, in which it does nothing. */
  public boolean hasStopped(World world) {
    int state = id == Player.ID ? Agent.NO_STATE : world.stateOf(id);
    return state != Agent.NO_STATE && game.states().get(state).isFinal();
  }

  /** Whether the ability has the orientation opposite to its own. */
  public boolean isReluctant(int ability) {
    Orientation leaning = leaning(ability);
    return good != bad && leaning != Orientation.NEUTRAL && leaning != orientation();
  }

  /** What the deed costs it, reluctance included. */
  public long costOf(int deed) {
    Deed it = game.story().deeds().get(deed);
    return (long) it.cost() + (isReluctant(it.ability()) ? personaOf(game, id).reluctance() : 0);
  }

  /** How likely it is to be willing: the share of that orientation among its good and bad. */
  public double chanceOf(int ability) {
    Orientation leaning = leaning(ability);
    if (leaning == Orientation.NEUTRAL || good + bad == 0) {
      return 1;
    }
    return (double) (leaning == Orientation.GOOD ? good : bad) / (good + bad);
  }

  /** Sets its draws apart from those of other characters. */
  long salt() {
    return salt;
  }

  private Orientation leaning(int ability) {
    return game.story().abilities().get(ability).orientation();
  }

  private int count(Orientation orientation) {
    int count = 0;
    for (int at = abilities.nextSetBit(0); at >= 0; at = abilities.nextSetBit(at + 1)) {
      count += leaning(at) == orientation ? 1 : 0;
    }
    return count;
  }
}
