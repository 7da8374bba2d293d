package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.fsmgen.runtime.author.analysis.Clues;
import org.fsmgen.runtime.author.analysis.Findings;
import org.fsmgen.runtime.author.analysis.Method;
import org.fsmgen.runtime.author.analysis.Request;
import org.fsmgen.runtime.author.analysis.Request.Need;
import org.fsmgen.runtime.author.analysis.Scheduler;
import org.fsmgen.runtime.author.analysis.abstraction.ShortestWin;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.guided.GuidedEngine;
import org.fsmgen.runtime.author.analysis.guided.Task;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.author.score.Scorer;
import org.fsmgen.runtime.author.score.Unmet;
import org.fsmgen.runtime.model.Desire;
import org.fsmgen.runtime.model.Never;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.RandomChapters;
import org.fsmgen.tests.RandomCharacters;
import org.fsmgen.tests.RandomGames;
import org.fsmgen.tests.RandomLives;
import org.fsmgen.tests.RandomRealms;
import org.fsmgen.tests.RandomTowns;
import org.fsmgen.tests.Seeds;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Each engine alone, and all together, against brute force on seeded random games. */
class AgreementTest {
  private static final int GAMES = Seeds.count(70, 150);

  private final Sightings seen = new Sightings();

  @Test
  void agreesOnGamesWithEveryFeature() {
    for (int seed = 0; seed < GAMES; seed++) {
      Sightings.check(RandomGames.written(seed), seed, this::check);
      Sightings.check(RandomGames.open(seed), seed, this::check);
    }
    seen.assertMoreThan(GAMES / 25, "unwinnable", "softlock", "safe", "never broken", "never kept");
  }

  @Test
  void agreesOnGamesWithPlacesEventsAndChance() {
    for (int seed = 0; seed < GAMES; seed++) {
      Sightings.check(
          RandomGames.rpg(seed, seed % 3 == 0),
          seed,
          table -> {
            check(table);
            checkWithout(table);
          });
    }
    seen.assertMoreThan(
        GAMES / 25,
        "unwinnable",
        "softlock",
        "safe",
        "never broken",
        "never kept",
        "needs the actions",
        "does without");
  }

  @Test
  void agreesOnGamesBuiltToSplit() {
    for (int seed = 0; seed < GAMES; seed++) {
      Sightings.check(RandomChapters.written(seed, 3 + seed % 4), seed, this::check);
    }
    seen.assertMoreThan(GAMES / 25, "unwinnable", "softlock", "safe");
  }

  @Test
  void agreesOnConnectedGames() {
    for (int seed = 0; seed < GAMES; seed++) {
      Sightings.check(RandomRealms.open(seed), seed, this::check);
    }
    seen.assertMoreThan(GAMES / 25, "unwinnable", "softlock", "safe", "long win", "shortened");
  }

  @Test
  void agreesOnGamesWithManyEvents() {
    for (int seed = 0; seed < GAMES; seed++) {
      Sightings.check(RandomTowns.tangle(seed), seed, this::check);
      if (seed % 3 == 0) {
        Sightings.check(RandomTowns.town(seed), seed, this::check);
      }
    }
    seen.assertMoreThan(GAMES / 25, "unwinnable", "softlock", "safe", "long win", "never kept");
  }

  @Test
  void agreesOnGamesWhoseWorldMoves() {
    for (int seed = 0; seed < GAMES; seed++) {
      Sightings.checkIfSmall(
          seed % 3 == 0
              ? RandomLives.open(seed)
              : seed % 3 == 1 ? RandomLives.written(seed) : RandomLives.timed(seed),
          seed,
          table -> {
            check(table);
            checkWithout(table);
          });
    }
    seen.assertMoreThan(
        GAMES / 25,
        "unwinnable",
        "softlock",
        "safe",
        "late",
        "won again",
        "never broken",
        "never kept");
  }

  @Test
  void agreesOnGamesWithCharacters() {
    for (int seed = 0; seed < GAMES / 2; seed++) {
      Sightings.checkIfSmall(
          RandomCharacters.either(seed),
          seed,
          table -> {
            check(table);
            // Brute force takes everybody's turns, and the proofs only those of the bearers.
            Set<Integer> bearers = new Moves(table.rows()).bearers();
            seen.note("bystander", !table.game().characters().allMatch(bearers::contains));
          });
    }
    seen.assertMoreThan(GAMES / 50, "unwinnable", "softlock", "safe", "won again", "bystander");
  }

  /** Progress has no invariant for every world that is out of reach, so a few may stay unknown. */
  @AfterEach
  void progressDecidesNearlyAll() {
    assertThat(100 * seen.count("beyond progress")).isLessThan(seen.count("put to progress"));
    assertThat(10 * seen.count("not followed")).isLessThan(seen.count("put to progress"));
  }

  private void check(Table table) {
    World start = World.start(table.game());
    Mechanics mechanics = Mechanics.forProofs(table, start);
    for (Objective objective : table.game().objectives()) {
      NaiveWorlds naive = new NaiveWorlds(table, objective);
      Question question = Question.of(objective, start.variables());
      if (staysUnknown(mechanics, question)) {
        continue;
      }
      seen.note("unwinnable", naive.shortestWin() < 0);
      seen.note("long win", naive.shortestWin() > 7);
      seen.note("softlock", naive.shortestSoftlock() >= 0);
      seen.note("safe", naive.shortestWin() > 0 && naive.shortestSoftlock() < 0);
      seen.note("late", naive.graph.keySet().stream().anyMatch(naive::isLate));
      seen.note("won again", objective.isRepeatable() && naive.shortestWin() > 0);
      for (Method method : Method.values()) {
        checkVerdicts(naive, mechanics, question, method);
      }
      checkShortest(naive, mechanics, question);
    }
    for (Never never : table.game().nevers()) {
      NaiveWorlds naive = new NaiveWorlds(table, never);
      Request request = Request.win(Question.of(never, start.variables()), Need.NONE);
      if (staysUnknown(mechanics, request.question())) {
        continue;
      }
      for (Method method : Method.values()) {
        checkWin(naive, new Scheduler(mechanics, Limits.none()).using(method).run(request).win());
      }
      seen.note(naive.shortestWin() < 0 ? "never kept" : "never broken", true);
    }
  }

  /** A proof that cannot follow a sum must say so. */
  private boolean staysUnknown(Mechanics mechanics, Question question) {
    Verdict win =
        new Scheduler(mechanics, Limits.none()).run(Request.win(question, Need.NONE)).win();
    if (win instanceof Verdict.Unknown unknown) {
      assertThat(unknown.reason()).startsWith("the proof cannot follow");
    }
    seen.note("not followed", win.isUnknown());
    return win.isUnknown();
  }

  private void checkWithout(Table table) {
    for (Desire desire : table.game().desires()) {
      if (desire instanceof Desire.Without without && Sightings.isFollowed(table)) {
        List<String> needing =
            without.objectives().stream()
                .map(table.game().objectives()::get)
                .filter(it -> !new NaiveWorlds(table, it).winsWithout(without.actions()))
                .map(Objective::name)
                .toList();
        assertThat(
                Scorer.score(table, Detail.FULL, Limits.none()).unmet().stream()
                    .map(Unmet::demand)
                    .filter(it -> it.kind() == Demand.Kind.WITHOUT)
                    .map(Demand::subject))
            .containsExactlyInAnyOrderElementsOf(needing);
        seen.note("needs the actions", !needing.isEmpty());
        seen.note("does without", needing.size() < without.objectives().size());
      }
    }
  }

  private void checkVerdicts(
      NaiveWorlds naive, Mechanics mechanics, Question question, Method method) {
    Request request = new Request(question, true, Need.NONE, false, Need.NONE, Clues.NONE);
    Scheduler scheduler = new Scheduler(mechanics, Limits.none()).using(method);
    // Walks can show a softlock but never rule one out, so where there is none they must just end.
    boolean walksInVain =
        method == Method.GUIDED && naive.shortestWin() > 0 && naive.shortestSoftlock() < 0;
    int rounds = walksInVain ? 1 : method == Method.PROGRESS ? 3 : Integer.MAX_VALUE;
    Findings found = scheduler.forRounds(rounds).run(request);
    checkWin(naive, found.win());
    if (method == Method.PROGRESS) {
      seen.note("put to progress", true);
      seen.note("beyond progress", found.softlock().isUnknown());
      if (found.softlock().isUnknown()) {
        return;
      }
    }
    if (naive.shortestSoftlock() >= 0) {
      assertThat(found.softlock()).as("softlock by %s", method).isInstanceOf(Verdict.Shown.class);
      checkPlay((Verdict.Shown) found.softlock(), naive::softlocks, naive.shortestSoftlock());
    } else {
      assertThat(found.softlock())
          .as("no softlock by %s", method)
          .isInstanceOf(walksInVain ? Verdict.Unknown.class : Verdict.RuledOut.class);
    }
  }

  private void checkShortest(NaiveWorlds naive, Mechanics mechanics, Question asked) {
    Request request = new Request(asked, true, Need.IF_CHEAP, true, Need.NONE, Clues.NONE);
    for (Method method : List.of(Method.SPLIT, Method.ABSTRACTION)) {
      Findings found = new Scheduler(mechanics, Limits.none()).using(method).run(request);
      assertThat(found.shortest().map(List::size).orElse(-1)).isEqualTo(naive.shortestWin());
      assertThat(found.softlock() instanceof Verdict.Shown shown ? shown.moves().size() : -1)
          .isEqualTo(naive.shortestSoftlock());
    }
    Question question = asked.firstWinFrom(mechanics.start()).map(mechanics::simplify);
    Task task = new Task(mechanics.allowing(question).slice(question.formulas()), question);
    if (question.repeat().isEmpty()
        && new GuidedEngine(task, 0).win(Limits.none()) instanceof Verdict.Shown any) {
      Verdict.Shown shortest =
          new Verdict.Shown(ShortestWin.find(task, any.moves(), Limits.none()), true);
      checkWin(naive, shortest);
      seen.note("shortened", shortest.moves().size() < any.moves().size());
    }
  }

  private static void checkWin(NaiveWorlds naive, Verdict win) {
    assertThat(win)
        .isInstanceOf(naive.shortestWin() < 0 ? Verdict.RuledOut.class : Verdict.Shown.class);
    if (win instanceof Verdict.Shown shown) {
      checkPlay(shown, naive::wins, naive.shortestWin());
      for (int spare = 0; spare < shown.moves().size(); spare++) {
        List<Step> fewer = new ArrayList<>(shown.play());
        fewer.remove(spare);
        assertThat(naive.wins(fewer)).as("%s without step %d", shown.play(), spare).isFalse();
      }
    }
  }

  private static void checkPlay(Verdict.Shown shown, Predicate<List<Step>> does, int shortest) {
    assertThat(does.test(shown.play())).as("%s", shown.play()).isTrue();
    if (shown.isShortest()) {
      assertThat(shown.moves()).hasSize(shortest);
    }
  }
}
