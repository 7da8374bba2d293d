package org.fsmgen.tests.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.plan.Decision;
import org.fsmgen.runtime.plan.Effort;
import org.fsmgen.runtime.plan.Planner;
import org.fsmgen.runtime.plan.Task;
import org.fsmgen.runtime.plan.Willingness;
import org.fsmgen.runtime.play.World;
import org.fsmgen.tests.Stories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlannerTest {
  @Test
  void aDeedThatIsNotFollowedLeavesOpenWhatItCouldChange() {
    String text =
        """
        ability sell cost 3  ability beg cost 2
        counter Stock 0..5000 = 900  counter Gold 0..9000
        item Stall { to sell then Gold += Stock  to beg then Gold += 1 }
        agent Ann { can any wants Gold >= 1 }
        agent Bob { can any wants Gold >= 2 }
        agent Cal { can sell wants Gold >= 1 }
        """;
    Game game = Stories.game(text);

    assertThat(
            game.characters()
                .mapToObj(
                    id ->
                        Stories.explain(Actor.written(game, id), Willingness.ALWAYS)
                            .decision()
                            .outcome()))
        .containsExactly(
            Decision.Outcome.PLANNED, Decision.Outcome.GAVE_UP, Decision.Outcome.GAVE_UP);
  }

  @Test
  void oneWhoDoesNotRoamIsToldWhomItNeverMeets() {
    Game game =
        Stories.game(
            """
        places Inn, Mill  player at Inn  road Inn <-> Mill
        ability greet  traits glad
        to greet Bob then self.glad
        agent Ann at Inn { can greet wants self.glad }
        agent Bob at Mill { }
        """);

    assertThat(Stories.explain(Actor.written(game, 0), Willingness.ALWAYS).obstacles())
        .extracting(it -> it.text())
        .containsExactly("'greet Bob' needs Ann at the same place, which is never so");
  }

  @ParameterizedTest
  @CsvSource({"supper, Monk, 4", "supper, Bandit, 2", "supper, Rogue, 3", "soldier, Soldier, 4"})
  void findsTheKnownCosts(String example, String agent, long cost) {
    Actor actor = Stories.actor(Stories.example(example), agent);

    assertThat(Stories.decide(actor, Willingness.ALWAYS, Effort.DEFAULT).cost()).isEqualTo(cost);
  }

  @Test
  void looksPastTheFirstLevelThatHasTheGoal() {
    Decision decision =
        decide(
            """
            item Movie {
              flags carried, bought, seen
              to use then carried  to use if carried then bought  to use if bought then seen
              to use cost 10 then seen
            }
            """,
            "Movie.seen");

    assertThat(decision.deeds()).containsExactly(0, 1, 2);
  }

  @Test
  void keepsTheDeedBeforeOneThatClearsItsOwnPrecondition() {
    Decision decision =
        decide(
            """
            item Lantern {
              flags shelved, carried, hung  with shelved
              to use if shelved and not carried then carried, not shelved
              to use if carried and not hung then hung, not carried
            }
            """,
            "Lantern.hung");

    assertThat(decision.deeds()).containsExactly(0, 1);
  }

  @Test
  void oneDeedMayMeetManyPartsOfTheGoal() {
    Decision decision =
        decide(
            """
            item T {
              flags cloth, plates, cups, knives, candles
              to use cost 2 then cloth
              to use then cloth, plates
              to use if cloth and not plates then plates, cups, knives, candles
              to use cost 5 if cloth and plates then cups, knives, candles
            }
            """,
            "T.cloth and T.plates and T.cups and T.knives and T.candles");

    assertThat(decision.cost()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({"200, 100, 11", "2000000000, 999990, 100000"})
  void repeatsADeedAsOftenAsACounterNeeds(int max, int bound, int cost) {
    String world = "counter Litres 0..%s item Cistern { to use then Litres += 10 }".formatted(max);

    assertThat(decide(world, "Litres > " + bound).cost()).isEqualTo(cost);
  }

  @ParameterizedTest
  @CsvSource({"Wood >= 500 and Ore >= 600 and Fish >= 701", "Camp.built"})
  void gathersSeveralCountersWithoutTryingEveryOrder(String goal) {
    Decision decision =
        decide(
            """
            counter Wood 0..999  counter Ore 0..999  counter Fish 0..999  counter Hours 0..9999
            item Camp {
              flags built
              to use cost 0 if Wood >= 500 and Ore >= 600 and Fish >= 701 then built
              to use if Hours < 9000 then Wood += 1, Hours += 1
              to use cost 2 if Hours < 9000 then Ore += 3, Hours += 1
              to use if Hours < 9000 then Fish += 2, Hours += 1
            }
            """,
            goal);

    assertThat(decision.cost()).isEqualTo(500 + 400 + 351);
    assertThat(decision.worlds()).isLessThan(10_000);
  }

  @Test
  void aGoalThatHoldsTakesNothing() {
    Decision decision = decide("item Lamp { flags lit with lit to use then not lit }", "Lamp.lit");

    assertThat(decision.cost()).isZero();
    assertThat(decision.deeds()).isEmpty();
  }

  @Test
  void freeDeedsNeitherLoopNorPadThePlan() {
    Decision decision =
        decide(
            """
            item L {
              flags up, lit, done
              to use cost 0 then up  to use cost 0 then not up  to use cost 0 then lit
              to use cost 9 if not up and lit then done  to use cost 0 if up then done
            }
            """,
            "L.done");

    assertThat(decision.deeds()).containsExactly(0, 4);
  }

  @Test
  void costsAddUpBeyondThirtyTwoBits() {
    String world = "counter N 0..999 item Toll { to use cost 2147483647 then N += 1 }";

    assertThat(decide(world, "N == 900").cost()).isEqualTo(900L * Integer.MAX_VALUE);
  }

  @Test
  void manyChoicesAreNotMultipliedOut() {
    String items = each(60, "item I# { flags a, b  to use cost 2 then a  to use then b }", "\n");

    assertThat(decide(items, each(60, "(I#.a or I#.b)", " and ")).cost()).isEqualTo(60);
  }

  @Test
  void givingUpIsNotTheSameAsNoPlan() {
    String world = "counter N 0..%s item Well { to use then N += 2 }";
    Effort little = Effort.ofWorlds(1_000);

    assertThat(decide(world.formatted(100), "N == 7", little).outcome())
        .isEqualTo(Decision.Outcome.NO_PLAN);
    assertThat(decide(world.formatted(100_000), "N == 7", little).outcome())
        .isEqualTo(Decision.Outcome.GAVE_UP);
    assertThat(
            decide(world.formatted(100_000), "N == 7", new Effort(1 << 30, () -> true)).outcome())
        .isEqualTo(Decision.Outcome.GAVE_UP);
  }

  @Test
  void exclusionsRuleOutAGoalAmongTooManyWorlds() {
    String levers = each(30, "item I# { flags up  to use then up, not S.left, not S.right }", "\n");
    String scales =
        "item S { flags left, right  to use then left, not right  to use then right, not left }";
    String goal = each(30, "I#.up", " and ") + " and S.left and S.right";

    Decision decision = decide(levers + scales, goal);

    assertThat(decision.outcome()).isEqualTo(Decision.Outcome.NO_PLAN);
    assertThat(decision.worlds()).isLessThan(200_000);
  }

  @Test
  void oneTaskServesEveryWorld() {
    Game game = Stories.example("soldier");
    Actor soldier = Stories.actor(game, "Soldier");
    Planner planner = new Planner(game);
    Task task = planner.task(soldier, soldier.goals().get(0).condition());
    World world = World.start(game);

    for (int left = 4; left > 0; left--) {
      Decision decision = planner.decide(task, world, Willingness.ALWAYS);
      assertThat(decision.cost()).isEqualTo(left);
      world.run(game.story().deeds().get(decision.deed(0)).effects(), soldier.id());
    }
  }

  private static String each(int count, String pattern, String joint) {
    return IntStream.range(0, count)
        .mapToObj(i -> pattern.replace("#", Integer.toString(i)))
        .collect(Collectors.joining(joint));
  }

  private static Decision decide(String world, String goal) {
    return decide(world, goal, Effort.DEFAULT);
  }

  private static Decision decide(String world, String goal, Effort effort) {
    Game game =
        Stories.game("ability use\n" + world + "\nagent Ann { can use wants " + goal + " }");
    return Stories.decide(Stories.actor(game, "Ann"), Willingness.ALWAYS, effort);
  }
}
