package org.fsmgen.cli.quest;

import org.fsmgen.cli.frame.Exit;
import org.fsmgen.cli.frame.Failure;
import org.fsmgen.cli.frame.GameFile;
import org.fsmgen.cli.frame.JsonOption;
import org.fsmgen.cli.frame.Subcommand;
import org.fsmgen.cli.frame.TableOption;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.jobs.report.Focus;
import org.fsmgen.jobs.report.ReportText;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.io.ReportJson;
import org.fsmgen.runtime.score.Criteria;
import org.fsmgen.runtime.score.Examination;
import org.fsmgen.runtime.score.Report;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code fsmgen analyze}. */
@Command(
    name = "analyze",
    description = "Show the ways to win each quest, any softlock, and the penalty.")
public final class AnalyzeCommand implements Subcommand {
  @Mixin private GameFile game;
  @Mixin private ReportOptions shown;
  @Mixin private TableOption tableOption;
  @Mixin private Searches searches = new Searches(Searches.SECONDS_TO_ANALYSE);
  @Mixin private JsonOption json;

  @Override
  public Exit run(Terminal terminal) throws Failure {
    Rows rows = game.load(terminal).rows();
    Focus focus = shown.focus(rows.game()).narrowed();
    Table table = tableOption.load(game.path(), rows);
    Limits limits = searches.start(terminal);
    Criteria all = Criteria.of(rows);
    Criteria criteria = focus.provesOne() ? all.only(focus.objective()) : all;
    Report report =
        searches.analyse(
            terminal,
            rows.game(),
            limits,
            listener ->
                Examination.of(table, criteria, shown.detail(), limits).telling(listener).run());
    if (json.isOn()) {
      terminal.json(ReportJson.of(rows.game(), report, focus.ways()));
    } else {
      new ReportText(terminal.out(), terminal.style(), table, focus).print(report);
    }
    return Searches.exit(report);
  }
}
