package org.fsmgen.jobs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fsmgen.jobs.report.Diagnostic;
import org.fsmgen.jobs.report.ReportDiagnostics;
import org.fsmgen.jobs.report.Severity;
import org.fsmgen.jobs.report.WarningText;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.score.KeptRows;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.tablefile.StoredTable;
import org.fsmgen.runtime.author.tablefile.TableException;
import org.fsmgen.runtime.author.tablefile.TableFile;
import org.fsmgen.runtime.cast.Leeway;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * Words a proof as diagnostics, and goes as far as it can where no table fits.
 *
 * @param title where to put what has no better place
 */
public record CheckJob(ProveJob prover, Position title, Limits limits) {
  /**
   * Each unmet demand as an error, each thing that a limit left unknown as a warning, and then the
   * warnings from whole plays.
   *
   * @param report null where no table fits, which a warning then says
   */
  public record Result(List<Diagnostic> diagnostics, @Nullable Report report) {
    /** Whether every question has its answer, good or bad, or may do without. */
    public boolean isComplete() {
      return report != null && report.isSettled();
    }
  }

  /** Proves by the named table, or else by the one beside the game. */
  public Result run(Path game, @Nullable Path named, Rows rows) {
    try {
      return run(TableFile.find(game, named, rows));
    } catch (TableException unusable) {
      return without(unusable, rows);
    }
  }

  /** Goes on from the rows that still fit, so that an outdated table hides no new fault. */
  public Result without(TableException unusable, Rows rows) {
    List<Diagnostic> found = new ArrayList<>(List.of(warning(unusable, rows)));
    if (!TableFile.isNeeded(rows)) {
      Result written = run(Table.written(rows));
      found.addAll(written.diagnostics());
      return new Result(found, written.report());
    }
    unusable.rest().ifPresent(rest -> found.addAll(faultsOf(rest, rows.bred(rest.abilities()))));
    return new Result(found, null);
  }

  public Diagnostic warning(TableException unusable, Rows rows) {
    return new Diagnostic(
        title,
        Severity.WARNING,
        unusable.kind().code(),
        (TableFile.isNeeded(rows) ? "not proved: " : "") + unusable.getMessage());
  }

  /** For a shipped version that cannot be read. */
  public static Diagnostic warning(JobException unreadable, Position title) {
    return new Diagnostic(
        title, Severity.WARNING, "shipped-unreadable", "not proved: " + unreadable.getMessage());
  }

  private List<Diagnostic> faultsOf(StoredTable rest, Rows rows) {
    int[] kept = rest.next();
    Table table = KeptRows.completed(rows, kept);
    if (Arrays.equals(kept, table.nextStates())
        && rest.abilities().size() == Leeway.of(rows).picked().size()) {
      return run(table).diagnostics();
    }
    // A reason might rest on a row that nobody has picked.
    ReportDiagnostics words = new ReportDiagnostics(table, title, limits).withoutReasons();
    return KeptRows.faults(rows, kept, limits).stream().map(words::error).toList();
  }

  Result run(Table table) {
    Report report = prover.run(table, limits);
    List<Diagnostic> found =
        new ArrayList<>(new ReportDiagnostics(table, title, limits).of(report));
    prover.warnings(table, limits).stream()
        .map(new WarningText(table)::diagnostic)
        .forEach(found::add);
    return new Result(found, report);
  }
}
