package org.fsmgen.dsl.ide.commands;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import org.fsmgen.dsl.ide.proof.SoundGame;
import org.fsmgen.dsl.ide.workspace.Refusal;
import org.fsmgen.jobs.JobException;
import org.fsmgen.jobs.ProveJob;
import org.fsmgen.jobs.report.Focus;
import org.fsmgen.jobs.report.ReportText;
import org.fsmgen.jobs.report.Style;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.tablefile.TableException;
import org.fsmgen.runtime.author.trap.Review;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.table.Table;

/** Makes the report of {@code fsmgen analyze --all}, on every objective or on the one named. */
record AnalyzeCommand(Optional<String> objective) implements SlowCommand {
  @Override
  public String title() {
    return "Analysing";
  }

  @Override
  public Outcome run(SoundGame game, Limits limits) throws TableException, JobException {
    Table table = game.table();
    Focus focus = objective.map(name -> focusOn(name, table.game())).orElse(Focus.ALL);
    ProveJob prover =
        game.prover().showing(Detail.FULL).focusedOn(Focus.ALL).warningOf(game.news());
    Report report = prover.run(table, limits);
    if (limits.isCancelled()) {
      return Outcome.STOPPED;
    }
    Review review = prover.review(table, report, limits).with(prover.warnings(table, limits));
    StringWriter text = new StringWriter();
    new ReportText(new PrintWriter(text), new Style(false), review, focus).print();
    return new Outcome(
        report.isSolution(), ReportText.inOneLine(report), List.of(), text.toString());
  }

  private static Focus focusOn(String name, Game game) {
    int id = game.objectives().stream().map(Objective::name).toList().indexOf(name);
    if (id < 0) {
      throw new Refusal("the game has no quest " + name);
    }
    return new Focus(Focus.ALL.ways(), id, true, false);
  }
}
