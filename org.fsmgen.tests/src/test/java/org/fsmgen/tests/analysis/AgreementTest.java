package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.analysis.Inquiry;
import org.fsmgen.runtime.analysis.Verdict;
import org.fsmgen.runtime.analysis.compose.Use;
import org.fsmgen.runtime.analysis.compose.Way;
import org.fsmgen.runtime.analysis.compose.Ways;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.analysis.slice.Mechanics;
import org.fsmgen.runtime.analysis.slice.Question;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Desire;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Never;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.RandomChapters;
import org.fsmgen.tests.RandomGames;
import org.junit.jupiter.api.Test;

/** The real analysis, whole and split, against the naive one on seeded random games. */
class AgreementTest {
  /** {@code -Dgames=20000} runs many more. */
  private static final int GAMES = Integer.getInteger("games", 250);

  /**
   * How often each thing worth checking came up, so that the test cannot pass by checking nothing.
   */
  private final Map<String, Integer> seen = new TreeMap<>();

  @Test
  void agreesOnGamesWithEveryFeature() {
    for (int seed = 0; seed < GAMES; seed++) {
      check(RandomGames.written(seed), seed);
      check(RandomGames.open(seed), seed);
    }
    assertSeen("unwinnable", "softlock", "several ways", "fact used", "never broken", "never kept");
  }

  @Test
  void agreesOnGamesBuiltToSplit() {
    for (int seed = 0; seed < GAMES; seed++) {
      check(RandomChapters.written(seed, 3 + seed % 4), seed);
    }
    assertSeen("unwinnable", "split", "split softlock", "split several ways", "fact used");
  }

  private void assertSeen(String... things) {
    for (String thing : things) {
      assertThat(seen.getOrDefault(thing, 0)).as("%s in %s", thing, seen).isGreaterThan(GAMES / 25);
    }
  }

  private void check(String text, int seed) {
    Optional<Table> table = Games.rowsIfValid(text).map(rows -> Games.randomTable(rows, seed));
    try {
      table.ifPresent(this::check);
    } catch (AssertionError | RuntimeException failure) {
      throw new AssertionError("seed " + seed + "\n" + text, failure);
    }
  }

  private void check(Table table) {
    World start = World.start(table.game());
    Mechanics mechanics = Mechanics.of(table, start);
    for (Objective objective : table.game().objectives()) {
      NaiveAnalyser naive =
          new NaiveAnalyser(
              table, objective.condition(), objective.unless(), objective.tolerating());
      for (Inquiry.Method method : List.of(Inquiry.Method.WHOLE, Inquiry.Method.SPLIT)) {
        Question question = Question.of(objective, start.variables());
        checkObjective(table, naive, new Inquiry(mechanics, question, Limits.none(), method));
      }
    }
    for (Never never : table.game().nevers()) {
      NaiveAnalyser naive =
          new NaiveAnalyser(table, never.condition(), Condition.NEVER, Condition.NEVER);
      for (Inquiry.Method method : List.of(Inquiry.Method.WHOLE, Inquiry.Method.SPLIT)) {
        Question question = Question.of(never, start.variables());
        checkWin(naive, new Inquiry(mechanics, question, Limits.none(), method).win());
      }
      note(naive.ways().isEmpty() ? "never kept" : "never broken", true);
    }
  }

  private void checkObjective(Table table, NaiveAnalyser naive, Inquiry inquiry) {
    checkWin(naive, inquiry.win());
    note("unwinnable", naive.ways().isEmpty());
    if (naive.ways().isEmpty()) {
      return;
    }
    checkWays(table.game(), naive, inquiry.ways());
    note(inquiry.isSplit() ? "split several ways" : "several ways", naive.ways().size() > 1);
    Verdict softlock = inquiry.softlock();
    assertThat(softlock.isRuledOut()).as("no softlock").isEqualTo(naive.shortestSoftlock() < 0);
    note("split", inquiry.isSplit());
    note(inquiry.isSplit() ? "split softlock" : "softlock", softlock.isShown());
    if (softlock instanceof Verdict.Shown shown) {
      assertThat(naive.softlocks(shown.play())).as("softlock %s", shown.play()).isTrue();
      List<Step> shortest = ((Verdict.Shown) inquiry.shortestSoftlock()).play();
      assertThat(shortest).hasSize(naive.shortestSoftlock()).matches(naive::softlocks);
      assertThat(new Interpreter(table).replay(shortest)).isPresent();
    }
  }

  private static void checkWin(NaiveAnalyser naive, Verdict win) {
    assertThat(win.isRuledOut()).as("unwinnable").isEqualTo(naive.ways().isEmpty());
    if (win instanceof Verdict.Shown shown) {
      int shortest = naive.ways().stream().mapToInt(List::size).min().orElseThrow();
      assertThat(shown.play()).hasSize(shortest).matches(naive::wins);
    }
  }

  private void checkWays(Game game, NaiveAnalyser naive, Ways ways) {
    List<Way> all = ways.list(Integer.MAX_VALUE, null);
    assertThat(ways.count()).isEqualTo(naive.ways().size());
    assertThat(sorted(all)).containsExactlyInAnyOrderElementsOf(naive.ways());
    assertThat(all).isSortedAccordingTo(Comparator.comparingInt(way -> way.steps().size()));
    for (Way way : all) {
      assertThat(way.steps()).matches(naive::wins);
      assertThat(way.facts()).as("facts of %s", way).isEqualTo(naive.factsUsedBy(way.steps()));
      note("fact used", !way.facts().isEmpty());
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
    return ways.stream().map(way -> way.steps().stream().sorted().toList()).toList();
  }

  private void note(String thing, boolean happened) {
    seen.merge(thing, happened ? 1 : 0, Integer::sum);
  }
}
