package org.fsmgen.benchmarks.exports;

import static org.fsmgen.benchmarks.Targets.format;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.io.Resources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.fsmgen.benchmarks.Programs;
import org.fsmgen.benchmarks.Targets;
import org.fsmgen.export.ExportOptions;
import org.fsmgen.export.Exporter;
import org.fsmgen.export.Format;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.Worlds;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Loading an export and taking a step, at ten times the agents. Each program prints the seconds for
 * both.
 */
@Command(name = "exports", description = "Exported source at 1,000 and 10,000 agents.")
public final class ExportsBenchmark implements Callable<Integer> {
  private static final int RUNS = 3;

  /** The commands are split at spaces; the first builds, where there are two. */
  private record Language(String name, Format format, String timer, String... commands) {}

  @Option(
      names = "--godot",
      description = "The command that starts Godot 4 (default: ${DEFAULT-VALUE}).")
  private String godot = "godot";

  @Override
  public Integer call() throws Exception {
    Targets targets = new Targets();
    Path scratch = Programs.scratch();
    Table small = towns(1_000);
    Table large = towns(10_000);
    try {
      for (Language language :
          List.of(
              new Language(
                  "Java",
                  Format.JAVA,
                  "Timer.java",
                  "javac Timer.java GameWorld.java",
                  "java -cp . Timer"),
              new Language(
                  "C#",
                  Format.CSHARP,
                  "Timer.cs",
                  "mcs -optimize Timer.cs GameWorld.cs",
                  "mono Timer.exe"),
              new Language(
                  "C++",
                  Format.CPP,
                  "timer.cpp",
                  "c++ -std=c++17 -O2 timer.cpp -o timer",
                  "env ./timer"),
              new Language("Lua 5.4", Format.LUA, "timer.lua", "lua5.4 timer.lua"),
              new Language("LuaJIT", Format.LUA, "timer.lua", "luajit timer.lua"),
              new Language(
                  "Godot 4",
                  Format.GDSCRIPT,
                  "timer.gd",
                  godot + " --headless --quit -s timer.gd"))) {
        double[] before = time(language, small, scratch);
        double[] after = time(language, large, scratch);
        targets.atMost(
            language.name() + ", loading",
            after[0] / before[0],
            15,
            format("%.0f ms against %.0f ms", 1e3 * after[0], 1e3 * before[0]));
        targets.atMost(
            language.name() + ", a step",
            after[1] / before[1],
            15,
            format("%.1f us against %.1f us", 1e6 * after[1], 1e6 * before[1]));
      }
    } finally {
      MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    return targets.exitCode();
  }

  private static Table towns(int agents) {
    return Games.written(Worlds.of(Worlds.Shape.TOWNS, agents, Worlds.Controllers.WRITTEN, 1));
  }

  private static double[] time(Language language, Table table, Path scratch) throws Exception {
    Path folder = Files.createTempDirectory(scratch, "export");
    Exporter.export(table, language.format(), ExportOptions.of(Path.of("game.game")), folder);
    Files.write(
        folder.resolve(language.timer()),
        Resources.toByteArray(
            Resources.getResource(ExportsBenchmark.class, language.timer() + ".txt")));
    String[] commands = language.commands();
    if (commands.length > 1) {
      Programs.run(folder, Set.of(0), (Object[]) commands[0].split(" "));
    }
    double[][] seconds = new double[2][RUNS];
    for (int run = 0; run < RUNS; run++) {
      // Godot prints its name first.
      String output =
          Programs.run(folder, Set.of(0), (Object[]) commands[commands.length - 1].split(" "))
              .strip();
      String[] printed = output.substring(output.lastIndexOf('\n') + 1).split("\\s+");
      seconds[0][run] = Double.parseDouble(printed[0]);
      seconds[1][run] = Double.parseDouble(printed[1]);
    }
    return new double[] {Programs.median(seconds[0]), Programs.median(seconds[1])};
  }
}
