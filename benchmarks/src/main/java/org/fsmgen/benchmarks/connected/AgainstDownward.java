package org.fsmgen.benchmarks.connected;

import static org.fsmgen.benchmarks.Targets.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fsmgen.benchmarks.Programs;
import org.fsmgen.benchmarks.Targets;
import org.fsmgen.dsl.GameLoader;
import org.fsmgen.dsl.UnreadableGameException;
import org.fsmgen.dsl.export.ExportException;
import org.fsmgen.dsl.export.ExportOptions;
import org.fsmgen.dsl.export.Format;
import org.fsmgen.dsl.export.GameGenerator;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.score.Criteria;
import org.fsmgen.runtime.score.Detail;
import org.fsmgen.runtime.score.Examination;
import org.fsmgen.runtime.table.Table;

/**
 * Finding a win, against Fast Downward's {@code lama-first} on the PDDL export. Its time is that of
 * its search program, without translating the PDDL; ours is from a table to a replayed win.
 */
record AgainstDownward(Path downward, int seconds, Path scratch) {
  private static final Pattern TOTAL_TIME = Pattern.compile("\\] Total time: (\\S+)s");

  private static final Pattern NO_PLAN = Pattern.compile("exit code: 1[012]\\b");

  /** A plan, none, or out of time or memory in either of its programs. */
  private static final Set<Integer> EXITS = Set.of(0, 10, 11, 12, 20, 21, 22, 23, 24);

  private static final int OUR_RUNS = 5;

  private record Attempt(boolean won, double seconds) {}

  /**
   * Of each game, so many objectives at even distances. A game's tasks are much alike in size, so
   * the first that Fast Downward cannot finish is the last of that game.
   */
  void measure(Targets targets, Collection<Path> games, int tasks)
      throws IOException, InterruptedException, UnreadableGameException {
    List<Double> ratios = new ArrayList<>();
    int missed = 0;
    int tried = 0;
    for (Path game : games) {
      Table table = Table.written(new GameLoader().load(game).rows());
      int objectives = table.game().objectives().size();
      boolean finished = true;
      for (int task = 1, count = Math.min(tasks, objectives);
          task <= count && finished;
          task++, tried++) {
        int objective = task * objectives / count - 1;
        String name = table.game().objectives().get(objective).name();
        Attempt ours = ours(table, objective);
        String told;
        try {
          Attempt theirs = theirs(table, name);
          finished = theirs.seconds() < seconds;
          told =
              !finished
                  ? "does not finish"
                  : theirs.won() ? format("%.4f s", theirs.seconds()) : "has no plan";
          missed += theirs.won() && !ours.won() ? 1 : 0;
          if (theirs.won()) {
            ratios.add(ours.seconds() / theirs.seconds());
          }
        } catch (ExportException tooLarge) {
          told = "no PDDL: " + tooLarge.getMessage();
        }
        System.out.println(
            format(
                "%s, %s: fsmgen %s in %.4f s; Fast Downward %s",
                game.getFileName(),
                name,
                ours.won() ? "wins" : "has no win",
                ours.seconds(),
                told));
      }
    }
    String share = ratios.size() + " of " + tried + " tasks that it solves";
    targets.holds(
        "no win missed that lama-first finds", missed == 0, missed + " missed of the " + share);
    double mean = Math.exp(ratios.stream().mapToDouble(Math::log).average().orElse(Double.NaN));
    targets.atMost(
        "finding a win against lama-first",
        mean,
        1,
        format("geometric mean %.4f of the %s", mean, share));
  }

  private static Attempt ours(Table table, int objective) {
    Criteria one = Criteria.of(table.rows()).only(objective);
    Criteria win = one.with(one.demands().subList(0, 1));
    double[] times = new double[OUR_RUNS];
    boolean won = false;
    for (int run = 0; run < OUR_RUNS; run++) {
      long began = System.nanoTime();
      won =
          Examination.of(table, win, Detail.FITNESS, Limits.none())
              .run()
              .objectives()
              .get(0)
              .win()
              .isShown();
      times[run] = (System.nanoTime() - began) / 1e9;
    }
    return new Attempt(won, Programs.median(times));
  }

  private Attempt theirs(Table table, String objective)
      throws IOException, InterruptedException, ExportException {
    ExportOptions.Selection one = new ExportOptions.Selection(List.of(), List.of(objective));
    ExportOptions options =
        new ExportOptions("task", "", one, false, scratch.resolve("no-history"), 1);
    List<Path> files =
        GameGenerator.export(
            table, Format.PDDL, options, Files.createTempDirectory(scratch, "pddl"));
    List<Path> sorted = files.stream().sorted().toList();
    String log =
        Programs.run(
            scratch,
            EXITS,
            "python3",
            downward.resolve("fast-downward.py"),
            "--overall-time-limit",
            seconds,
            "--overall-memory-limit",
            "8G",
            "--alias",
            "lama-first",
            sorted.get(0),
            sorted.get(1));
    for (Path file : files) {
      Files.delete(file);
    }
    Matcher time = TOTAL_TIME.matcher(log);
    return log.contains("Solution found") && time.find()
        ? new Attempt(true, Double.parseDouble(time.group(1)))
        : new Attempt(false, NO_PLAN.matcher(log).find() ? 0 : seconds);
  }
}
