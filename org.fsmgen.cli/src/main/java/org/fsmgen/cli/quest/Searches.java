package org.fsmgen.cli.quest;

import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import org.fsmgen.cli.frame.Exit;
import org.fsmgen.cli.frame.Numbers;
import org.fsmgen.cli.frame.Progress;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.cli.frame.TimeLimitOption;
import org.fsmgen.dsl.report.Words;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.score.Report;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs a command's searches: on its threads, under its limits, with a bar, until Ctrl-C. */
final class Searches {
  static final int SECONDS_TO_ANALYSE = 60;
  private static final int MOST_THREADS = 256;

  @Mixin private TimeLimitOption timeLimit;

  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Numbers.Positive.class,
      description = "Search on this many threads (default: one for each core).")
  private int threads = Runtime.getRuntime().availableProcessors();

  Searches(int defaultSeconds) {
    this.timeLimit = new TimeLimitOption(defaultSeconds);
  }

  /**
   * Starts the clock. From now on Ctrl-C ends the searches, and the command reports what it has.
   */
  Limits start(Terminal terminal) {
    Limits limits = Limits.ofSeconds(timeLimit.seconds());
    terminal.onInterrupt(limits::cancel);
    return limits;
  }

  int threads() {
    return Math.min(threads, MOST_THREADS);
  }

  <T> T analyse(Terminal terminal, Limits limits, Supplier<T> work) {
    return Progress.during(terminal, "Analysing", () -> worlds(limits), () -> inPool(work));
  }

  <T> T inPool(Supplier<T> work) {
    ForkJoinPool pool = new ForkJoinPool(threads());
    try {
      return pool.submit(work::get).join();
    } finally {
      pool.shutdown();
    }
  }

  static Progress.Reading worlds(Limits limits) {
    return Progress.Reading.of(Words.count(limits.worlds(), "world"));
  }

  static Exit exit(Report report) {
    if (!report.unmet().isEmpty()) {
      return Exit.FAULT;
    }
    return report.isExact() ? Exit.OK : Exit.UNKNOWN;
  }
}
