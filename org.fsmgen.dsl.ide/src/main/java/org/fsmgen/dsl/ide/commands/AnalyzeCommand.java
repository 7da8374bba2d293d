package org.fsmgen.dsl.ide.commands;

import java.util.List;
import org.fsmgen.dsl.ide.proof.SoundGame;
import org.fsmgen.jobs.report.ReportText;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.evolve.Concessions;
import org.fsmgen.runtime.io.TableException;
import org.fsmgen.runtime.patch.SaveProof;
import org.fsmgen.runtime.score.Detail;
import org.fsmgen.runtime.score.Report;
import org.fsmgen.runtime.score.Scorer;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.trap.Review;

/** Makes the report of {@code fsmgen analyze}. */
final class AnalyzeCommand implements SlowCommand {
  @Override
  public String title() {
    return "Analysing";
  }

  @Override
  public Outcome run(SoundGame game, Limits limits) throws TableException {
    Table table = game.table();
    Report report =
        new SaveProof(game.shipped())
            .addTo(Scorer.score(table, Detail.FULL, limits), table, limits);
    if (limits.isCancelled()) {
      return Outcome.STOPPED;
    }
    return new Outcome(
        report.isSolution(),
        ReportText.inOneLine(report),
        List.of(),
        ReportText.of(
            Review.of(
                table,
                report,
                report.isSolution() ? Concessions.of(table, agent -> true, limits) : List.of(),
                limits)));
  }
}
