package org.fsmgen.export.chart;

import java.util.List;
import org.fsmgen.export.Export;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.ExportOptions;
import org.fsmgen.export.ExportedFiles;
import org.fsmgen.export.Subject;
import org.fsmgen.runtime.table.Table;

/** One file for each agent's state machine and each objective's dependencies. */
abstract class ChartExport implements Export {
  private final String extension;

  ChartExport(String extension) {
    this.extension = extension;
  }

  abstract Chart dependencies(Charts charts, int objective);

  abstract String draw(Chart chart) throws ExportException;

  @Override
  public void write(Table table, ExportOptions options, ExportedFiles files)
      throws ExportException {
    List<Subject> agents = Subject.agents(table.game(), options);
    List<Subject> objectives = Subject.objectives(table.game(), options);
    Charts charts = new Charts(table);
    for (Subject agent : agents) {
      files.add(agent.stem() + extension, draw(charts.stateMachine(agent.id(), options.allRows())));
    }
    for (Subject objective : objectives) {
      files.add(objective.stem() + extension, draw(dependencies(charts, objective.id())));
    }
  }

  /** The title on one line, without the control characters that a game's title may hold. */
  static String titleOf(Chart chart) {
    return String.join(" ", Labels.wrap(chart.title().replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ")));
  }
}
