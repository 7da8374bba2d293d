package org.fsmgen.cli.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.fsmgen.cli.frame.SeedOption;
import org.fsmgen.export.ExportOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that shape an export's files. */
final class ExportChoices {
  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "What to name the files and the class after (default: the game's file).")
  private @Nullable String name;

  @Option(
      names = "--package",
      paramLabel = "NAME",
      description = "The Java package or C# namespace (default: none).")
  private String namespace = "";

  @Option(
      names = "--agent",
      paramLabel = "NAME",
      description = "Export only this agent (scxml, dot, svg, pddl). May be repeated.")
  private List<String> agents = new ArrayList<>();

  @Option(
      names = "--quest",
      paramLabel = "NAME",
      description = "Export only this quest, or 'victory' (dot, svg, pddl). May be repeated.")
  private List<String> quests = new ArrayList<>();

  @Option(names = "--all-rows", description = "Also draw the rows that no play reaches (dot, svg).")
  private boolean allRows;

  @Mixin private SeedOption seed;

  ExportOptions forGame(Path game) {
    ExportOptions usual = ExportOptions.of(game);
    return new ExportOptions(
        name == null ? usual.name() : name,
        namespace,
        new ExportOptions.Selection(agents, quests),
        allRows,
        game,
        usual.history(),
        seed.value());
  }
}
