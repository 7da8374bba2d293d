package org.fsmgen.dsl.ide.commands;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.fsmgen.dsl.export.ExportException;
import org.fsmgen.dsl.export.ExportOptions;
import org.fsmgen.dsl.export.Format;
import org.fsmgen.dsl.export.GameGenerator;
import org.fsmgen.dsl.ide.proof.SoundGame;
import org.fsmgen.dsl.ide.workspace.Refusal;
import org.fsmgen.dsl.report.Words;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.io.TableException;
import org.fsmgen.runtime.score.Detail;
import org.fsmgen.runtime.score.Report;
import org.fsmgen.runtime.score.Scorer;
import org.fsmgen.runtime.table.Table;

/** Exports as {@code fsmgen export} does: only a table that is proved to have penalty 0. */
record ExportJob(String format, Path folder) implements Job {
  /** A format, for an editor to offer. */
  record Choice(String name, String description) {}

  static List<Choice> choices() {
    return Arrays.stream(Format.values())
        .map(it -> new Choice(it.keyword(), it.description()))
        .toList();
  }

  @Override
  public String title() {
    return "Exporting";
  }

  @Override
  public Outcome run(SoundGame game, Limits limits) throws TableException {
    Path path =
        game.path().orElseThrow(() -> new Refusal("save the game first; exports bear its name"));
    try {
      Format chosen = Format.named(format);
      Table table = game.table();
      Report report = Scorer.score(table, Detail.PENALTY, limits);
      if (limits.isCancelled()) {
        return Outcome.STOPPED;
      } else if (!report.isSolution()) {
        return Outcome.failed("nothing was exported: " + AnalyzeJob.verdict(report));
      }
      List<Path> files = GameGenerator.export(table, chosen, ExportOptions.of(path), folder);
      return Outcome.wrote(
          "exported " + Words.count(files.size(), "file") + " to " + folder, files);
    } catch (ExportException refusal) {
      return Outcome.failed(refusal.getMessage());
    }
  }
}
