package org.fsmgen.cli.quest;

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
import org.fsmgen.cli.frame.Style;
import org.fsmgen.cli.frame.Subcommand;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.cli.frame.Words;
import org.fsmgen.dsl.Compilation;
import org.fsmgen.dsl.Diagnostic;
import org.fsmgen.dsl.Severity;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code fsmgen check}. */
@Command(name = "check", description = "Report the errors and warnings of games and parts.")
public final class CheckCommand implements Subcommand {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = "The .game files.")
  private List<Path> files;

  @Option(names = "--all", description = "List every message, not only the first hundred.")
  private boolean all;

  @Mixin private JsonOption json;

  /** Files that import the same part would repeat its messages. */
  private final Set<Diagnostic> reported = new LinkedHashSet<>();

  @Override
  public Exit run(Terminal terminal) {
    Exit exit = Exit.OK;
    for (Path file : files) {
      try {
        exit = exit.and(check(terminal, file));
      } catch (Failure failure) {
        terminal.error(failure.getMessage());
        exit = exit.and(failure.exit());
      }
    }
    if (json.isOn()) {
      terminal.json(Diagnostics.json(List.copyOf(reported)));
    }
    return exit;
  }

  private Exit check(Terminal terminal, Path file) throws Failure {
    Compilation compilation = GameFile.compile(terminal, file);
    List<Diagnostic> found = new ArrayList<>(compilation.diagnostics());
    List<Diagnostic> fresh = found.stream().filter(reported::add).toList();
    long errors = found.stream().filter(each -> each.severity() == Severity.ERROR).count();
    if (!json.isOn()) {
      Diagnostics.print(terminal, compilation, fresh, all ? fresh.size() : Diagnostics.MOST_SHOWN);
      terminal.out().println(Style.harmless(file + ": ") + Words.count(errors, "error"));
    }
    return errors > 0 ? Exit.FAULT : Exit.OK;
  }
}
