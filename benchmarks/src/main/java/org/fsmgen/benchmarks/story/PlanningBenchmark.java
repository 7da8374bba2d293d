package org.fsmgen.benchmarks.story;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fsmgen.benchmarks.Benchmarks;
import org.fsmgen.benchmarks.Programs;
import org.fsmgen.benchmarks.Targets;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Both planners start afresh for each run, so fsmgen's times include the JVM's warming up. */
@Command(
    name = "planning",
    description = "Check the costs of planning tasks, and time them against Fast Downward.")
public final class PlanningBenchmark implements Callable<Integer> {
  private static final double LEAST_SECONDS = 0.1;
  private static final Pattern SEARCH_TIME = Pattern.compile("\\] Search time: (\\S+)s");
  private static final Set<Integer> SOLVED_OR_UNSOLVABLE = Set.of(0, 11, 12);

  @Option(
      names = "--tasks",
      required = true,
      paramLabel = "FOLDER",
      description = "Has the games, their PDDL and expected.tsv (game, cost, domain, problem).")
  private Path tasks;

  @Option(
      names = "--downward",
      required = true,
      paramLabel = "FOLDER",
      description = "A checkout of Fast Downward that has been built.")
  private Path downward;

  @Option(names = "--runs", description = "Of each timed task; the median counts (default: 3).")
  private int runs = 3;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path scratch = Programs.scratch();
    Path folder = tasks.toAbsolutePath();
    List<String> lines = Files.readAllLines(folder.resolve("expected.tsv"));
    List<Double> ratios = new ArrayList<>();
    int right = 0;
    for (String line : lines.subList(1, lines.size())) {
      String[] task = line.split("\t");
      double[] theirs = new double[runs];
      double[] ours = new double[runs];
      String cost = "";
      int done = 0;
      // A task that is far too quick to count is run once, for its cost.
      for (; done < runs && (done == 0 || theirs[0] > LEAST_SECONDS / 2); done++) {
        theirs[done] = downwardSeconds(scratch, folder.resolve(task[2]), folder.resolve(task[3]));
        JsonObject answer = plan(scratch, folder.resolve(task[0]));
        ours[done] = answer.get("searchSeconds").getAsDouble();
        String outcome = answer.get("outcome").getAsString();
        cost = outcome.equals("planned") ? answer.get("cost").getAsString() : outcome;
      }
      double their = Programs.median(Arrays.copyOf(theirs, done));
      double our = Programs.median(Arrays.copyOf(ours, done));
      boolean isRight = cost.equals(task[1].replace("unsolvable", "no-plan"));
      right += isRight ? 1 : 0;
      if (their > LEAST_SECONDS) {
        ratios.add(our / their);
      }
      System.out.println(
          Targets.format(
              "%-24s cost %-7s %-5s fsmgen %7.3f s  Fast Downward %7.3f s%s",
              task[0],
              cost,
              isRight ? "" : "WRONG",
              our,
              their,
              their > LEAST_SECONDS ? Targets.format("  %.2fx", our / their) : ""));
    }
    Targets targets = new Targets();
    targets.holds("optimal costs", right == lines.size() - 1, right + " of " + (lines.size() - 1));
    double mean = Math.exp(ratios.stream().mapToDouble(Math::log).average().orElse(Double.NaN));
    targets.atMost(
        "search time against astar(lmcut())",
        mean,
        1,
        "geometric mean of the " + ratios.size() + " tasks that take it over 0.1 s");
    return targets.exitCode();
  }

  private static JsonObject plan(Path scratch, Path game) throws IOException, InterruptedException {
    Path fsmgen = Benchmarks.root().resolve("fsmgen").toAbsolutePath();
    String json =
        Programs.run(scratch, Set.of(0, 1, 3), fsmgen, "plan", game, "--agent", "Solver", "--json");
    return JsonParser.parseString(json).getAsJsonObject();
  }

  private double downwardSeconds(Path scratch, Path domain, Path problem)
      throws IOException, InterruptedException {
    Path driver = downward.toAbsolutePath().resolve("fast-downward.py");
    String log =
        Programs.run(
            scratch,
            SOLVED_OR_UNSOLVABLE,
            "python3",
            driver,
            domain,
            problem,
            "--search",
            "astar(lmcut())");
    Matcher time = SEARCH_TIME.matcher(log);
    if (!time.find()) {
      throw new IOException("Fast Downward gave no search time for " + problem);
    }
    return Double.parseDouble(time.group(1));
  }
}
