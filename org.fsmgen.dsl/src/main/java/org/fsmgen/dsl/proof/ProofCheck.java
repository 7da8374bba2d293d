package org.fsmgen.dsl.proof;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.fsmgen.dsl.Diagnostic;
import org.fsmgen.dsl.Severity;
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
 * What analysing a whole game has found: each unmet demand as an error, and each thing that a limit
 * left unknown as a warning.
 *
 * @param report null where there was no table to analyse, which a warning then says
 */
public record ProofCheck(List<Diagnostic> diagnostics, @Nullable Report report) {
  public ProofCheck {
    diagnostics = List.copyOf(diagnostics);
  }

  /**
   * Analyses a game by the table at hand.
   *
   * @param named the table to use, or null for the one beside the game
   * @param title where to put what has no better place
   * @param listener hears the reports on the way
   */
  public static ProofCheck of(
      Path game,
      @Nullable Path named,
      Rows rows,
      Position title,
      Limits limits,
      Consumer<Report> listener) {
    try {
      Table table = TableFile.find(game, named, rows);
      Report report = Examination.of(table, Detail.PENALTY, limits).telling(listener).run();
      return new ProofCheck(new ReportDiagnostics(table, title, limits).of(report), report);
    } catch (TableException unusable) {
      String code = unusable.kind().code();
      return new ProofCheck(
          List.of(new Diagnostic(title, Severity.WARNING, code, unusable.getMessage())), null);
    }
  }

  /** Whether a limit left something unknown. */
  public boolean gaveUp() {
    return report != null && !report.isExact();
  }
}
