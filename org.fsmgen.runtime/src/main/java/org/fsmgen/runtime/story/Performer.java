package org.fsmgen.runtime.story;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Variables;
import org.jspecify.annotations.Nullable;

/** A character in a running story. It changes with each tick. */
public final class Performer {
  private final Actor actor;
  private final List<Formula> goals;
  private int goalsDone;
  private final World world;

  Point position;
  Activity activity = Activity.RESTING;
  @Nullable Intention intention;

  Performer(Actor actor, Point position, World world) {
    Variables variables = world.variables();
    this.world = world;
    this.actor = actor;
    this.position = position;
    this.goals =
        actor.goals().stream()
            .map(goal -> Formulas.of(goal.condition(), variables, actor.id()))
            .toList();
  }

  public Actor actor() {
    return actor;
  }

  public Point position() {
    return position;
  }

  /** The place in whose disc it stands, if the game has places. */
  public OptionalInt place() {
    return actor.game().places().isEmpty()
        ? OptionalInt.empty()
        : OptionalInt.of(world.whereIs(actor.id()));
  }

  /** The place to which its next deed is a walk. */
  public OptionalInt heading() {
    return plan().stream()
        .limit(1)
        .map(actor.game().story().deeds()::get)
        .filter(Deed::isWalk)
        .mapToInt(deed -> deed.target().id())
        .findFirst();
  }

  public boolean isOpen(int goal) {
    return goal >= goalsDone;
  }

  public Activity activity() {
    return activity;
  }

  /** How many of {@link Actor#goals} are done. They are done in order. */
  public int goalsDone() {
    return goalsDone;
  }

  /** The goal that it pursues now. */
  public Optional<Goal> goal() {
    return isDone() ? Optional.empty() : Optional.of(actor.goals().get(goalsDone));
  }

  /** The ids of the deeds that it still means to do, in order. */
  public List<Integer> plan() {
    return intention == null ? List.of() : intention.rest();
  }

  boolean isDone() {
    return goalsDone == goals.size();
  }

  Formula goalFormula() {
    return goals.get(goalsDone);
  }

  void achieve() {
    goalsDone++;
    intention = null;
    if (activity != Activity.STOPPED && actor.id() != Player.ID) {
      activity = isDone() ? Activity.RESTING : Activity.DECIDING;
    }
  }

  /** Takes one tick's walk, unless the place is already within reach. */
  boolean walksTo(Point place) {
    double distance = position.distanceTo(place);
    if (distance <= Stage.REACH) {
      return false;
    }
    // It stops a little inside its reach, so that rounding cannot leave it just outside.
    position = position.toward(place, Math.min(Stage.PACE, distance - 0.9 * Stage.REACH));
    activity = Activity.WALKING;
    return true;
  }
}
