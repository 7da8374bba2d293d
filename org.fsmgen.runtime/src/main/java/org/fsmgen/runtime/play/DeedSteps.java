package org.fsmgen.runtime.play;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.May;

/** Spells the steps that are deeds, so that no two steps read alike. */
final class DeedSteps {
  private DeedSteps() {}

  /** Marked if an action reads the same, and numbered from the second deed of one name on. */
  static String ofThePlayer(int id, Game game) {
    List<Deed> deeds = game.story().deeds();
    Deed deed = deeds.get(id);
    String verb = deed.verb(game);
    boolean isTaken =
        verb.equals(Step.GO)
            || verb.equals(Step.CHOOSE)
            || (deed.target().kind() == Deed.Target.Kind.AGENT
                && game.actions().stream().anyMatch(action -> action.name().equals(verb)));
    long before = deeds.subList(0, id).stream().filter(deed::isNamesakeOf).count();
    return (isTaken ? "player: " : "") + deed.text(game) + (before == 0 ? "" : " #" + (before + 1));
  }

  static String of(Step.Turn turn, Game game) {
    String actor = game.nameOf(turn.actor());
    String lead = (actor.equals(May.WORLD) || actor.equals("player") ? "^" : "") + actor + ": ";
    if (turn.deed() == Step.Turn.WAITS) {
      return lead + "(waits)";
    }
    return lead
        + game.story().deeds().get(turn.deed()).text(game)
        + turn.refusing().map(refused -> " (" + draw(refused, game) + ")").orElse("");
  }

  static int compareDraws(Step.Turn one, Step.Turn other) {
    return Arrays.compare(key(one), key(other));
  }

  private static String draw(List<Integer> refused, Game game) {
    return refused.isEmpty()
        ? "willing"
        : refused.stream()
            .map(id -> game.story().abilities().get(id).name())
            .collect(Collectors.joining(" and ", "refusing ", ""));
  }

  private static int[] key(Step.Turn turn) {
    return turn.refusing().stream()
        .flatMap(refused -> Stream.concat(Stream.of(refused.size()), refused.stream()))
        .mapToInt(id -> id)
        .toArray();
  }
}
