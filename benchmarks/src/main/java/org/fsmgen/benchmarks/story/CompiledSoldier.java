package org.fsmgen.benchmarks.story;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.fsmgen.benchmarks.Benchmarks;
import org.fsmgen.benchmarks.Programs;
import org.fsmgen.benchmarks.Targets;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.ExportOptions;
import org.fsmgen.export.Exporter;
import org.fsmgen.export.Format;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;

/** Times the soldier's first decision in the C++ export. It has the longest plan. */
final class CompiledSoldier {
  private static final String TIMER =
      "benchmarks/src/main/resources/org/fsmgen/benchmarks/story/time-compiled-soldier.cpp";

  private CompiledSoldier() {}

  static void compare(Game game, double gpgoap, Targets targets)
      throws IOException, InterruptedException {
    Path scratch = Programs.scratch();
    try {
      ExportOptions options = ExportOptions.of(scratch.resolve("soldier.game"));
      Exporter.export(Table.written(Rows.of(game)), Format.CPP, options, scratch);
    } catch (ExportException refused) {
      throw new IOException(refused);
    }
    Path timer = Benchmarks.root().resolve(TIMER).toAbsolutePath();
    Programs.run(scratch, Set.of(0), "c++", "-std=c++17", "-O2", "-I.", timer, "-o", "timer");
    double nanoseconds =
        Programs.median(
            Programs.run(scratch, Set.of(0), scratch.resolve("timer"))
                .lines()
                .mapToDouble(Double::parseDouble)
                .toArray());
    targets.atMost(
        "a compiled decision in C++ against GPGOAP",
        nanoseconds / gpgoap,
        1,
        Targets.format("%.0f ns and %.0f ns", nanoseconds, gpgoap));
  }
}
