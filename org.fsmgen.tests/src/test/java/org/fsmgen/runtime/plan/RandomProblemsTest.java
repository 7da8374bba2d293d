package org.fsmgen.runtime.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.World;
import org.fsmgen.tests.Claims;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.RandomStories;
import org.fsmgen.tests.Stories;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** In the planner's package, to run the search for large tasks on ones that can be checked. */
class RandomProblemsTest {
  private static final int GAMES = Integer.getInteger("fsmgen.stories", 100);
  private static final List<Problem> PROBLEMS = new ArrayList<>();

  private record Problem(long seed, Actor actor, Willingness draw, OptionalLong cheapest) {
    Condition goal() {
      return actor.goals().get(0).condition();
    }

    World start() {
      return World.start(actor.game());
    }

    @Override
    public String toString() {
      return actor.name() + " in seed " + seed;
    }
  }

  @BeforeAll
  static void solveBlindly() {
    for (long seed = 0; seed < GAMES; seed++) {
      Game game = Games.rows(RandomStories.text(seed)).game();
      for (int id = 0; id < game.agents().size(); id++) {
        Actor actor = Actor.written(game, id);
        Willingness draw = id == 0 ? Willingness.drawn(seed, actor, 0) : Willingness.ALWAYS;
        OptionalLong cheapest = BlindSearch.cheapest(actor, deed -> price(actor, draw, deed));
        PROBLEMS.add(new Problem(seed, actor, draw, cheapest));
      }
    }
    long solvable = PROBLEMS.stream().filter(problem -> problem.cheapest().orElse(0) > 0).count();
    assertThat(solvable).isBetween(PROBLEMS.size() / 5L, PROBLEMS.size() * 4L / 5);
  }

  @Test
  void aDecisionCostsWhatUniformCostSearchFinds() {
    for (Problem problem : PROBLEMS) {
      check(problem, Stories.decide(problem.actor(), problem.draw(), Effort.DEFAULT));
    }
  }

  @Test
  void soDoesTheSearchWithLandmarksAndStubbornSets() {
    for (Problem problem : PROBLEMS) {
      Planner planner = new Planner(problem.actor().game());
      Task task = planner.task(problem.actor(), problem.goal());
      long[] prices = new long[task.packed().deeds().length];
      task.price(problem.draw(), prices);
      check(
          problem,
          planner.searchByLandmarks(task.packed(), prices, problem.start(), Effort.DEFAULT));
    }
  }

  @Test
  void theDeedsOfTheGraphWithExclusionsReachTheSameCost() {
    for (Problem problem : PROBLEMS) {
      Explanation why = Stories.explain(problem.actor(), problem.draw());
      Map<Integer, Long> left = new HashMap<>();
      why.options().stream()
          .filter(option -> !option.unavailable() && !option.refused())
          .forEach(option -> left.put(option.node().deed(), option.cost()));

      assertThat(BlindSearch.cheapest(problem.actor(), deed -> left.getOrDefault(deed, -1L)))
          .as("%s", problem)
          .isEqualTo(problem.cheapest());
      assertThat(left.keySet()).as("%s", problem).containsAll(why.decision().deeds());
      assertThat(why.obstacles().isEmpty()).as("%s", problem).isEqualTo(why.decision().hasPlan());
    }
  }

  @Test
  void whatHoldsAfterSomeDeedsIsInThatLevelWithoutExclusions() {
    long exclusions = 0;
    for (Problem problem : PROBLEMS.subList(0, PROBLEMS.size() / 2)) {
      PlanningGraph graph = Stories.explain(problem.actor(), problem.draw()).graph();
      Set<Integer> deeds = new HashSet<>();
      graph.deeds().forEach(node -> deeds.add(node.deed()));
      int self = problem.actor().id();
      BlindSearch.costs(problem.actor().game(), self, deed -> deeds.contains(deed) ? 1 : -1)
          .forEach(
              (world, steps) -> {
                int[] holding =
                    graph.conditions().stream()
                        .filter(node -> world.holds(node.condition(), self))
                        .mapToInt(PlanningGraph.ConditionNode::id)
                        .toArray();
                long latest = world.holds(problem.goal(), self) ? graph.goalLevel() : 0;
                for (int one : holding) {
                  for (int other : holding) {
                    latest = Math.max(latest, graph.together(one, other));
                  }
                }
                assertThat(latest).as("%s", problem).isLessThanOrEqualTo(steps);
              });
      exclusions += graph.exclusions(1).count();
    }
    assertThat(exclusions).isPositive();
  }

  @Test
  void everyObstacleAgreesWithBlindSearch() {
    Set<Explanation.Obstacle.Kind> met = new HashSet<>();
    for (Problem problem : PROBLEMS) {
      if (problem.cheapest().isEmpty()) {
        for (Explanation.Obstacle obstacle :
            Stories.explain(problem.actor(), problem.draw()).obstacles()) {
          assertThat(isTrue(obstacle, problem)).as("%s: %s", problem, obstacle.text()).isTrue();
          met.add(obstacle.kind());
        }
      }
    }
    assertThat(met).hasSizeGreaterThan(4);
  }

  private static boolean isTrue(Explanation.Obstacle obstacle, Problem problem) {
    Actor actor = problem.actor();
    Game game = actor.game();
    Claims claims = new Claims(game);
    IntFunction<Integer> ability = deed -> game.story().deeds().get(deed).ability();
    IntPredicate able = deed -> actor.can(ability.apply(deed));
    List<String> named = List.of(obstacle.text().split(" ", -1));
    IntPredicate isNamed =
        deed -> named.contains(game.story().abilities().get(ability.apply(deed)).name());
    IntPredicate willing = able.and(deed -> problem.draw().allows(actor, ability.apply(deed)));
    IntPredicate every = deed -> true;
    String about =
        obstacle
            .text()
            .replaceAll(
                "no deed brings about |no deed that .*: | never hold together|.* waits (for|until) |, which .*",
                "");
    return switch (obstacle.kind()) {
      case STOPPED -> actor.hasStopped(problem.start());
      case WILLINGNESS -> reaches(actor, willing.or(able.and(isNamed)), problem.goal());
      case ABILITY ->
          !reaches(actor, able, problem.goal())
              && reaches(actor, able.or(isNamed), problem.goal())
              && IntStream.range(0, game.story().deeds().size()).noneMatch(able.and(isNamed));
      case ORDER, PLACE -> !reaches(actor, every, problem.goal());
      case EXCLUSION ->
          !reaches(
              actor, every, about.startsWith("the parts") ? problem.goal() : claims.read(about));
      case CONDITION -> !reaches(actor, every, claims.read(about.replace(", ", " or ")));
      case WAITING -> !reaches(actor, able, claims.read(about.replace(" and ", " or ")));
    };
  }

  private static boolean reaches(Actor actor, IntPredicate deeds, Condition wanted) {
    return BlindSearch.costs(actor.game(), actor.id(), deed -> deeds.test(deed) ? 1 : -1)
        .keySet()
        .stream()
        .anyMatch(world -> world.holds(wanted, actor.id()));
  }

  /** The three passes, written out again from the language's definition. */
  private static long price(Actor actor, Willingness draw, int id) {
    Deed deed = actor.game().story().deeds().get(id);
    if (!actor.abilities().contains(deed.ability()) || !draw.allows(actor, deed.ability())) {
      return -1;
    }
    int leaning = actor.abilities().stream().mapToInt(ability -> sign(actor, ability)).sum();
    boolean opposite = leaning * sign(actor, deed.ability()) < 0;
    return deed.cost() + (opposite ? actor.game().personaOf(actor.id()).reluctance() : 0);
  }

  private static int sign(Actor actor, int ability) {
    return switch (actor.game().story().abilities().get(ability).orientation()) {
      case GOOD -> 1;
      case BAD -> -1;
      case NEUTRAL -> 0;
    };
  }

  private static void check(Problem problem, Decision decision) {
    if (problem.cheapest().isEmpty()) {
      assertThat(decision.outcome()).as("%s", problem).isEqualTo(Decision.Outcome.NO_PLAN);
      return;
    }
    assertThat(decision.hasPlan()).as("%s", problem).isTrue();
    assertThat(decision.cost()).as("%s", problem).isEqualTo(problem.cheapest().getAsLong());
    World world = problem.start();
    int self = problem.actor().id();
    for (int id : decision.deeds()) {
      Deed deed = problem.actor().game().story().deeds().get(id);
      assertThat(world.holds(deed.condition(), self)).as("%s", problem).isTrue();
      world.run(deed.effects(), self);
    }
    assertThat(world.holds(problem.goal(), self)).as("%s", problem).isTrue();
  }
}
