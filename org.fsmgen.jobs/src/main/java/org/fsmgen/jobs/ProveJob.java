package org.fsmgen.jobs;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.fsmgen.jobs.report.Diagnostic;
import org.fsmgen.jobs.report.ReportDiagnostics;
import org.fsmgen.jobs.report.Severity;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.io.TableException;
import org.fsmgen.runtime.io.TableFile;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.score.Detail;
import org.fsmgen.runtime.score.Examination;
import org.fsmgen.runtime.score.Report;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * Proves all that a game demands.
 *
 * @param title where to put what has no better place
 * @param listener hears the reports on the way
 */
public record ProveJob(Position title, Limits limits, Consumer<Report> listener) {
  /**
   * Each unmet demand as an error, and each thing that a limit left unknown as a warning.
   *
   * @param report null where there was no table to prove, which a warning then says
   */
  public record Proof(List<Diagnostic> diagnostics, @Nullable Report report) {
    public static final Proof NONE = new Proof(List.of(), null);

    /** Whether a limit left something unknown. */
    public boolean gaveUp() {
      return report != null && !report.isExact();
    }
  }

  /** Proves by the named table, or else by the one beside the game. */
  public Proof run(Path game, @Nullable Path named, Rows rows) {
    try {
      return run(TableFile.find(game, named, rows));
    } catch (TableException unusable) {
      String code = unusable.kind().code();
      return new Proof(
          List.of(new Diagnostic(title, Severity.WARNING, code, unusable.getMessage())), null);
    }
  }

  Proof run(Table table) {
    Report report = Examination.of(table, Detail.PENALTY, limits).telling(listener).run();
    return new Proof(new ReportDiagnostics(table, title, limits).of(report), report);
  }
}
