package org.fsmgen.dsl.ide.hover;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.dsl.game.DeedDecl;
import org.fsmgen.dsl.ide.proof.StoredPicks;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.playtest.Names;

/** Who is able to do a deed, which is not to say that any plan has it. */
record Doers(Game game, StoredPicks picks) {
  void describe(DeedDecl line, Card card) {
    deedAt(line)
        .ifPresent(
            deed -> {
              card.entry("Costs", Integer.toString(deed.cost()));
              describe(deed.ability(), card);
            });
  }

  void describe(String ability, Card card) {
    int id = new Names(game.story().abilities()).idOf(ability);
    if (id != Names.UNKNOWN) {
      describe(id, card);
    }
  }

  /** Also where the player is still to be bred. */
  boolean includeThePlayer(DeedDecl line) {
    return deedAt(line)
        .filter(deed -> known(Player.ID).map(ids -> ids.contains(deed.ability())).orElse(true))
        .isPresent();
  }

  private void describe(int ability, Card card) {
    List<Integer> able =
        everybody().filter(who -> known(who).orElse(List.of()).contains(ability)).toList();
    List<Integer> unbred = everybody().filter(who -> known(who).isEmpty()).toList();
    if (able.isEmpty() && unbred.isEmpty()) {
      card.entry("Able", "nobody");
    }
    Dealings.list("Able", able.stream().map(game::nameOf), card);
    Dealings.list("Left to breeding", unbred.stream().map(game::nameOf), card);
  }

  private Optional<List<Integer>> known(int who) {
    return game.personaOf(who).knownAbilities().or(() -> picks.abilitiesOf(who));
  }

  private Stream<Integer> everybody() {
    return IntStream.range(Player.ID, game.agents().size()).boxed();
  }

  private Optional<Deed> deedAt(DeedDecl line) {
    Position place = Positions.of(line);
    return game.story().written().stream().filter(it -> it.position().equals(place)).findFirst();
  }
}
