package org.fsmgen.runtime.playtest;

import java.util.List;
import org.fsmgen.runtime.analysis.Obstacles;
import org.fsmgen.runtime.analysis.Obstacles.Obstacle;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.jspecify.annotations.Nullable;

/** Says why an objective is out of reach. It costs nothing until it is first asked. */
public final class DeadEnds {
  private final Interpreter interpreter;
  private @Nullable Obstacles obstacles;

  public DeadEnds(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  /**
   * The chain of reasons, down to its roots.
   *
   * @param play one that leads into a softlock, or no steps for an objective that cannot be won
   */
  public List<Obstacle> after(List<Step> play, Objective objective) {
    if (obstacles == null) {
      obstacles = new Obstacles(interpreter.table());
    }
    return obstacles.find(objective, interpreter.replay(play).orElseThrow());
  }

  /** Where the chain ends: what is missing from the start, or has been lost for good. */
  public static List<Obstacle> roots(List<Obstacle> chain) {
    return chain.stream().filter(Obstacle::isRoot).toList();
  }

  /** One link on one line. */
  public static String text(Obstacle obstacle) {
    return "'" + obstacle.missing() + "': " + obstacle.reason();
  }
}
