package org.fsmgen.cli.quest;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.fsmgen.cli.frame.Diagnostics;
import org.fsmgen.cli.frame.Exit;
import org.fsmgen.cli.frame.Failure;
import org.fsmgen.cli.frame.GameFile;
import org.fsmgen.cli.frame.JsonOption;
import org.fsmgen.cli.frame.Subcommand;
import org.fsmgen.cli.frame.TableOption;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.dsl.Compilation;
import org.fsmgen.jobs.ProveJob;
import org.fsmgen.jobs.report.Diagnostic;
import org.fsmgen.jobs.report.Severity;
import org.fsmgen.jobs.report.Style;
import org.fsmgen.jobs.report.Words;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.score.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code fsmgen check}. */
@Command(
    name = "check",
    description = "Report errors and warnings, and with a table the faults of the quests.")
public final class CheckCommand implements Subcommand {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = "Games, or parts of games.")
  private List<Path> files;

  @Option(names = "--all", description = "List every message, not only the first hundred.")
  private boolean all;

  @Option(names = "--no-proof", description = "Only read and validate; prove nothing.")
  private boolean noProof;

  @Mixin private TableOption table;
  @Mixin private Searches searches = new Searches(Searches.SECONDS_TO_ANALYSE);
  @Mixin private JsonOption json;

  /** Files that import the same part would repeat its messages. */
  private final Set<Diagnostic> reported = new LinkedHashSet<>();

  private boolean interrupted;

  @Override
  public Exit run(Terminal terminal) throws Failure {
    Path named = table.named();
    if (named != null && files.size() > 1) {
      throw Failure.wrongCall("--table goes with one game, not with " + files.size());
    }
    if (named != null && Files.notExists(named)) {
      throw Failure.wrongCall("there is no table " + named + "; run 'fsmgen evolve' to write it");
    }
    Exit exit = Exit.OK;
    List<String> failures = new ArrayList<>();
    for (Path file : files) {
      try {
        exit = exit.and(interrupted ? Exit.UNKNOWN : check(terminal, file));
      } catch (Failure failure) {
        terminal.error(failure.getMessage());
        failures.add(failure.getMessage());
        exit = exit.and(failure.exit());
      }
    }
    if (json.isOn()) {
      JsonObject document = Diagnostics.json(List.copyOf(reported));
      if (!failures.isEmpty()) {
        document.addProperty("error", String.join("\n", failures));
      }
      terminal.json(document);
    }
    return exit;
  }

  private Exit check(Terminal terminal, Path file) throws Failure {
    Compilation compilation = GameFile.compile(terminal, file);
    boolean whole = !compilation.hasErrors() && !compilation.isPart();
    ProveJob.Proof proof =
        whole && !noProof ? prove(terminal, file, compilation) : ProveJob.Proof.NONE;
    List<Diagnostic> found = new ArrayList<>(compilation.diagnostics());
    found.addAll(proof.diagnostics());
    List<Diagnostic> fresh = found.stream().filter(reported::add).toList();
    long errors = found.stream().filter(each -> each.severity() == Severity.ERROR).count();
    if (!json.isOn()) {
      Diagnostics.print(terminal, compilation, fresh, all ? fresh.size() : Diagnostics.MOST_SHOWN);
      String summary = summary(terminal.style(), errors, found.size() - errors);
      terminal.out().println(Style.harmless(file + ": ") + summary + proved(proof, errors));
    }
    return errors > 0 ? Exit.FAULT : proof.gaveUp() ? Exit.UNKNOWN : Exit.OK;
  }

  private ProveJob.Proof prove(Terminal terminal, Path file, Compilation game) {
    Limits limits = searches.start(terminal);
    ProveJob.Proof proof =
        searches.analyse(
            terminal,
            game.rows().game(),
            limits,
            listener ->
                new ProveJob(game.titlePosition(), limits, listener)
                    .run(file, table.named(), game.rows()));
    interrupted = limits.isCancelled();
    if (!interrupted) {
      terminal.onInterrupt(null);
    }
    return proof;
  }

  private static String summary(Style style, long errors, long warnings) {
    String faults = errors > 0 ? style.bad(Words.count(errors, "error")) : style.good("no errors");
    return faults + (warnings > 0 ? ", " + style.doubtful(Words.count(warnings, "warning")) : "");
  }

  private static String proved(ProveJob.Proof proof, long errors) {
    Report report = proof.report();
    if (report == null || errors > 0 || !report.isExact() || report.objectives().isEmpty()) {
      return "";
    }
    return "; " + Words.count(report.objectives().size(), "objective") + " proved";
  }
}
