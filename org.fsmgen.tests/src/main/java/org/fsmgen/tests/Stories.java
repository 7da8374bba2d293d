package org.fsmgen.tests;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.plan.Decision;
import org.fsmgen.runtime.plan.Effort;
import org.fsmgen.runtime.plan.Explainer;
import org.fsmgen.runtime.plan.Explanation;
import org.fsmgen.runtime.plan.Planner;
import org.fsmgen.runtime.plan.Task;
import org.fsmgen.runtime.plan.Willingness;
import org.fsmgen.runtime.play.World;

/** Story games from text and from the examples, and their characters by name. */
public final class Stories {
  private Stories() {}

  /** Declarations, without a title. */
  public static Game game(String text) {
    return Games.rows("game \"Test\"\n" + text).game();
  }

  public static Game read(Path file) {
    try {
      return Games.rows(Files.readString(file)).game();
    } catch (IOException trouble) {
      throw new UncheckedIOException(trouble);
    }
  }

  /** For tests, which run in their module's folder. */
  public static Game example(String name) {
    return read(Path.of("..", "examples", name + ".game"));
  }

  public static int idOf(Game game, String agent) {
    return game.agents().stream().map(Agent::name).toList().indexOf(agent);
  }

  public static Actor actor(Game game, String agent) {
    return Actor.written(game, idOf(game, agent));
  }

  /** The decision about the actor's first goal, at the start. */
  public static Decision decide(Actor actor, Willingness willingness, Effort effort) {
    Planner planner = new Planner(actor.game(), effort);
    Task task = planner.taskToSearch(actor, actor.goals().get(0).condition());
    return planner.decide(task, World.start(actor.game()), willingness);
  }

  public static Explanation explain(Actor actor, Willingness willingness) {
    Game game = actor.game();
    Condition goal = actor.goals().get(0).condition();
    return Explainer.explain(new Planner(game), actor, goal, World.start(game), willingness);
  }
}
