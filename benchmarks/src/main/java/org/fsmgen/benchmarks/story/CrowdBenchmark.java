package org.fsmgen.benchmarks.story;

import java.lang.management.ManagementFactory;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import org.fsmgen.benchmarks.Targets;
import org.fsmgen.runtime.cast.Casting;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.story.Simulation;
import org.fsmgen.tests.Crowds;
import org.fsmgen.tests.Games;
import picocli.CommandLine.Command;

/** Whole stories, from breeding to the end, in the CPU time of a warm JVM's thread. */
@Command(name = "crowd", description = "Time stories of 1,000 characters against those of 100.")
public final class CrowdBenchmark implements Callable<Integer> {
  private static final int WARM_UP_ROUNDS = 40;

  /** Many, since a story is as long as its seed makes the walks. */
  private static final int ROUNDS = 150;

  private static final int SMALL_STORIES = 4;

  @Override
  public Integer call() {
    Targets targets = new Targets();
    compare(targets, "bred, at one gate", Crowds::atOneGate);
    compare(targets, "after one loaf", Crowds::atOneTable);
    compare(targets, "each in a garden of its own", Crowds::inTheirGardens);
    return targets.exitCode();
  }

  private static void compare(Targets targets, String what, IntFunction<String> crowd) {
    Game hundred = Games.rows(crowd.apply(100)).game();
    Game thousand = Games.rows(crowd.apply(1_000)).game();
    double few = 0;
    double many = 0;
    for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      if (round == 0) {
        few = 0;
        many = 0;
      }
      many += milliseconds(thousand, round) / ROUNDS;
      for (int i = 0; i < SMALL_STORIES; i++) {
        few += milliseconds(hundred, (long) round * SMALL_STORIES + i) / (ROUNDS * SMALL_STORIES);
      }
    }
    targets.atMost(
        "1,000 characters against 100, " + what,
        many / few,
        15,
        Targets.format("%.1f ms and %.2f ms", many, few));
  }

  private static double milliseconds(Game game, long seed) {
    long began = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    Simulation story =
        Simulation.unattended(new Casting(game, History.EMPTY, seed).castUnseen(), seed);
    story.run(Simulation.DEFAULT_TICK_LIMIT);
    if (story.status() != Simulation.Status.FINISHED) {
      throw new IllegalStateException(game.title() + " ended as " + story.status());
    }
    return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - began) / 1e6;
  }
}
