package org.fsmgen.runtime.story;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.plan.Willingness;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Formula;
import org.jspecify.annotations.Nullable;

/** A character in a running story. It changes with each tick. */
public final class Performer {
  static final int NONE = -1;

  private final Actor actor;
  private final World world;
  private final List<Formula> goals;

  /** For each goal, how many {@code wants} stand before it. */
  private final int[] wantsBefore;

  private final boolean keepsAnything;

  /** The variable that counts its {@code wants} that are done, if it has any. */
  private final int doneVariable;

  Point position = new Point(0, 0);
  int place = NONE;
  int spot = NONE;
  Activity activity = Activity.RESTING;
  @Nullable Intention intention;

  /** Its first open goal, and how many {@code wants} it has done, as far as the story has told. */
  int present = NONE;

  int wantsTold;

  /** The standing goals that it has brought to hold before. */
  final BitSet kept = new BitSet(0);

  /**
   * The latest draw that it made for its present goal. The world holds it from the first deed on.
   */
  @Nullable Willingness draw;

  Performer(Actor actor, World world) {
    this.actor = actor;
    this.world = world;
    this.goals =
        actor.goals().stream()
            .map(goal -> Formulas.of(goal.condition(), world.variables(), actor.id()))
            .toList();
    this.wantsBefore = new int[goals.size()];
    int wants = 0;
    for (int goal = 0; goal < wantsBefore.length; goal++) {
      wantsBefore[goal] = wants;
      wants += isStanding(goal) ? 0 : 1;
    }
    this.keepsAnything = wants < goals.size();
    this.doneVariable = wants == 0 ? NONE : world.variables().done(actor.id());
  }

  public Actor actor() {
    return actor;
  }

  /** In a game with places, it lies in the disc of its {@link #place}. */
  public Point position() {
    return position;
  }

  /** Where the world has it, if the game has places. */
  public OptionalInt place() {
    return place == NONE ? OptionalInt.empty() : OptionalInt.of(place);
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

  public Activity activity() {
    return activity;
  }

  /** How many of {@link Actor#goals} stand before the first that is open. */
  public int goalsDone() {
    return firstOpenIn(world);
  }

  /** A {@code wants} is open until it is done, and a {@code keeps} whenever it does not hold. */
  public boolean isOpen(int goal) {
    return isOpenIn(world, goal);
  }

  /** The goal that it pursues now. */
  public Optional<Goal> goal() {
    return actor.goals().stream().skip(goalsDone()).findFirst();
  }

  /** The ids of the deeds that it still means to do, in order. */
  public List<Integer> plan() {
    return intention == null ? List.of() : intention.rest();
  }

  /** Whether no goal is open, as far as the story has told. */
  boolean isDone() {
    return present == goals.size();
  }

  /** Whether a goal is open, or can open again. */
  boolean hasGoalsLeft() {
    return keepsAnything || !isDone();
  }

  boolean keepsAnything() {
    return keepsAnything;
  }

  boolean isStanding(int goal) {
    return actor.goals().get(goal).isStanding();
  }

  int wantsDoneIn(World some) {
    return doneVariable == NONE ? 0 : some.get(doneVariable);
  }

  boolean isOpenIn(World some, int goal) {
    return isStanding(goal) ? !some.holds(goals.get(goal)) : wantsBefore[goal] >= wantsDoneIn(some);
  }

  /** The number of its goals, if none is open. */
  int firstOpenIn(World some) {
    int goal = keepsAnything ? 0 : wantsDoneIn(some);
    while (goal < goals.size() && !isOpenIn(some, goal)) {
      goal++;
    }
    return goal;
  }

  /** Whether its goals or its state were changed from outside, by no step. */
  boolean isBehind() {
    boolean isStopped = actor.hasStopped(world);
    return present != firstOpenIn(world)
        || isStopped != (activity == Activity.STOPPED)
        || (!isStopped && !isDone() && world.holds(goals.get(present)));
  }

  void takeUp(int goal) {
    present = goal;
    intention = null;
    draw = null;
    if (activity != Activity.STOPPED && actor.id() != Player.ID) {
      activity = isDone() ? Activity.RESTING : Activity.DECIDING;
    }
  }

  /** Takes one tick's walk, unless the point is already within reach. */
  boolean walksTo(Point point) {
    double distance = position.distanceTo(point);
    if (distance <= Stage.REACH) {
      return false;
    }
    // It stops a little inside its reach, so that rounding cannot leave it just outside.
    position = position.toward(point, Math.min(Stage.PACE, distance - 0.9 * Stage.REACH));
    activity = Activity.WALKING;
    return true;
  }
}
