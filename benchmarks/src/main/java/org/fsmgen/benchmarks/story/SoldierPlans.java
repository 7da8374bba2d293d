package org.fsmgen.benchmarks.story;

import org.fsmgen.benchmarks.Benchmarks;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.plan.Decision;
import org.fsmgen.runtime.plan.Planner;
import org.fsmgen.runtime.plan.Task;
import org.fsmgen.runtime.plan.Willingness;
import org.fsmgen.runtime.play.World;
import org.fsmgen.tests.Stories;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What JMH measures: a whole decision, with its replay, as a game makes it in each frame. */
@State(Scope.Thread)
public class SoldierPlans {
  final Game game = Stories.read(Benchmarks.root().resolve("examples/soldier.game"));

  private final Actor soldier = Actor.written(game, 0);
  private final Planner planner = new Planner(game);
  private final Task task = planner.task(soldier, soldier.goals().get(0).condition());
  private final World world = World.start(game);
  private final Willingness draw = Willingness.drawn(1, soldier, 0);
  private final Decision sample = planner.decide(task, world, draw);

  @Benchmark
  public Decision decide() {
    return planner.decide(task, world, draw);
  }

  /** Allocates what a result consists of, and nothing else: the yardstick for garbage. */
  @Benchmark
  public ResultAlike result() {
    return new ResultAlike(
        sample.outcome(), new int[sample.length()], sample.cost(), sample.worlds());
  }

  /** Has the fields of a {@link Decision}. */
  public record ResultAlike(Decision.Outcome outcome, int[] deeds, long cost, int worlds) {}
}
