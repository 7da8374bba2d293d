package org.fsmgen.dsl.ide.commands;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.fsmgen.dsl.ide.proof.SoundGame;
import org.fsmgen.dsl.ide.workspace.Refusal;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.ExportOptions;
import org.fsmgen.export.Format;
import org.fsmgen.jobs.CheckJob;
import org.fsmgen.jobs.ExportJob;
import org.fsmgen.jobs.JobException;
import org.fsmgen.jobs.report.Doubts;
import org.fsmgen.jobs.report.ReportText;
import org.fsmgen.jobs.report.Words;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.tablefile.TableException;

/** Exports as {@code fsmgen export} does: only a table that passes its proof. */
record ExportCommand(String format, Path folder) implements SlowCommand {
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
  public Outcome run(SoundGame game, Limits limits) throws TableException, JobException {
    Path path =
        game.path().orElseThrow(() -> new Refusal("save the game first; exports bear its name"));
    try {
      ExportJob job =
          new ExportJob(
              game.table(),
              game.prover().shipped(),
              Format.named(format),
              ExportOptions.of(path),
              folder);
      ExportJob.Result result =
          job.run(new CheckJob(game.prover(), game.title(), limits), () -> {});
      Report refusal = result.refusal();
      if (refusal != null) {
        return limits.isCancelled()
            ? Outcome.STOPPED
            : Outcome.failed("nothing was exported: " + ReportText.inOneLine(refusal));
      }
      return Outcome.wrote(
          "exported "
              + Words.count(result.files().size(), "file")
              + " to "
              + folder
              + Doubts.but(Objects.requireNonNull(result.report()))
              + result.notes().stream().map(note -> "; " + note).collect(Collectors.joining()),
          result.files());
    } catch (ExportException refusal) {
      return Outcome.failed(refusal.getMessage());
    }
  }
}
