package org.fsmgen.studio.quests;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fsmgen.dsl.repair.BestRepairs;
import org.fsmgen.jobs.Destination;
import org.fsmgen.jobs.EvolveJob;
import org.fsmgen.jobs.JobException;
import org.fsmgen.jobs.ProveJob;
import org.fsmgen.jobs.report.Doubts;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.evolve.Evolution;
import org.fsmgen.runtime.author.evolve.Settings;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.studio.project.Edition;
import org.fsmgen.studio.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * One evolution, on a thread of its own. It stores a solution, and leaves the file alone otherwise.
 */
final class EvolutionRun {
  private static final int MOST_CHANGES = 1_000;

  /** The result is null while it runs, and then holds for that edition alone. */
  record View(
      int edition,
      List<Curve.Sample> samples,
      double seconds,
      boolean stopping,
      @Nullable Result result) {}

  /**
   * How it ended: solved, passed (with something that may stay unknown), impossible, gave-up,
   * stopped or failed.
   *
   * @param changes the first of the rows that changed
   * @param report on the best table, where that is no solution; else empty
   */
  record Result(
      String ending, List<String> lines, int changed, List<Change> changes, String report) {
    static Result of(String ending, List<String> lines) {
      return new Result(ending, lines, 0, List.of(), "");
    }
  }

  /** Before is null for a row that had no pick. */
  record Change(String agent, RowView row, @Nullable String before) {}

  private final Project project;
  private final Edition edition;
  private final Destination destination;
  private final Settings settings;
  private final Limits limits;
  private final Curve curve = new Curve();
  private final long began = System.nanoTime();
  private volatile long ended;
  private volatile int about;
  private volatile @Nullable Result result;

  EvolutionRun(Project project, Edition edition, Destination destination, Settings settings) {
    this.project = project;
    this.edition = edition;
    this.about = edition.number();
    this.destination = destination;
    this.settings = settings;
    this.limits = Limits.ofSeconds(project.seconds());
  }

  void start() {
    edition.whenReplaced(limits::cancel);
    Thread thread = new Thread(this::run, "evolution");
    thread.setDaemon(true);
    thread.start();
  }

  void stop() {
    limits.cancel();
  }

  boolean isRunning() {
    return result == null;
  }

  View view() {
    Result now = result;
    double seconds = ((now == null ? System.nanoTime() : ended) - began) / 1e9;
    return new View(about, curve.samples(), seconds, limits.isCancelled(), now);
  }

  private void run() {
    Result outcome =
        Result.of("failed", List.of("The evolution broke off; the terminal says why."));
    try {
      ProveJob prover = ProveJob.of(project.file(), List.of());
      EvolveJob job = new EvolveJob(List.of(destination), prover, settings);
      job.storeOnlyIf(this::isCurrent);
      outcome = conclude(job.run(Detail.FULL, limits, curve::add), prover);
    } catch (JobException trouble) {
      outcome = Result.of("failed", List.of(trouble.getMessage()));
    } finally {
      ended = System.nanoTime();
      result = outcome;
    }
  }

  private boolean isCurrent() {
    return project.refresh().current().filter(edition::equals).isPresent();
  }

  private Result conclude(EvolveJob.Result result, ProveJob prover) {
    Evolution evolution = result.found().first();
    if (!result.stored().isEmpty()) {
      // Writing the table makes the next edition, unless something else was saved too.
      int[] evolved = evolution.table().nextStates();
      Map<Integer, List<Integer>> abilities = evolution.table().abilities();
      project
          .refresh()
          .current()
          .filter(
              now ->
                  now.rows().equals(edition.rows())
                      && now.interpreterIfAny()
                          .filter(it -> Arrays.equals(it.table().nextStates(), evolved))
                          .filter(it -> it.table().abilities().equals(abilities))
                          .isPresent())
          .ifPresent(now -> about = now.number());
      return solved(evolution, result.ending());
    } else if (limits.isCancelled()) {
      String why =
          isCurrent()
              ? "No table was written."
              : "The files changed meanwhile, so no table was written.";
      return Result.of("stopped", List.of(why));
    }
    String report = BestRepairs.report(result, edition.manuscript(), prover, limits);
    return new Result(Keywords.of(evolution.ending()), result.whyUnsolved(), 0, List.of(), report);
  }

  private Result solved(Evolution evolution, List<String> lines) {
    Table table = evolution.table();
    Rows rows = table.rows();
    Game game = table.game();
    int[] before = destination.before();
    int[] changed = destination.changedIn(table);
    List<Change> changes =
        RowView.of(rows, IntStream.of(changed).limit(MOST_CHANGES), table::next, row -> before[row])
            .stream()
            .map(
                merged ->
                    new Change(
                        game.agents().get(rows.agentOf(merged.first())).name(),
                        merged.row(),
                        RowView.stateName(game, before[merged.first()])))
            .toList();
    String ending = Doubts.allowed(evolution.report()).isEmpty() ? "solved" : "passed";
    return new Result(ending, lines, changed.length, changes, "");
  }
}
