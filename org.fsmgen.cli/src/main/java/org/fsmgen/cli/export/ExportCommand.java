package org.fsmgen.cli.export;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import org.fsmgen.cli.frame.AfterOption;
import org.fsmgen.cli.frame.Answers;
import org.fsmgen.cli.frame.Diagnostics;
import org.fsmgen.cli.frame.Exit;
import org.fsmgen.cli.frame.Failure;
import org.fsmgen.cli.frame.GameFile;
import org.fsmgen.cli.frame.JsonOption;
import org.fsmgen.cli.frame.Subcommand;
import org.fsmgen.cli.frame.TableOption;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.cli.frame.TimeLimitOption;
import org.fsmgen.cli.story.HistoryOption;
import org.fsmgen.dsl.Compilation;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.ExportOptions;
import org.fsmgen.export.Format;
import org.fsmgen.export.OptionCheck;
import org.fsmgen.jobs.CheckJob;
import org.fsmgen.jobs.ExportJob;
import org.fsmgen.jobs.ProveJob;
import org.fsmgen.jobs.report.Diagnostic;
import org.fsmgen.jobs.report.Doubts;
import org.fsmgen.jobs.report.ReportJson;
import org.fsmgen.jobs.report.ReportText;
import org.fsmgen.jobs.report.Style;
import org.fsmgen.runtime.author.analysis.limit.LimitException;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.score.Undecided;
import org.fsmgen.runtime.cast.Extras;
import org.fsmgen.runtime.io.json.Json;
import org.fsmgen.runtime.table.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fsmgen export}. */
@Command(name = "export", description = "Write the controllers for an engine, or draw them.")
public final class ExportCommand implements Subcommand {
  private static final int FINDINGS_SHOWN = 5;

  /** The formats, for help and for the shell's completion. */
  static final class Keywords implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Format.keywords().iterator();
    }
  }

  @Mixin private GameFile game;

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      completionCandidates = Keywords.class,
      description = "Required. One of ${COMPLETION-CANDIDATES}.")
  private @Nullable String keyword;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "The folder to write to. Files that fsmgen did not write are left alone.")
  private Path folder;

  @Mixin private ExportChoices choices;

  @Option(names = "--force", description = "Skip the proof, and export a table with any penalty.")
  private boolean force;

  @Mixin private TableOption tableOption;
  @Mixin private TimeLimitOption timeLimit;
  @Mixin private AfterOption after;
  @Mixin private JsonOption json;

  @Override
  public Exit run(Terminal terminal) throws Failure {
    if (keyword == null) {
      throw Failure.wrongCall("name a format with --to: " + String.join(", ", Format.keywords()));
    }
    try {
      Format format = Format.named(keyword);
      ExportOptions options = choices.forGame(game.path());
      OptionCheck.run(format, options);
      Compilation compilation = game.load(terminal);
      Table table = tableOption.load(game.path(), compilation.rows());
      if (format == Format.PDDL || (format.holdsPlans() && !Extras.of(table.game()).isEmpty())) {
        HistoryOption.noteStrays(terminal, options.history(), table.game());
      }
      ProveJob prover = after.prover(terminal, game.path());
      ExportJob job = new ExportJob(table, prover.shipped(), format, options, folder);
      Limits limits = force ? Limits.none() : timeLimit.start(terminal);
      ExportJob.Result result;
      try (Answers answers = new Answers(terminal, "Exporting", table.game(), limits)) {
        // Once the proof is done, Ctrl-C need not wait for anything.
        result =
            force
                ? job.runUnproved()
                : job.run(
                    new CheckJob(prover.telling(answers), compilation.titlePosition(), limits),
                    () -> terminal.onInterrupt(null));
      }
      Report refusal = result.refusal();
      if (refusal != null) {
        Diagnostics.print(terminal, compilation, result.findings(), FINDINGS_SHOWN);
        throw refuse(terminal, table, refusal, result.findings());
      }
      Report proof = result.report();
      if (proof != null && !proof.isExact()) {
        Diagnostics.print(terminal, compilation, result.findings(), FINDINGS_SHOWN);
        terminal.note(
            "fsmgen: no fault was found in this export"
                + ReportText.coverage(proof)
                + Doubts.but(proof));
      } else if (proof != null && !prover.shipped().isEmpty()) {
        terminal.note("fsmgen: this export is proved" + ReportText.coverage(proof));
      }
      report(terminal, format, result, proof);
      return Exit.OK;
    } catch (ExportException refusal) {
      boolean limit = refusal.kind() == ExportException.Kind.LIMIT;
      throw new Failure(limit ? Exit.UNKNOWN : Exit.WRONG_CALL, refusal.getMessage());
    }
  }

  private Failure refuse(Terminal terminal, Table table, Report report, List<Diagnostic> findings) {
    String fix = table.hasPicks() ? "run 'fsmgen evolve'" : "mend the game";
    String message =
        report.unmet().isEmpty()
            ? "nothing was exported, as the table is not proved: " + whyUnproved(report)
            : "nothing was exported, as the table has penalty %s; %s, or pass --force"
                .formatted(report.penalty(), fix);
    if (json.isOn()) {
      JsonObject document = Json.with(Diagnostics.json(findings), "error", message);
      terminal.json(Json.with(document, "penalty", report.penalty(), "exact", report.isExact()));
    }
    return new Failure(report.unmet().isEmpty() ? Exit.UNKNOWN : Exit.FAULT, message);
  }

  private static String whyUnproved(Report report) {
    Undecided doubt =
        report.unallowed().stream().max(Comparator.comparing(Undecided::limit)).orElse(null);
    return doubt == null || doubt.limit() == LimitException.Kind.CANCELLED
        ? "the run was stopped"
        : doubt.reason() + "; " + TimeLimitOption.remedy(doubt.limit()) + ", or pass --force";
  }

  private void report(
      Terminal terminal, Format format, ExportJob.Result result, @Nullable Report proof) {
    List<Path> files = result.files();
    result.notes().forEach(note -> terminal.note("fsmgen: " + note));
    if (force) {
      terminal.note("fsmgen: this export is not proved, since --force skips the proof");
    }
    if (files.isEmpty()) {
      terminal.note("fsmgen: the game has nothing to give as " + format.description());
    }
    if (json.isOn()) {
      JsonArray paths = Json.array(files, Path::toString);
      JsonObject document =
          Json.object("format", format, "proved", proof != null && proof.isExact(), "files", paths);
      if (!result.notes().isEmpty()) {
        document.add("notes", Json.array(result.notes(), note -> note));
      }
      terminal.json(proof == null ? document : ReportJson.withAllowed(document, proof));
    } else {
      files.forEach(file -> terminal.out().println(Style.harmless(file.toString())));
    }
  }
}
