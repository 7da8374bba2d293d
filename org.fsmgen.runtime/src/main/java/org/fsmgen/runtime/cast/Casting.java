package org.fsmgen.runtime.cast;

import java.util.HashSet;
import java.util.Set;
import org.fsmgen.runtime.model.BodyPart;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.plan.Seeds;

/**
 * Casts a game by a seed. Finalised characters stay as they are, and so do the picks in a table's
 * game; the others are bred, each by a seed of its own, so one has the same abilities alone or with
 * the rest.
 */
public final class Casting {
  /** With few parts and types, twins may be unavoidable. */
  private static final int TRIES_TO_DIFFER = 20;

  private final Game game;
  private final History history;
  private final long seed;
  private final GenePool pool;
  private final AppearanceBreeder looks;
  private final double lookCount;

  public Casting(Game game, History history, long seed) {
    this.game = game;
    this.history = history;
    this.seed = seed;
    this.pool = new GenePool(game);
    this.lookCount =
        game.story().appearance().stream()
            .mapToDouble(BodyPart::types)
            .reduce(1, (all, types) -> all * types);
    this.looks = new AppearanceBreeder(game, history.foundersOf(seed));
  }

  /** Everybody, with appearances bred for so many generations. */
  public Cast cast(int generations) {
    Set<Appearance> taken = new HashSet<>();
    history.foundersOf(seed).forEach(parent -> taken.add(parent.appearance()));
    return Cast.of(game, id -> new Role(actor(id), appearance(id, generations, taken)));
  }

  /** Everybody, without appearances, which a story does not need. */
  public Cast castUnseen() {
    return Cast.of(game, id -> new Role(actor(id), Appearance.NONE));
  }

  /** The agent with this id, or {@link Player#ID}, with its abilities. */
  public Actor actor(int id) {
    Persona persona = game.personaOf(id);
    return new Actor(
        game,
        id,
        history
            .abilitiesOf(game, id)
            .or(persona::knownAbilities)
            .orElseGet(
                () ->
                    new AbilityBreeder(pool).breed(persona.abilities(), seedOf(id, "abilities"))));
  }

  /** Whether the character was finalised with abilities that the game has since overruled. */
  public boolean isOutdated(int id) {
    return history.isFinalised(game, id) && history.abilitiesOf(game, id).isEmpty();
  }

  private Appearance appearance(int id, int generations, Set<Appearance> taken) {
    long own = seedOf(id, "appearance");
    Appearance offered = looks.offer(generations, own);
    for (int again = 1;
        !taken.add(offered) && taken.size() < lookCount && again < TRIES_TO_DIFFER;
        again++) {
      offered = looks.offer(1, Seeds.derive(own, again));
    }
    History.Finalised kept = history.finalised().get(History.keyOf(game, id));
    return kept == null ? offered : offered.reusing(kept.appearance(), game);
  }

  private long seedOf(int id, String purpose) {
    return Seeds.derive(Seeds.derive(seed, purpose), History.keyOf(game, id));
  }
}
