package org.fsmgen.cli.studio.quests;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.fsmgen.cli.frame.Failure;
import org.fsmgen.cli.quest.Destination;
import org.fsmgen.cli.studio.project.Edition;
import org.fsmgen.cli.studio.project.Project;
import org.fsmgen.cli.studio.web.Keywords;
import org.fsmgen.dsl.report.EvolutionText;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.evolve.Evolution;
import org.fsmgen.runtime.evolve.Evolver;
import org.fsmgen.runtime.evolve.Settings;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * One evolution, on a thread of its own. It stores a solution, and leaves the file alone otherwise.
 */
final class EvolutionRun {
  private static final int MOST_CHANGES = 1_000;

  /** The result is null while it runs. */
  record View(
      List<Curve.Sample> samples, double seconds, boolean stopping, @Nullable Result result) {}

  /**
   * How it ended: solved, impossible, gave-up, stopped or failed.
   *
   * @param changes the first of the rows that changed
   */
  record Result(String ending, List<String> lines, int changed, List<Change> changes) {
    static Result of(String ending, List<String> lines) {
      return new Result(ending, lines, 0, List.of());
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
  private volatile @Nullable Result result;

  EvolutionRun(Project project, Edition edition, Destination destination, Settings settings) {
    this.project = project;
    this.edition = edition;
    this.destination = destination;
    this.settings = settings;
    this.limits = Limits.ofSeconds(project.seconds());
  }

  void start(int[] kept) {
    edition.whenReplaced(limits::cancel);
    Thread thread = new Thread(() -> run(kept), "evolution");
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
    return new View(curve.samples(), seconds, limits.isCancelled(), now);
  }

  private void run(int[] kept) {
    Result outcome =
        Result.of("failed", List.of("The evolution broke off; the terminal says why."));
    try {
      outcome = conclude(new Evolver(edition.rows(), settings, limits, curve::add).evolve(kept));
    } finally {
      ended = System.nanoTime();
      result = outcome;
    }
  }

  private Result conclude(Evolution evolution) {
    if (project.refresh().current().filter(edition::equals).isEmpty()) {
      return Result.of("stopped", List.of("The files changed meanwhile, so no table was written."));
    } else if (limits.isCancelled()) {
      return Result.of("stopped", List.of("No table was written."));
    } else if (!evolution.isSolved()) {
      return Result.of(Keywords.of(evolution.ending()), EvolutionText.whyUnsolved(evolution));
    }
    try {
      return solved(evolution.table(), destination.save(evolution.table(), settings.seed()));
    } catch (IOException trouble) {
      return Result.of(
          "failed", List.of(Failure.cannotWrite(destination.file(), trouble).getMessage()));
    }
  }

  private Result solved(Table table, String saved) {
    Rows rows = table.rows();
    Game game = table.game();
    int[] before = destination.kept();
    int[] changed =
        IntStream.of(rows.openRows()).filter(row -> before[row] != table.next(row)).toArray();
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
    return new Result("solved", List.of(saved), changed.length, changes);
  }
}
