package org.fsmgen.runtime.cast;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.fsmgen.runtime.model.Abilities;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.table.Rows;

/** Which abilities a table may pick for the bred characters of a game. */
public final class Leeway {
  private final Game game;
  private final List<Integer> picked;
  private final History history;

  private Leeway(Game game, List<Integer> picked, History history) {
    this.game = game;
    this.picked = picked;
    this.history = history;
  }

  /** Within each orientation alone. */
  public static Leeway of(Rows rows) {
    Game game = rows.game();
    IntPredicate isBred = who -> !(game.personaOf(who).abilities() instanceof Abilities.Listed);
    List<Integer> picked =
        isBred.test(Player.ID) || game.characters().anyMatch(isBred)
            ? new Moves(rows).bearers().stream().filter(isBred::test).toList()
            : List.of();
    return new Leeway(game, picked, History.EMPTY);
  }

  /** Within the finalised cast too. */
  public Leeway within(History finalised) {
    return new Leeway(game, picked, finalised.in(game));
  }

  /** The bred characters whose deeds can bear on an objective, ascending from {@link Player#ID}. */
  public List<Integer> picked() {
    return picked;
  }

  /** The abilities that the author has settled on, if the game has not overruled them since. */
  public Optional<List<Integer>> finalised(int who) {
    return history.abilitiesOf(game, who);
  }

  /** Whether a table may pick these, ascending. */
  public boolean allows(int who, List<Integer> abilities) {
    Persona persona = game.personaOf(who);
    // A game that is bred already has them from a table that was held to the finalised cast.
    return finalised(who)
        .map(abilities::equals)
        .orElseGet(
            () ->
                persona.bred().equals(Optional.of(abilities))
                    || new GenePool(game).allows(persona.abilities(), abilities));
  }

  /** What {@code cast} breeds where there is no table. */
  public List<Integer> bredBy(long seed, int who) {
    return new Casting(game, history, seed).actor(who).abilities();
  }

  /** The character's line, such as {@code orientation good}. */
  public String orientationOf(int who) {
    return History.written(game, who);
  }
}
