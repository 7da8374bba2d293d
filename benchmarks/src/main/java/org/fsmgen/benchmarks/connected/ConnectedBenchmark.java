package org.fsmgen.benchmarks.connected;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.Callable;
import org.fsmgen.benchmarks.Launcher;
import org.fsmgen.benchmarks.Programs;
import org.fsmgen.benchmarks.Targets;
import org.fsmgen.benchmarks.quests.AgainstRumur;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The targets for games with one map and one purse. */
@Command(name = "connected", description = "Proving and evolving connected worlds.")
public final class ConnectedBenchmark implements Callable<Integer> {
  enum Group {
    PROVE,
    TIGHT,
    MOVING,
    CHARACTERS,
    EVOLVE,
    TRAPS,
    PATCHES,
    EDITOR,
    RUMUR,
    DOWNWARD
  }

  @Parameters(description = "Only some of: ${COMPLETION-CANDIDATES}.")
  private Set<Group> groups = Set.of(Group.values());

  @Option(
      names = "--rows",
      split = ",",
      paramLabel = "ROW",
      description = "Of the group TIGHT, only some of: ${COMPLETION-CANDIDATES}.")
  private Set<TightGames.Row> rows = Set.of(TightGames.Row.values());

  @Option(
      names = "--games",
      required = true,
      paramLabel = "FOLDER",
      description = "Has cinder-coast, cinder-coast-written, valley and wetherlode.")
  private Path folder;

  @Option(
      names = "--make-realm",
      required = true,
      paramLabel = "PROGRAM",
      description = "Prints a realm: AGENTS --seed N [--open] [--flaws K].")
  private Path makeRealm;

  @Option(names = "--shipped", paramLabel = "GAME", description = "The quests of a shipped RPG.")
  private @Nullable Path shipped;

  @Option(
      names = "--downward",
      paramLabel = "FOLDER",
      description = "A checkout of Fast Downward that has been built.")
  private @Nullable Path downward;

  @Option(
      names = "--tasks",
      description = "Objectives of each game to give Fast Downward (default: ${DEFAULT-VALUE}).")
  private int tasks = 25;

  @Option(
      names = "--downward-seconds",
      description = "Its limit for each (default: ${DEFAULT-VALUE}).")
  private int downwardSeconds = 60;

  @Option(names = "--seed", description = "Of the realms (default: ${DEFAULT-VALUE}).")
  private long seed = 1;

  @Override
  public Integer call() throws Exception {
    Targets targets = new Targets();
    Path scratch = Programs.scratch();
    Launcher launcher = new Launcher(scratch);
    Corpus corpus =
        new Corpus(folder.toAbsolutePath(), makeRealm.toAbsolutePath(), shipped, seed, scratch);
    try {
      // Builds the command, if it has to.
      launcher.run("check", corpus.realm(5), "--no-proof");
      if (groups.contains(Group.PROVE)) {
        new WholeCommands(targets, launcher, corpus).prove();
      }
      if (groups.contains(Group.TIGHT)) {
        new TightGames(targets, launcher, corpus).measure(rows);
      }
      if (groups.contains(Group.MOVING)) {
        new MovingWorlds(targets, launcher, corpus).measure();
      }
      if (groups.contains(Group.CHARACTERS)) {
        new Bystanders(targets, launcher, corpus).measure();
      }
      if (groups.contains(Group.EVOLVE)) {
        new WholeCommands(targets, launcher, corpus).evolve();
      }
      if (groups.contains(Group.TRAPS)) {
        TrapTimes.measure(targets, corpus.game("cinder-coast-written/draft"));
      }
      if (groups.contains(Group.PATCHES)) {
        new WholeCommands(targets, launcher, corpus).patches();
      }
      if (groups.contains(Group.EDITOR)) {
        NextProof.ofRealm(targets, Files.readString(corpus.realm(100)));
      }
      if (groups.contains(Group.RUMUR)) {
        new AgainstRumur(targets, launcher, seed).largest("realm", 5, 4, corpus::realmTable);
      }
      if (groups.contains(Group.DOWNWARD) && downward != null) {
        new AgainstDownward(downward.toAbsolutePath(), downwardSeconds, scratch)
            .measure(targets, corpus.fixedGames().values(), tasks);
      }
    } finally {
      MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    return targets.exitCode();
  }
}
