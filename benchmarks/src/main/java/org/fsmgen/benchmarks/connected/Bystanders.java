package org.fsmgen.benchmarks.connected;

import static org.fsmgen.benchmarks.Targets.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.benchmarks.Launcher;
import org.fsmgen.benchmarks.Programs;
import org.fsmgen.benchmarks.Targets;
import org.fsmgen.tests.Connected;

/** What characters cost a proof that does not need them, and one that cannot have them. */
record Bystanders(Targets targets, Launcher launcher, Corpus corpus) {
  private static final int RUNS = 5;
  private static final int CHARACTERS = 50;

  /** To light these in any order takes a row for each set of them. */
  private static final int LAMPS = 16;

  /** What two runs of the same work differ by. */
  private static final double NOISE = 1.1;

  private static final String ALL_LIT = each(LAMPS, at -> "Lamp" + at + ".lit", " and ");

  void measure() throws IOException, InterruptedException {
    String court = Connected.game("court-mended");
    Path idle = launcher.write("idle", court + lamplighters(CHARACTERS, ""));
    Path busy = launcher.write("busy", court + lamplighters(CHARACTERS, "wants " + ALL_LIT));
    double[] without = new double[RUNS];
    double[] with = new double[RUNS];
    for (int run = 0; run < RUNS; run++) {
      without[run] = launcher.run("analyze", idle).seconds();
      with[run] = launcher.run("analyze", busy).seconds();
    }
    targets.atMost(
        CHARACTERS + " characters who bear on nothing, against the same without goals",
        Programs.median(with) / Programs.median(without),
        NOISE,
        format("%.2f s against %.2f s", Programs.median(with), Programs.median(without)));
    tooLarge();
  }

  private void tooLarge() throws IOException, InterruptedException {
    Path game =
        launcher.write(
            "too-large",
            "game \"Lamps\"\nstates Idle\nvictory Lamp0.lit\n"
                + lamplighters(1, "wants " + ALL_LIT));
    double loading = new WholeCommands(targets, launcher, corpus).loading(game);
    Launcher.Run run = launcher.run("analyze", game);
    targets.holds(
        "a character past the limit on a table is named",
        run.json().get("unknown").toString().contains("Lighter0 has too many ways"),
        run.json().get("unknown").toString());
    targets.atMost(
        "the same, analyze against loading",
        run.seconds() / loading,
        2,
        format("%.2f s against %.2f s", run.seconds(), loading));
  }

  private static String lamplighters(int count, String goal) {
    return "\nability kindle\n"
        + each(LAMPS, at -> "item Lamp" + at + " { flags lit  to kindle then lit }\n", "")
        + each(count, at -> "fixed agent Lighter" + at + " { can kindle  " + goal + " }\n", "");
  }

  private static String each(int count, IntFunction<String> text, String between) {
    return IntStream.range(0, count).mapToObj(text).collect(Collectors.joining(between));
  }
}
