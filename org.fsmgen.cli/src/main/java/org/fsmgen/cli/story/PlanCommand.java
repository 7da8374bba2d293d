package org.fsmgen.cli.story;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Objects;
import org.fsmgen.cli.frame.Exit;
import org.fsmgen.cli.frame.Failure;
import org.fsmgen.cli.frame.GameFile;
import org.fsmgen.cli.frame.JsonOption;
import org.fsmgen.cli.frame.Progress;
import org.fsmgen.cli.frame.SeedOption;
import org.fsmgen.cli.frame.Subcommand;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.cli.frame.TimeLimitOption;
import org.fsmgen.runtime.io.json.Json;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.plan.Decision;
import org.fsmgen.runtime.plan.Explainer;
import org.fsmgen.runtime.plan.Explanation;
import org.fsmgen.runtime.plan.Planner;
import org.fsmgen.runtime.plan.Task;
import org.fsmgen.runtime.plan.Willingness;
import org.fsmgen.runtime.play.World;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fsmgen plan}. */
@Command(name = "plan", description = "Show an agent's plan for its first open goal, and why.")
public final class PlanCommand implements Subcommand {
  @Mixin private GameFile file;

  @Option(
      names = "--agent",
      required = true,
      paramLabel = "NAME",
      description = "Who plans: an agent, or 'player'.")
  private String agent;

  @Option(names = "--willing", description = "Skip the draw: the agent refuses nothing.")
  private boolean willing;

  @Option(
      names = "--all",
      description = "List the whole graph, however large; with --json, add it as \"why\".")
  private boolean all;

  @Mixin private SeedOption seed;
  @Mixin private HistoryOption history;
  @Mixin private TimeLimitOption timeLimit;
  @Mixin private JsonOption json;

  @Override
  public Exit run(Terminal terminal) throws Failure {
    Game game = history.bred(terminal, file);
    int id = Characters.idOf(game, agent);
    Actor actor = history.casting(terminal, file.path(), game, seed.value()).actor(id);
    World world = World.start(game);
    Condition goal = firstOpenGoal(actor, world);
    // The main character is not drawn for: a person chooses.
    Willingness draw =
        willing || id == Player.ID ? Willingness.ALWAYS : Willingness.drawn(seed.value(), actor, 0);
    Efforts efforts = new Efforts(terminal, timeLimit);
    Planner planner = new Planner(game, efforts.effort());
    String limit;
    Decision decision;
    double seconds;
    Progress progress = Progress.show(terminal, "Planning", () -> Progress.Reading.of(""));
    Explanation why = null;
    try (progress) {
      long began = System.nanoTime();
      Task task = planner.taskToSearch(actor, goal);
      decision = planner.decide(task, world, draw);
      seconds = (System.nanoTime() - began) / 1e9;
      limit = task.trouble().orElseGet(efforts::whyGivenUp);
      if (all || !json.isOn()) {
        why = Explainer.explain(planner, actor, goal, world, draw, decision);
      }
    }
    if (json.isOn()) {
      JsonObject document = PlanJson.of(actor, goal, decision, seconds, why);
      terminal.json(
          decision.outcome() == Decision.Outcome.GAVE_UP
              ? Json.with(document, "reason", limit)
              : document);
    } else {
      new PlanReport(terminal, Objects.requireNonNull(why), all).print(limit);
    }
    return switch (decision.outcome()) {
      case PLANNED -> Exit.OK;
      case NO_PLAN -> Exit.FAULT;
      case GAVE_UP -> Exit.UNKNOWN;
    };
  }

  /** If all hold, the last, for which the plan is empty. */
  private static Condition firstOpenGoal(Actor actor, World world) throws Failure {
    List<Condition> goals = actor.goals().stream().map(Goal::condition).toList();
    if (goals.isEmpty()) {
      throw Failure.wrongCall(actor.name() + " has no goal to plan for; give it one with 'wants'");
    }
    return goals.stream()
        .filter(goal -> !world.holds(goal, actor.id()))
        .findFirst()
        .orElse(goals.get(goals.size() - 1));
  }
}
