package org.fsmgen.benchmarks.story;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.fsmgen.benchmarks.Benchmarks;
import org.fsmgen.benchmarks.Programs;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.Repertoire;

/** Puts a game of plain flags to GPGOAP, and times it. */
final class Gpgoap {
  record Timing(long cost, double nanoseconds) {}

  private final Game game;
  private final World start;
  private final StringBuilder calls = new StringBuilder();

  private Gpgoap(Game game) {
    this.game = game;
    this.start = World.start(game);
  }

  /** For the first goal of the first agent, which must have every ability. */
  static Timing time(Game game, Path headers, Path library)
      throws IOException, InterruptedException {
    Path scratch = Programs.scratch();
    Files.writeString(scratch.resolve("problem.h"), new Gpgoap(game).problem());
    Path driver =
        Benchmarks.root()
            .resolve("benchmarks/src/main/resources/org/fsmgen/benchmarks/story/time-soldier.c");
    Programs.run(
        scratch,
        Set.of(0),
        "cc",
        "-O2",
        "-I.",
        "-I" + headers.toAbsolutePath(),
        driver.toAbsolutePath(),
        library.toAbsolutePath(),
        "-o",
        "timer");
    List<String[]> rounds =
        Programs.run(scratch, Set.of(0), scratch.resolve("timer"))
            .lines()
            .map(line -> line.split(" "))
            .toList();
    return new Timing(
        Long.parseLong(rounds.get(0)[0]),
        Programs.median(
            rounds.stream().mapToDouble(round -> Double.parseDouble(round[1])).toArray()));
  }

  private String problem() {
    Variables variables = start.variables();
    Repertoire deeds = new Repertoire(variables);
    for (int id = 0; id < game.story().deeds().size(); id++) {
      Deed deed = game.story().deeds().get(id);
      String action = "\"deed" + id + "\"";
      require("goap_set_pre", action, deed.condition());
      for (Change change : deeds.casesOf(id, 0).get(0).changes()) {
        call("goap_set_pst", action, change.variable(), change.min() == 1);
      }
      calls.append("  goap_set_cost(planner, %s, %s);\n".formatted(action, deed.cost()));
    }
    for (int flag = 0; flag < game.story().flags().size(); flag++) {
      call(
          "goap_worldstate_set",
          "start",
          variables.flag(flag),
          start.get(variables.flag(flag)) == 1);
    }
    require(
        "goap_worldstate_set", "goal", game.agents().get(0).persona().goals().get(0).condition());
    return "static void set_up(actionplanner_t *planner, worldstate_t *start, worldstate_t *goal) {\n"
        + calls
        + "}\n";
  }

  private void require(String function, String subject, Condition conjunction) {
    for (Formula.Test test : Formulas.of(conjunction, start.variables(), 0).tests()) {
      call(function, subject, test.variable(), test.values().contains(1));
    }
  }

  private void call(String function, String subject, int variable, boolean value) {
    calls.append(
        "  %s(planner, %s, \"flag%s\", %s);\n".formatted(function, subject, variable, value));
  }
}
