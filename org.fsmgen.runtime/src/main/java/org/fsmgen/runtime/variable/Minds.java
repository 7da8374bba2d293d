package org.fsmgen.runtime.variable;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Ability;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Orientation;
import org.fsmgen.runtime.model.Player;

/** Who has the variables of a mind. Only those do that need them, whatever the cast. */
final class Minds {
  /** Those with a {@code wants}, the player too; ascending. */
  final int[] wanting;

  /** The characters that may have both good and bad abilities, and so may be unwilling. */
  final int[] torn;

  /** The abilities that are good or bad. */
  final int[] leaning;

  Minds(Game game) {
    List<Ability> all = game.story().abilities();
    wanting =
        IntStream.range(Player.ID, game.agents().size())
            .filter(who -> game.personaOf(who).goals().stream().anyMatch(it -> !it.isStanding()))
            .toArray();
    leaning =
        IntStream.range(0, all.size())
            .filter(id -> all.get(id).orientation() != Orientation.NEUTRAL)
            .toArray();
    torn =
        game.characters()
            .filter(
                who -> mayLean(game, who, Orientation.GOOD) && mayLean(game, who, Orientation.BAD))
            .toArray();
  }

  static int placeIn(int[] sorted, int id) {
    return Objects.checkIndex(Arrays.binarySearch(sorted, id), sorted.length);
  }

  private boolean mayLean(Game game, int who, Orientation way) {
    return IntStream.of(leaning)
        .anyMatch(
            id ->
                game.story().abilities().get(id).orientation() == way
                    && game.personaOf(who).abilities().mayInclude(id));
  }
}
