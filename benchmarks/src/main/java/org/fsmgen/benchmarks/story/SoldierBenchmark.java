package org.fsmgen.benchmarks.story;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.fsmgen.benchmarks.Targets;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The size of problem that a game plans in every frame. */
@Command(
    name = "soldier",
    description = "Time one small decision against GPGOAP, and weigh its garbage.")
public final class SoldierBenchmark implements Callable<Integer> {
  @Option(
      names = "--gpgoap",
      required = true,
      paramLabel = "LIBRARY",
      description = "GPGOAP's libgpgoap.a, built for release in a folder of its checkout.")
  private Path library;

  @Override
  public Integer call() throws IOException, InterruptedException, RunnerException {
    SoldierPlans plans = new SoldierPlans();
    Gpgoap.Timing theirs = Gpgoap.time(plans.game, headers(), library);
    RunResult ours = measure("decide");
    double nanoseconds = ours.getPrimaryResult().getStatistics().getPercentile(50);
    long garbage = bytes(ours);
    long result = bytes(measure("result"));
    long cost = plans.decide().cost();
    Targets targets = new Targets();
    targets.holds(
        "a plan no dearer than GPGOAP's", cost <= theirs.cost(), cost + " and " + theirs.cost());
    targets.atMost(
        "time against GPGOAP",
        nanoseconds / theirs.nanoseconds(),
        1,
        Targets.format("%.0f ns and %.0f ns a plan", nanoseconds, theirs.nanoseconds()));
    targets.atMost(
        "allocation against the result alone",
        (double) garbage / result,
        1,
        garbage + " and " + result + " bytes a plan");
    CompiledSoldier.compare(plans.game, theirs.nanoseconds(), targets);
    return targets.exitCode();
  }

  private Path headers() throws IOException {
    for (Path at = library.toAbsolutePath().getParent(); at != null; at = at.getParent()) {
      if (Files.exists(at.resolve("goap.h"))) {
        return at;
      }
    }
    throw new IOException("there is no goap.h in a folder above " + library);
  }

  private static RunResult measure(String method) throws RunnerException {
    return new Runner(
            new OptionsBuilder()
                .include(SoldierPlans.class.getName() + "." + method + "$")
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .warmupIterations(4)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(7)
                .measurementTime(TimeValue.seconds(1))
                .addProfiler(GCProfiler.class)
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true)
                .build())
        .runSingle();
  }

  private static long bytes(RunResult run) {
    return Math.round(
        Objects.requireNonNull(run.getSecondaryResults().get("gc.alloc.rate.norm")).getScore());
  }
}
