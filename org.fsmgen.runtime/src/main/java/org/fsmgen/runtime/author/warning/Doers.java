package org.fsmgen.runtime.author.warning;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Formula;

/** Finds the characters that a warning could turn on, so that no other is compiled. */
final class Doers {
  /** With more characters than this, none is compiled just for the player's own deals. */
  private static final int FEW_CHARACTERS = 16;

  private Doers() {}

  /**
   * All that say a line, or bear on whether one is said, on a stage that can go back, or on a deal.
   *
   * @param moves all moves but those of characters
   */
  static List<Integer> among(Moves source, List<Move> moves, Table table) {
    Game game = table.game();
    long characters = game.characters().count();
    if (characters == 0) {
      return List.of();
    }
    Sayings sayings = new Sayings(table, source.variables(), moves);
    Set<Integer> asked = new TreeSet<>();
    Consumer<Formula> ask = formula -> formula.forEachTest(test -> asked.add(test.variable()));
    for (int line = 0; line < game.lines().size(); line++) {
      sayings.of(line).steps().forEach(ask);
      sayings.of(line).events().forEach(event -> ask.accept(event.guard()));
    }
    IntStream.range(0, game.objectives().size())
        .filter(id -> Setbacks.canGoBack(game.objectives().get(id)))
        .forEach(id -> asked.add(source.variables().stage(id)));
    for (Move move : moves) {
      if ((characters <= FEW_CHARACTERS || !(move.label() instanceof Step.Do))
          && Windfalls.isDeal(move)) {
        ask.accept(move.guard());
        move.changes().forEach(change -> asked.add(change.variable()));
      }
    }
    List<Integer> speakers = speakers(source, sayings);
    return asked.isEmpty() && speakers.isEmpty()
        ? List.of()
        : source.bearersOn(asked.stream().mapToInt(id -> id), speakers).stream()
            .filter(who -> who != Player.ID)
            .toList();
  }

  /** Those that a goal could lead to a deed that says something. */
  private static List<Integer> speakers(Moves source, Sayings sayings) {
    Game game = source.rows().game();
    List<Deed> deeds = game.story().deeds();
    Set<Integer> saying =
        IntStream.range(0, deeds.size())
            .filter(id -> sayings.isSpeech(deeds.get(id)))
            .boxed()
            .collect(Collectors.toSet());
    return game.characters()
        .filter(
            agent ->
                !saying.isEmpty()
                    && source.wills().deeds().reachOf(agent).deeds().stream()
                        .anyMatch(saying::contains))
        .boxed()
        .toList();
  }
}
