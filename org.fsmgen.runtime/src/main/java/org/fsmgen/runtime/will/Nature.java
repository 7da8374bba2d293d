package org.fsmgen.runtime.will;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Orientation;

/** What a character with some abilities can do, at what cost, and how willingly. */
public class Nature {
  private final Game game;
  private final int id;
  private final BitSet abilities = new BitSet();
  private final int good;
  private final int bad;

  /** The agent with this id, or {@link Player#ID}, with these abilities. */
  public Nature(Game game, int id, Collection<Integer> abilities) {
    this.game = game;
    this.id = id;
    for (int ability : abilities) {
      this.abilities.set(Objects.checkIndex(ability, game.story().abilities().size()));
    }
    this.good = count(Orientation.GOOD);
    this.bad = count(Orientation.BAD);
  }

  /** Empty while its abilities are still to be bred. */
  public static Optional<Nature> known(Game game, int id) {
    return game.personaOf(id).knownAbilities().map(abilities -> new Nature(game, id, abilities));
  }

  public final Game game() {
    return game;
  }

  public final int id() {
    return id;
  }

  public final String name() {
    return game.nameOf(id);
  }

  public final List<Goal> goals() {
    return game.personaOf(id).goals();
  }

  /** Its abilities, in order of declaration. */
  public final List<Integer> abilities() {
    return abilities.stream().boxed().toList();
  }

  /** Whether it has the ability; for {@link Deed#WALK}, whether it roams. */
  public final boolean can(int ability) {
    return ability == Deed.WALK ? game.personaOf(id).roams() : abilities.get(ability);
  }

  public final boolean canDo(int deed) {
    return can(game.story().deeds().get(deed).ability());
  }

  public final Orientation orientation() {
    if (good == bad) {
      return Orientation.NEUTRAL;
    }
    return good > bad ? Orientation.GOOD : Orientation.BAD;
  }

  /** Whether the ability has the orientation opposite to its own. */
  public final boolean isReluctant(int ability) {
    Orientation leaning = leaning(ability);
    return good != bad && leaning != Orientation.NEUTRAL && leaning != orientation();
  }

  /** What the deed costs it, reluctance included. */
  public final long costOf(int deed) {
    Deed it = game.story().deeds().get(deed);
    return (long) it.cost() + (isReluctant(it.ability()) ? game.personaOf(id).reluctance() : 0);
  }

  /** How likely it is to be willing: the share of that orientation among its good and bad. */
  public final double chanceOf(int ability) {
    Orientation leaning = leaning(ability);
    if (leaning == Orientation.NEUTRAL || good + bad == 0) {
      return 1;
    }
    return (double) countOf(leaning) / (good + bad);
  }

  /** How many of its abilities are good, or are bad. */
  public final int countOf(Orientation leaning) {
    return leaning == Orientation.GOOD ? good : bad;
  }

  /** Whether a draw can refuse this ability of its. */
  public final boolean doubts(int ability) {
    return good > 0 && bad > 0 && leaning(ability) != Orientation.NEUTRAL;
  }

  private Orientation leaning(int ability) {
    return ability == Deed.WALK
        ? Orientation.NEUTRAL
        : game.story().abilities().get(ability).orientation();
  }

  private int count(Orientation orientation) {
    return (int) abilities.stream().filter(ability -> leaning(ability) == orientation).count();
  }
}
