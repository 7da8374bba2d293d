package org.fsmgen.dsl.ide.commands;

import java.util.List;
import org.fsmgen.dsl.diagnostics.Prose;
import org.fsmgen.dsl.ide.proof.SoundGame;
import org.fsmgen.dsl.report.Doubts;
import org.fsmgen.dsl.report.ReportText;
import org.fsmgen.dsl.report.Words;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.io.TableException;
import org.fsmgen.runtime.score.Detail;
import org.fsmgen.runtime.score.Report;
import org.fsmgen.runtime.score.Scorer;
import org.fsmgen.runtime.score.Unmet;
import org.fsmgen.runtime.table.Table;

/** Makes the report of {@code fsmgen analyze}. */
final class AnalyzeJob implements Job {
  @Override
  public String title() {
    return "Analysing";
  }

  @Override
  public Outcome run(SoundGame game, Limits limits) throws TableException {
    Table table = game.table();
    Report report = Scorer.score(table, Detail.FULL, limits);
    if (limits.isCancelled()) {
      return Outcome.STOPPED;
    }
    return new Outcome(
        report.isSolution(), verdict(report), List.of(), ReportText.of(table, report));
  }

  static String verdict(Report report) {
    if (report.isSolution()) {
      return "penalty 0: all that the game asks for is proved";
    } else if (report.unmet().isEmpty()) {
      return Doubts.text(report.unknown().get(0));
    }
    return "penalty %s%s: %s"
        .formatted(
            Words.number(report.penalty()),
            report.isExact() ? "" : " or more",
            Prose.all(report.unmet().stream().map(Unmet::text).toList()));
  }
}
