package org.fsmgen.dsl.prospects;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.fsmgen.runtime.author.analysis.slice.Prospects;
import org.fsmgen.runtime.model.Abilities;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;

/** What the deeds of a game might bring about. */
public final class DeedMoves {
  private final Prospects quests;
  private final Game game;
  private final Variables variables;

  public DeedMoves(Prospects quests) {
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
                        ? !game.player().persona().abilities().equals(Persona.NONE.abilities())
                        : !game.personaOf(who).goals().isEmpty())
            .toArray();
    List<Deed> deeds = game.story().deeds();
    if (!new SizeEstimate(game, false).isSmallFor(deeds, actors.length)) {
      return Optional.empty();
    }
    List<Move> moves = new ArrayList<>();
    Set<List<Object>> seen = new HashSet<>();
    for (int who : actors) {
      Abilities abilities = game.personaOf(who).abilities();
      for (int id = 0; id < deeds.size(); id++) {
        if (abilities.mayInclude(deeds.get(id).ability())) {
          Move move = Move.ofDeed(id, variables, who);
          if (actors.length == 1 || seen.add(List.of(move.guard(), move.changes()))) {
            moves.add(move);
          }
        }
      }
    }
    return Optional.of(new Prospects(quests.start(), moves, quests::valuesOf));
  }

  /** The abilities with which the character could make the test pass. */
  public List<String> abilitiesFor(Formula.Test test, int who) {
    Values possible = variables.get(test.variable()).values();
    return IntStream.range(0, game.story().deeds().size())
        .filter(id -> Move.ofDeed(id, variables, who).provides(test, possible))
        .mapToObj(id -> game.story().abilities().get(game.story().deeds().get(id).ability()).name())
        .distinct()
        .toList();
  }
}
