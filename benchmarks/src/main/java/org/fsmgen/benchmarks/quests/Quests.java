package org.fsmgen.benchmarks.quests;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.Callable;
import org.fsmgen.benchmarks.Launcher;
import org.fsmgen.benchmarks.Targets;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The targets for analysing and evolving large games. */
@Command(
    name = "quests",
    description = "Analysis and evolution at scale. Needs rumur and cc on the PATH.")
public final class Quests implements Callable<Integer> {
  enum Group {
    ALGORITHMS,
    SCALE,
    RUMUR
  }

  @Parameters(description = "Only some of: ${COMPLETION-CANDIDATES}.")
  private Set<Group> groups = Set.of(Group.values());

  @Option(names = "--seed", description = "Of the generated worlds (default: ${DEFAULT-VALUE}).")
  private long seed = 1;

  @Override
  public Integer call() throws Exception {
    Targets targets = new Targets();
    Path folder = Files.createTempDirectory("fsmgen-quests");
    try {
      if (groups.contains(Group.ALGORITHMS)) {
        new Algorithms(targets, seed).measure();
      }
      if (groups.contains(Group.SCALE)) {
        new Scale(targets, new Launcher(folder), seed).measure();
      }
      if (groups.contains(Group.RUMUR)) {
        new AgainstRumur(targets, new Launcher(folder), seed).measure();
      }
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    return targets.exitCode();
  }
}
