package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.move.Picks;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.will.Wills;
import org.fsmgen.tests.Games;

/** How often each thing worth checking came up, so that a test cannot pass by checking nothing. */
final class Sightings {
  private static final int MOST_MOVES = Integer.getInteger("moves", 120);
  private static final int MOST_WORLDS = Integer.getInteger("worlds", 300);

  private final Map<String, Integer> seen = new TreeMap<>();

  /** Checks a random table of the game, if the game is valid. */
  static void check(String text, int seed, Consumer<Table> check) {
    Optional<Table> table = Games.rowsIfValid(text).map(rows -> Games.randomTable(rows, seed));
    try {
      table.ifPresent(check);
    } catch (AssertionError | RuntimeException failure) {
      throw new AssertionError("seed " + seed + "\n" + text, failure);
    }
  }

  /** The same, unless it has too many worlds or moves for a quick test. */
  static void checkIfSmall(String text, int seed, Consumer<Table> check) {
    check(
        text,
        seed,
        table -> {
          if (isCompiled(table)
              && movesOf(table).size() < MOST_MOVES
              && NaiveRules.of(table).worlds(MOST_WORLDS).size() < MOST_WORLDS) {
            check.accept(table);
          }
        });
  }

  /** Checks the game unless one of its characters is too large for a table. */
  static void checkIfCompiled(String text, int seed, Consumer<Table> check) {
    check(text, seed, table -> Optional.of(table).filter(Sightings::isCompiled).ifPresent(check));
  }

  static boolean isCompiled(Table table) {
    Wills wills = new Wills(table.game());
    return table.game().characters().allMatch(agent -> wills.of(agent).isPresent());
  }

  /** Whether a proof can follow every sum of the game. Few random games have one that it cannot. */
  static boolean isFollowed(Table table) {
    return movesOf(table).stream().allMatch(move -> move.unfollowed().isEmpty());
  }

  private static List<Move> movesOf(Table table) {
    return Moves.forProofs(table.rows()).ofAll(Picks.of(table));
  }

  void note(String thing, boolean happened) {
    seen.merge(thing, happened ? 1 : 0, Integer::sum);
  }

  int count(String thing) {
    return seen.getOrDefault(thing, 0);
  }

  void assertMoreThan(int least, String... things) {
    for (String thing : things) {
      assertThat(count(thing)).as("%s in %s", thing, seen).isGreaterThan(least);
    }
  }
}
