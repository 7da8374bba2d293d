package org.fsmgen.runtime.story;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.plan.Decision;
import org.fsmgen.runtime.plan.Explainer;
import org.fsmgen.runtime.plan.Explanation;
import org.fsmgen.runtime.plan.Planner;
import org.fsmgen.runtime.plan.Task;
import org.fsmgen.runtime.plan.Willingness;
import org.fsmgen.runtime.play.World;
import org.jspecify.annotations.Nullable;

/** Takes the turns of one agent: when to decide, and what to make of the decision. */
final class Mind {
  /** How long an unwilling character idles before it draws again. */
  private static final int IDLE_TICKS = 3;

  /** All that its next turns depend on beside the world, as long as it draws nothing in doubt. */
  record Bent(Activity activity, List<Integer> plan, @Nullable Willingness draw, int idleTicks) {}

  final Performer performer;
  private final Actor actor;
  private final Scene scene;
  private final Planner planner;
  private final long seed;
  private final boolean startedStopped;
  private final Map<Integer, Pursuit> pursuits = new HashMap<>(2);

  private int draws;
  private int doubtfulDraws;
  private int idleUntil;

  /** The one of its last decision. */
  private @Nullable Pursuit pursuit;

  private List<Integer> lastRefused = List.of();

  Mind(Performer performer, Scene scene, Planner planner, long seed) {
    this.performer = performer;
    this.actor = performer.actor();
    this.scene = scene;
    this.planner = planner;
    this.seed = seed;
    this.startedStopped = actor.hasStopped(scene.world);
  }

  /** Whether its turns can still come to anything, if nobody else changes the world. */
  boolean isBusy() {
    return switch (performer.activity) {
      case STOPPED, RESTING -> performer.isBehind();
      case BLOCKED, UNSURE -> hasNews() || performer.isBehind();
      default -> scene.hasBegun() || performer.isBehind();
    };
  }

  /**
   * Whether the story owes it a goal. Those of a character that it has stopped, as by death, lapse.
   */
  boolean holdsUpTheEnd(World world) {
    return performer.firstOpenIn(world) < actor.goals().size()
        && (startedStopped || !actor.hasStopped(world));
  }

  /** False only if it has no plan there, even if willing. */
  boolean mayActIn(World world) {
    int goal = performer.firstOpenIn(world);
    return goal < actor.goals().size()
        && planner.decide(pursuitOf(goal).task(), world, Willingness.ALWAYS).outcome()
            != Decision.Outcome.NO_PLAN;
  }

  /** Why its search has given up, if no effort would help. */
  Optional<String> trouble() {
    return performer.activity == Activity.UNSURE && pursuit != null
        ? pursuit.task().trouble()
        : Optional.empty();
  }

  /** How many of its draws could have made a difference. */
  int doubtfulDraws() {
    return doubtfulDraws;
  }

  Bent bent() {
    return new Bent(
        performer.activity,
        performer.plan(),
        pursuit != null && pursuit.isInDoubt() ? performer.draw : null,
        Math.max(0, idleUntil - scene.tick));
  }

  /** Returns the goal and the deed, if it has done one. */
  Optional<Attempt> takeTurn() {
    if (performer.isBehind()) {
      scene.lookAround();
    }
    if (performer.isDone() || performer.activity == Activity.STOPPED || !scene.hasBegun()) {
      return Optional.empty();
    }
    if (mustDecide()) {
      decide();
    }
    Intention intention = performer.intention;
    if (intention == null) {
      return Optional.empty();
    }
    int deed = intention.nextDeed();
    if (performer.walksTo(scene.floor.destination(performer, scene.deed(deed)))) {
      return Optional.empty();
    } else if (!scene.isPossible(performer, deed)) {
      // Plans count on those who stay put, whom only a change from outside can have moved.
      performer.intention = null;
      block(Activity.BLOCKED);
      return Optional.empty();
    }
    Attempt attempt = new Attempt(actor.id(), performer.present, deed);
    scene.perform(performer, deed, intention.drawing());
    return Optional.of(attempt);
  }

  /** Its last decision about its present goal, or else the one that it is about to make. */
  Explanation explain(int goal) {
    World world = scene.world;
    if (pursuit != null
        && pursuit.goal == goal
        && performer.activity != Activity.DECIDING
        && !actor.hasStopped(world)) {
      return pursuit.explain(world);
    }
    Task task = pursuitOf(goal).task();
    Willingness next =
        Willingness.held(world, actor, goal)
            .filter(held -> planner.decide(task, world, held).hasPlan())
            .orElseGet(() -> Willingness.drawn(seed, actor, draws));
    Condition wanted = actor.goals().get(goal).condition();
    return Explainer.explain(
        planner, actor, wanted, world, next, planner.decide(task, world, next));
  }

  private Pursuit pursuitOf(int goal) {
    return pursuits.computeIfAbsent(
        goal, same -> new Pursuit(planner, actor, goal, scene.world.variables()));
  }

  private boolean mustDecide() {
    if (performer.intention != null) {
      return !performer.intention.stands(scene.world);
    }
    return switch (performer.activity) {
      case UNWILLING -> scene.tick >= idleUntil;
      case BLOCKED, UNSURE -> hasNews();
      default -> true;
    };
  }

  private boolean hasNews() {
    return pursuit == null || pursuit.news(scene.world).length > 0;
  }

  private void decide() {
    World world = scene.world;
    Intention old = performer.intention;
    int[] noticed = old != null ? old.disturbances(world) : noticedWhileBlocked();
    if (performer.activity == Activity.DECIDING) {
      lastRefused = List.of();
    }
    Pursuit now = pursuitOf(performer.present);
    pursuit = now;
    draw(now);
    Decision decision = now.decision();
    Decision willing = now.ifWilling();
    performer.intention = decision.hasPlan() ? now.intention(world) : null;
    if (old != null && decision.hasPlan() && old.goesOnAs(decision)) {
      return;
    }
    if (old != null || willing.hasPlan()) {
      tellNoticed(noticed);
    }
    // A refusal is told where it makes a difference.
    boolean loses = willing.hasPlan() && (!decision.hasPlan() || decision.cost() > willing.cost());
    tellRefusal(loses ? now.refused() : List.of(), !decision.hasPlan());
    if (decision.hasPlan()) {
      List<Integer> deeds = decision.deeds();
      scene.tell(performer, Event.Kind.PLANS, deeds, scene.narrator.plans(deeds, old != null));
    } else if (willing.hasPlan()) {
      performer.activity = Activity.UNWILLING;
      idleUntil = scene.tick + IDLE_TICKS;
    } else {
      block(willing.outcome() == Decision.Outcome.NO_PLAN ? Activity.BLOCKED : Activity.UNSURE);
    }
  }

  /** A draw lasts while it gives a plan. If a new one gives none either, it holds none. */
  private void draw(Pursuit now) {
    World world = scene.world;
    Optional<Willingness> held = Willingness.held(world, actor, now.goal);
    if ((held.isPresent() && now.decide(world, held.get()))
        || (performer.draw != null && now.decide(world, performer.draw))) {
      return;
    }
    Willingness next = Willingness.drawn(seed, actor, draws++);
    doubtfulDraws += now.isInDoubt() ? 1 : 0;
    performer.draw = now.decide(world, next) ? next : null;
    if (performer.draw == null) {
      world.variables().ofDraw(actor.id()).forEach(variable -> world.set(variable, 0));
    }
  }

  private int[] noticedWhileBlocked() {
    return pursuit != null && performer.activity == Activity.BLOCKED
        ? pursuit.news(scene.world)
        : new int[0];
  }

  /** A sum changes only with its terms, and has no words of its own. */
  private void tellNoticed(int[] variables) {
    int[] seen = Arrays.stream(variables).filter(scene.world.variables()::canBeAsked).toArray();
    if (seen.length > 0) {
      scene.tell(performer, Event.Kind.NOTICES, scene.narrator.notices(actor, seen));
    }
  }

  private void tellRefusal(List<Integer> refused, boolean waits) {
    if (!refused.isEmpty() && !refused.equals(lastRefused)) {
      scene.tell(performer, Event.Kind.REFUSES, refused, scene.narrator.refuses(refused, waits));
    }
    lastRefused = refused;
  }

  private void block(Activity how) {
    if (performer.activity != how && how == Activity.BLOCKED) {
      scene.tell(performer, Event.Kind.BLOCKED, "sees no way, and waits");
    } else if (performer.activity != how) {
      scene.tell(performer, Event.Kind.GIVES_UP, "cannot work out a way, and waits");
    }
    performer.activity = how;
  }
}
