package org.fsmgen.runtime.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.RandomCharacters;
import org.fsmgen.tests.RandomStories;
import org.fsmgen.tests.Seeds;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Deeds with every kind of effect, planned from the worlds of random plays. */
class RandomDeedsTest {
  private static final int GAMES = Seeds.count(100, 500);
  private static final int WORLDS_OF_A_GAME = 3;

  private static final List<Problem> PROBLEMS = new ArrayList<>();

  private record Problem(
      long seed,
      Planner planner,
      Actor actor,
      Condition goal,
      World world,
      Willingness draw,
      Optional<BlindSearch.Way> best) {
    Decision decide(Task task) {
      return planner.decide(task, world, draw);
    }

    @Override
    public String toString() {
      return actor.name() + " in seed " + seed + ": " + new Wording(actor.game()).of(goal);
    }
  }

  @BeforeAll
  static void solveBlindly() {
    for (long seed = 0; seed < GAMES; seed++) {
      long number = seed;
      Games.rowsIfValid(RandomCharacters.written(seed))
          .ifPresent(rows -> play(number, new Interpreter(Table.written(rows))));
    }
    assertThat(PROBLEMS).filteredOn(it -> it.best().isEmpty()).hasSizeGreaterThan(GAMES / 4);
    assertThat(PROBLEMS)
        .filteredOn(it -> it.best().filter(way -> way.length() > 1).isPresent())
        .hasSizeGreaterThan(GAMES / 4);
  }

  @Test
  void bothSearchesCostWhatUniformCostSearchFinds() {
    for (Problem problem : PROBLEMS) {
      Task task = problem.planner().taskToSearch(problem.actor(), problem.goal());
      long[] prices = new long[task.packed().deeds().length];
      task.price(problem.draw(), prices);

      checkCost(problem, problem.decide(task));
      checkCost(
          problem,
          problem
              .planner()
              .searchByLandmarks(task.packed(), prices, problem.world(), Effort.DEFAULT));
    }
  }

  @Test
  void aTablePicksTheFirstDeedOfTheShortestOfTheCheapestPlans() {
    for (Problem problem : PROBLEMS) {
      Task task = problem.planner().task(problem.actor(), problem.goal());
      Decision decision = problem.decide(task);

      assertThat(problem.world().holds(task.table().orElseThrow().assumes()))
          .as("%s", problem)
          .isTrue();
      checkCost(problem, decision);
      if (decision.length() > 0) {
        assertThat(new BlindSearch.Way(decision.cost(), decision.length(), decision.deed(0)))
            .as("%s", problem)
            .isEqualTo(problem.best().orElseThrow());
      }
    }
  }

  @Test
  void aTableAndTheSearchAgreeWhereFlagsAreSetAsNoPlayCould() {
    Random random = new Random(1);
    for (long seed = 0; seed < GAMES; seed++) {
      Game game = Games.rows(RandomStories.text(seed)).game();
      Planner planner = new Planner(game);
      Actor actor = Actor.written(game, 0);
      Task tabled = planner.task(actor, actor.goals().get(0).condition());
      Task searched = planner.taskToSearch(actor, actor.goals().get(0).condition());
      World world = World.start(game);
      for (int round = 0; round < 20; round++) {
        world.variables().all(Sort.FLAG).forEach(flag -> world.set(flag, random.nextInt(2)));

        assertThat(costOf(planner.decide(tabled, world, Willingness.ALWAYS)))
            .as("seed %s", seed)
            .isEqualTo(costOf(planner.decide(searched, world, Willingness.ALWAYS)));
      }
    }
  }

  @Test
  void theGraphHasEachDeedOnceAndAllThatAPlanNeeds() {
    for (Problem problem : PROBLEMS) {
      Explanation why =
          Explainer.explain(
              problem.planner(), problem.actor(), problem.goal(), problem.world(), problem.draw());
      List<Integer> deeds = why.graph().deeds().stream().map(PlanningGraph.DeedNode::deed).toList();

      assertThat(deeds)
          .as("%s", problem)
          .doesNotHaveDuplicates()
          .containsAll(why.decision().deeds());
      assertThat(why.obstacles().isEmpty()).as("%s", problem).isEqualTo(problem.best().isPresent());
      problem
          .best()
          .ifPresent(
              way ->
                  assertThat(why.graph().goalLevel())
                      .as("%s", problem)
                      .isLessThanOrEqualTo(way.length()));
    }
  }

  private static void play(long seed, Interpreter interpreter) {
    Game game = interpreter.game();
    Planner planner = new Planner(game);
    Random random = new Random(seed);
    World world = interpreter.start();
    for (int round = 0; round < WORLDS_OF_A_GAME; round++) {
      for (int id : game.characters().toArray()) {
        Actor actor = Actor.written(game, id);
        if (!actor.hasStopped(world)) {
          pose(
              seed,
              planner,
              actor,
              world.copy(),
              round == 0 ? Willingness.ALWAYS : Willingness.drawn(seed, actor, round));
        }
      }
      for (int taken = 0; taken < 4; taken++) {
        List<Step> steps = interpreter.possible(world);
        if (!steps.isEmpty()) {
          interpreter.take(world, steps.get(random.nextInt(steps.size())));
        }
      }
    }
  }

  private static void pose(long seed, Planner planner, Actor actor, World world, Willingness draw) {
    List<Deed> deeds = actor.game().story().deeds();
    Map<World, BlindSearch.Way> ways =
        BlindSearch.ways(
            world,
            actor.id(),
            deed ->
                actor.canDo(deed) && draw.allows(actor, deeds.get(deed).ability())
                    ? actor.costOf(deed)
                    : -1);
    for (Goal goal : actor.goals()) {
      Optional<BlindSearch.Way> best =
          ways.entrySet().stream()
              .filter(way -> way.getKey().holds(goal.condition(), actor.id()))
              .map(Map.Entry::getValue)
              .findFirst();
      PROBLEMS.add(new Problem(seed, planner, actor, goal.condition(), world, draw, best));
    }
  }

  private static void checkCost(Problem problem, Decision decision) {
    assertThat(costOf(decision))
        .as("%s", problem)
        .isEqualTo(problem.best().map(BlindSearch.Way::cost));
  }

  private static Optional<Long> costOf(Decision decision) {
    assertThat(decision.outcome()).isNotEqualTo(Decision.Outcome.GAVE_UP);
    return decision.hasPlan() ? Optional.of(decision.cost()) : Optional.empty();
  }
}
