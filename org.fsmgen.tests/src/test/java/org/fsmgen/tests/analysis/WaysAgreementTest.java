package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.exhaustive.ExhaustiveEngine;
import org.fsmgen.runtime.author.analysis.exhaustive.Use;
import org.fsmgen.runtime.author.analysis.exhaustive.Way;
import org.fsmgen.runtime.author.analysis.exhaustive.Ways;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.model.Desire;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.RandomChapters;
import org.fsmgen.tests.RandomCharacters;
import org.fsmgen.tests.RandomGames;
import org.fsmgen.tests.RandomLives;
import org.fsmgen.tests.Seeds;
import org.junit.jupiter.api.Test;

/** The ways of the whole and the split search, against brute force on seeded random games. */
class WaysAgreementTest {
  private static final int GAMES = Seeds.count(100, 250);

  private final Sightings seen = new Sightings();

  @Test
  void agreesOnGamesWithEveryFeature() {
    for (int seed = 0; seed < GAMES; seed++) {
      Sightings.check(RandomGames.written(seed), seed, this::check);
      Sightings.check(
          seed % 2 == 0 ? RandomGames.open(seed) : RandomGames.rpg(seed, false), seed, this::check);
    }
    seen.assertMoreThan(GAMES / 25, "several ways", "fact used");
  }

  @Test
  void agreesOnGamesBuiltToSplit() {
    for (int seed = 0; seed < GAMES; seed++) {
      Sightings.check(RandomChapters.written(seed, 3 + seed % 4), seed, this::check);
    }
    seen.assertMoreThan(GAMES / 25, "split softlock", "split several ways", "fact used");
  }

  @Test
  void agreesOnGamesWhoseWorldMoves() {
    for (int seed = 0; seed < GAMES / 2; seed++) {
      Sightings.checkIfSmall(RandomLives.written(seed), seed, this::check);
    }
    seen.assertMoreThan(GAMES / 25, "several ways", "fact used");
  }

  @Test
  void agreesOnGamesWithCharacters() {
    for (int seed = 0; seed < GAMES / 4; seed++) {
      Sightings.checkIfSmall(RandomCharacters.written(seed), seed, this::check);
    }
    seen.assertMoreThan(GAMES / 50, "several ways");
  }

  private void check(Table table) {
    World start = World.start(table.game());
    Mechanics mechanics = Mechanics.forProofs(table, start);
    for (Objective objective : table.game().objectives()) {
      NaiveWorlds worlds = new NaiveWorlds(table, objective);
      NaiveWays naive = new NaiveWays(table, worlds);
      Question question =
          Question.of(objective, start.variables()).firstWinFrom(start).map(mechanics::simplify);
      Slice slice = mechanics.allowing(question).slice(question.formulas());
      if (slice.unfollowed().isPresent()) {
        continue;
      }
      for (boolean splits : new boolean[] {false, worlds.shortestWin() > 0}) {
        ExhaustiveEngine engine = new ExhaustiveEngine(slice, question, splits);
        if (engine.win(Limits.none()) instanceof Verdict.Shown win) {
          checkWays(table.game(), worlds, naive, engine.ways(start.variables(), Limits.none()));
          seen.note(
              engine.isSplit() ? "split several ways" : "several ways", naive.ways().size() > 1);
          if (objective.isRepeatable() || table.game().hasClocks()) {
            // Their softlocks are another question than their ways.
            continue;
          }
          boolean softlock = engine.softlock(win.moves(), Limits.none()).isShown();
          assertThat(softlock).isEqualTo(worlds.shortestSoftlock() >= 0);
          seen.note("split softlock", softlock && engine.isSplit());
        } else {
          assertThat(naive.ways()).isEmpty();
        }
      }
    }
  }

  private void checkWays(Game game, NaiveWorlds worlds, NaiveWays naive, Ways ways) {
    List<Way> all = ways.list(Integer.MAX_VALUE, null);
    assertThat(ways.count()).isEqualTo(naive.ways().size());
    assertThat(sorted(all)).containsExactlyInAnyOrderElementsOf(naive.ways());
    assertThat(all).isSortedAccordingTo(Comparator.comparingInt(way -> way.steps().size()));
    for (Way way : all) {
      assertThat(way.steps()).matches(worlds::wins);
      assertThat(way.facts()).as("facts of %s", way).isEqualTo(naive.factsUsedBy(way.steps()));
      seen.note("fact used", !way.facts().isEmpty());
    }
    Stream.of(
            IntStream.range(0, game.actions().size()).mapToObj(Use::action),
            IntStream.range(0, game.agents().size()).mapToObj(Use::agent),
            IntStream.range(0, game.facts().size()).mapToObj(Use::fact))
        .flatMap(uses -> uses)
        .forEach(use -> checkUse(ways, all, use));
  }

  private static void checkUse(Ways ways, List<Way> all, Use use) {
    List<Way> using =
        all.stream()
            .filter(
                way ->
                    use.kind() == Desire.Usable.FACTS
                        ? way.facts().contains(use.id())
                        : way.steps().stream().anyMatch(use::isIn))
            .toList();
    assertThat(ways.used().contains(use)).as("uses %s", use).isEqualTo(!using.isEmpty());
    assertThat(sorted(ways.list(Integer.MAX_VALUE, use)))
        .containsExactlyInAnyOrderElementsOf(sorted(using));
  }

  private static List<List<Step>> sorted(List<Way> ways) {
    return ways.stream()
        .map(way -> way.steps().stream().map(Step::undrawn).sorted().toList())
        .toList();
  }
}
