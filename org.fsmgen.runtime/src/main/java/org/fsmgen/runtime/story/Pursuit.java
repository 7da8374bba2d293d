package org.fsmgen.runtime.story;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.plan.Decision;
import org.fsmgen.runtime.plan.Explainer;
import org.fsmgen.runtime.plan.Explanation;
import org.fsmgen.runtime.plan.Planner;
import org.fsmgen.runtime.plan.Task;
import org.fsmgen.runtime.plan.Willingness;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.rule.compile.Goals;
import org.fsmgen.runtime.variable.Variables;
import org.jspecify.annotations.Nullable;

/**
 * The decisions of one character about one goal. In a crowd the same few situations and draws come
 * round again and again, so it remembers the latest, and seldom has to search.
 */
final class Pursuit {
  private static final int REMEMBERED = 6;

  /** A decision, and {@link Task#lastReads} of it. */
  private record Choice(Decision decision, int[] lastReads) {}

  /**
   * The values that the task reads, and what the character chose when they were so.
   *
   * @param fallbacks by the deeds that were refused
   */
  private record Situation(Snapshot basis, Choice ifWilling, Map<BitSet, Choice> fallbacks) {}

  /** Which of the character's goals it is about. */
  final int goal;

  private final Planner planner;
  private final Task task;
  private final int[] variables;

  /** The latest first. */
  private final List<Situation> situations = new ArrayList<>(REMEMBERED);

  private final int[] watched;
  private final List<Integer> doubts;

  private Willingness draw = Willingness.ALWAYS;
  private @Nullable Choice choice;

  Pursuit(Planner planner, Actor actor, int goal, Variables all) {
    this.planner = planner;
    this.goal = goal;
    this.task = planner.task(actor, actor.goals().get(goal).condition());
    this.variables = task.variablesRead();
    this.watched = IntStream.concat(Arrays.stream(variables), all.ofDraw(actor.id())).toArray();
    this.doubts = task.doubts();
  }

  Task task() {
    return task;
  }

  /** Whether a draw can make a difference. */
  boolean isInDoubt() {
    return !doubts.isEmpty();
  }

  /** Says whether that draw gives a plan. */
  boolean decide(World world, Willingness next) {
    draw = next;
    choice = choose(world);
    return decision().hasPlan();
  }

  Decision decision() {
    return Objects.requireNonNull(choice).decision();
  }

  Decision ifWilling() {
    return situations.get(0).ifWilling().decision();
  }

  /** The deeds that the draw takes out of the plan that it would have if willing. */
  List<Integer> refused() {
    Actor actor = task.actor();
    Decision plan = ifWilling();
    List<Integer> refused = new ArrayList<>();
    for (int place = 0; place < plan.length(); place++) {
      int deed = plan.deed(place);
      if (!draw.allows(actor, actor.game().story().deeds().get(deed).ability())
          && !refused.contains(deed)) {
        refused.add(deed);
      }
    }
    return refused;
  }

  /** The variables that bear on the goal and have changed since the last decision. */
  int[] news(World world) {
    return situations.get(0).basis().changed(world);
  }

  /** To follow the last decision, which has a plan. */
  Intention intention(World world) {
    Actor actor = task.actor();
    List<Instruction> drawing =
        doubts.isEmpty()
            ? Goals.dropDraw(world.variables(), actor.id())
            : Goals.holdDraw(
                world.variables(),
                actor.id(),
                goal,
                doubts.stream().filter(it -> !draw.allows(actor, it)).toList());
    return new Intention(
        decision(),
        Objects.requireNonNull(choice).lastReads(),
        Snapshot.of(watched, world),
        drawing);
  }

  Explanation explain(World now) {
    World then = now.copy();
    situations.get(0).basis().restore(then);
    Actor actor = task.actor();
    Condition wanted = actor.goals().get(goal).condition();
    return Explainer.explain(planner, actor, wanted, then, draw, decision());
  }

  private Choice choose(World world) {
    Situation situation = recall(world);
    situations.add(0, situation);
    boolean unknown = ifWilling().outcome() == Decision.Outcome.GAVE_UP;
    if (unknown ? task.refusedBy(draw).isEmpty() : refused().isEmpty()) {
      return situation.ifWilling();
    }
    if (situation.fallbacks().size() > REMEMBERED) {
      situation.fallbacks().clear();
    }
    return situation.fallbacks().computeIfAbsent(task.refusedBy(draw), same -> search(world, draw));
  }

  /** Takes the situation out of the list, or makes room for a new one. */
  private Situation recall(World world) {
    for (int i = 0; i < situations.size(); i++) {
      if (situations.get(i).basis().matches(world)) {
        return situations.remove(i);
      }
    }
    if (situations.size() == REMEMBERED) {
      situations.remove(REMEMBERED - 1);
    }
    return new Situation(
        Snapshot.of(variables, world), search(world, Willingness.ALWAYS), new HashMap<>());
  }

  private Choice search(World world, Willingness willingness) {
    Decision decision = planner.decide(task, world, willingness);
    return new Choice(decision, task.lastReads(decision));
  }
}
