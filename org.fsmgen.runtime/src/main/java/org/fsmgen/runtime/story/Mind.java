package org.fsmgen.runtime.story;

import java.util.List;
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

  final Performer performer;

  private final Actor actor;
  private final Scene scene;
  private final Planner planner;
  private final long seed;
  private int decisions;
  private int idleUntil;

  /** The last decision: for which goal, by which draw, and from what. */
  private @Nullable Task task;

  private int goalOfTask = -1;
  private Willingness draw = Willingness.ALWAYS;
  private Snapshot basis = Snapshot.NONE;

  /** What it would do from that basis if it were willing, once that has been asked. */
  private @Nullable Decision ifWilling;

  private List<Integer> lastRefused = List.of();

  Mind(Performer performer, Scene scene, Planner planner, long seed) {
    this.performer = performer;
    this.actor = performer.actor();
    this.scene = scene;
    this.planner = planner;
    this.seed = seed;
    performer.activity = performer.isDone() ? Activity.RESTING : Activity.DECIDING;
  }

  /** Whether its turns can still come to anything, if nobody else changes the world. */
  boolean isBusy() {
    if (performer.isDone()) {
      return false;
    }
    return switch (performer.activity) {
      case STOPPED -> !actor.hasStopped(scene.world);
      case BLOCKED, UNSURE -> hasNews() || actor.hasStopped(scene.world);
      default -> true;
    };
  }

  /** Takes in what was done to the world from outside the story. */
  void lookAround() {
    boolean stopped = actor.hasStopped(scene.world);
    if (stopped && performer.activity != Activity.STOPPED) {
      performer.activity = Activity.STOPPED;
      performer.intention = null;
      if (!performer.isDone()) {
        scene.tell(performer, Event.Kind.STOPS, scene.narrator.stops(actor));
      }
    } else if (!stopped && performer.activity == Activity.STOPPED) {
      performer.activity = performer.isDone() ? Activity.RESTING : Activity.DECIDING;
    }
    if (!performer.isDone() && scene.world.holds(performer.goalFormula())) {
      scene.review(performer);
    }
  }

  void takeTurn() {
    lookAround();
    if (performer.isDone() || performer.activity == Activity.STOPPED) {
      return;
    }
    if (mustDecide()) {
      decide();
    }
    Intention intention = performer.intention;
    if (intention != null && !performer.walksTo(scene.placeOf(intention.nextDeed()))) {
      scene.perform(performer, intention.nextDeed());
    }
  }

  /** Its last decision about its present goal, or else the one that it is about to make. */
  Explanation explain(Condition goal) {
    if (goalOfTask != performer.goalsDone() || actor.hasStopped(scene.world)) {
      Willingness next = Willingness.drawn(seed, actor, decisions);
      return Explainer.explain(planner, actor, goal, scene.world, next);
    }
    World then = scene.world.copy();
    basis.restore(then);
    return Explainer.explain(planner, actor, goal, then, draw);
  }

  private boolean mustDecide() {
    if (performer.intention != null) {
      return performer.intention.disturbances(scene.world).length > 0;
    }
    return switch (performer.activity) {
      case UNWILLING -> scene.tick >= idleUntil;
      case BLOCKED, UNSURE -> hasNews();
      default -> true;
    };
  }

  private boolean hasNews() {
    return basis.changed(scene.world).length > 0;
  }

  private void decide() {
    World world = scene.world;
    Intention old = performer.intention;
    int[] noticed = old != null ? old.disturbances(world) : noticedWhileBlocked();
    Task present = refreshTask();
    draw = Willingness.drawn(seed, actor, decisions++);
    Decision decision = planner.decide(present, world, draw);
    if (ifWilling == null) {
      ifWilling =
          present.isHinderedBy(draw)
              ? planner.decide(present, world, Willingness.ALWAYS)
              : decision;
    }
    Decision willing = ifWilling;
    performer.intention = decision.hasPlan() ? new Intention(decision, present, world) : null;
    if (old != null && old.goesOnAs(decision)) {
      return;
    }
    if (noticed.length > 0 && (old != null || willing.hasPlan())) {
      scene.tell(performer, Event.Kind.NOTICES, scene.narrator.notices(actor, noticed));
    }
    tellRefusal(decision, willing);
    if (decision.hasPlan()) {
      List<Integer> deeds = decision.deeds();
      scene.tell(performer, Event.Kind.PLANS, deeds, scene.narrator.plans(deeds, old != null));
    } else {
      idle(willing);
    }
  }

  private int[] noticedWhileBlocked() {
    return performer.activity == Activity.BLOCKED ? basis.changed(scene.world) : new int[0];
  }

  private Task refreshTask() {
    if (task == null || goalOfTask != performer.goalsDone()) {
      task = planner.task(actor, performer.goal().orElseThrow().condition());
      goalOfTask = performer.goalsDone();
      basis = Snapshot.of(task.variablesRead(), scene.world);
      ifWilling = null;
      lastRefused = List.of();
    } else if (hasNews()) {
      basis.retake(scene.world);
      ifWilling = null;
    }
    return task;
  }

  /** A refusal is told where it makes a difference, and not twice in a row. */
  private void tellRefusal(Decision decision, Decision willing) {
    boolean matters =
        willing.hasPlan() && (!decision.hasPlan() || decision.cost() > willing.cost());
    List<Integer> refused = matters ? refusedIn(willing) : List.of();
    if (!refused.isEmpty() && !refused.equals(lastRefused)) {
      String words = scene.narrator.refuses(refused, !decision.hasPlan());
      scene.tell(performer, Event.Kind.REFUSES, refused, words);
    }
    lastRefused = refused;
  }

  private List<Integer> refusedIn(Decision plan) {
    return plan.deeds().stream()
        .filter(deed -> !draw.allows(actor, scene.deed(deed).ability()))
        .distinct()
        .toList();
  }

  private void idle(Decision willing) {
    Activity before = performer.activity;
    if (willing.hasPlan()) {
      performer.activity = Activity.UNWILLING;
      idleUntil = scene.tick + IDLE_TICKS;
    } else if (willing.outcome() == Decision.Outcome.NO_PLAN) {
      performer.activity = Activity.BLOCKED;
      if (before != Activity.BLOCKED) {
        scene.tell(performer, Event.Kind.BLOCKED, "sees no way, and waits");
      }
    } else {
      performer.activity = Activity.UNSURE;
      if (before != Activity.UNSURE) {
        scene.tell(performer, Event.Kind.GIVES_UP, "cannot work out a way, and waits");
      }
    }
  }
}
