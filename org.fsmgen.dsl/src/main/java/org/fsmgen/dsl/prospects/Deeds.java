package org.fsmgen.dsl.prospects;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Abilities;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Change;
import org.fsmgen.runtime.play.Formula;
import org.fsmgen.runtime.play.Formulas;
import org.fsmgen.runtime.play.Move;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.Variables;

/**
 * The deeds of a game as moves. A move's step holds the ability and the character; its row, the
 * deed.
 */
public final class Deeds {
  private final Prospects quests;
  private final Game game;
  private final Variables variables;

  public Deeds(Prospects quests) {
    this.quests = quests;
    this.game = quests.game();
    this.variables = quests.variables();
  }

  /**
   * What all characters together might bring about, whatever the player does in the quest half. One
   * may prepare what another needs. Empty where that is not cheap to work out.
   */
  public Optional<Prospects> prospects() {
    // An agent acts only for a goal, but a person may have the player do anything.
    int[] actors =
        IntStream.range(Player.ID, game.agents().size())
            .filter(
                who ->
                    who == Player.ID
                        ? hasAbilities(personaOf(who))
                        : !personaOf(who).goals().isEmpty())
            .toArray();
    List<Deed> deeds = game.story().deeds();
    if (!new Effort().isSmallFor(deeds, actors.length)) {
      return Optional.empty();
    }
    List<Move> moves = new ArrayList<>();
    Set<List<Object>> seen = new HashSet<>();
    for (int who : actors) {
      Abilities abilities = personaOf(who).abilities();
      for (int id = 0; id < deeds.size(); id++) {
        if (mayHave(abilities, deeds.get(id).ability())) {
          Move move = move(id, who);
          if (actors.length == 1 || seen.add(List.of(move.guard(), move.changes()))) {
            moves.add(move);
          }
        }
      }
    }
    return Optional.of(new Prospects(quests.start(), moves, quests::valuesOf));
  }

  public Persona personaOf(int who) {
    return who == Player.ID ? game.player().persona() : game.agents().get(who).persona();
  }

  /** The abilities with which the character could make the test pass. */
  public List<String> abilitiesFor(Formula.Test test, int who) {
    return IntStream.range(0, game.story().deeds().size())
        .mapToObj(id -> move(id, who))
        .filter(move -> quests.provides(move, test))
        .map(move -> game.story().abilities().get(move.step().action()).name())
        .distinct()
        .toList();
  }

  /** "bake Cake". */
  public String name(Move move) {
    Deed deed = game.story().deeds().get(move.row());
    return game.story().abilities().get(deed.ability()).name()
        + " "
        + game.items().get(deed.item()).name();
  }

  private static boolean hasAbilities(Persona persona) {
    return !(persona.abilities() instanceof Abilities.Listed listed && listed.ids().isEmpty());
  }

  private static boolean mayHave(Abilities abilities, int ability) {
    return !(abilities instanceof Abilities.Listed listed)
        || Collections.binarySearch(listed.ids(), ability) >= 0;
  }

  private Move move(int id, int who) {
    Deed deed = game.story().deeds().get(id);
    Formula guard = Formulas.of(deed.condition(), variables, who);
    return new Move(
        new Step(deed.ability(), who, Step.NO_EXCHANGE),
        id,
        guard,
        Change.of(deed.effects(), variables, who));
  }
}
