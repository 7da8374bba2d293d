package org.fsmgen.benchmarks;

import java.nio.file.Path;
import org.fsmgen.benchmarks.connected.ConnectedBenchmark;
import org.fsmgen.benchmarks.editor.EditorBenchmark;
import org.fsmgen.benchmarks.exports.ExportsBenchmark;
import org.fsmgen.benchmarks.quests.Quests;
import org.fsmgen.benchmarks.story.CrowdBenchmark;
import org.fsmgen.benchmarks.story.PlanningBenchmark;
import org.fsmgen.benchmarks.story.SoldierBenchmark;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Each benchmark is a subcommand that exits with 1 if it misses a target. */
@Command(
    name = "benchmarks/run",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    subcommands = {
      Quests.class,
      ConnectedBenchmark.class,
      ExportsBenchmark.class,
      PlanningBenchmark.class,
      SoldierBenchmark.class,
      CrowdBenchmark.class,
      EditorBenchmark.class,
      CommandLine.HelpCommand.class,
      StartUp.class,
    })
public final class Benchmarks {
  private Benchmarks() {}

  /** The checkout, which has the launcher and the examples. */
  public static Path root() {
    return Path.of(System.getProperty("fsmgen.root", "."));
  }

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Benchmarks())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }
}
