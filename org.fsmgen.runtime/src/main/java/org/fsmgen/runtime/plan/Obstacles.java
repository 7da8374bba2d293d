package org.fsmgen.runtime.plan;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.plan.Explanation.Obstacle;
import org.fsmgen.runtime.plan.Explanation.Obstacle.Kind;
import org.fsmgen.runtime.play.World;

/** Names what is missing where there is no plan. */
final class Obstacles {
  private final Task task;
  private final Levels levels;
  private final World world;
  private final Actor actor;
  private final Set<Obstacle> found = new LinkedHashSet<>();
  private final BitSet traced = new BitSet();
  private final Deque<Guard> blocked = new ArrayDeque<>();

  Obstacles(Task task, Levels levels, World world) {
    this.task = task;
    this.levels = levels;
    this.world = world;
    this.actor = task.actor();
  }

  /**
   * Finds the obstacles.
   *
   * @param rivals the plans that the character would have if it were willing or able
   * @param sure whether it is proved that there are no such plans beside those
   */
  List<Obstacle> find(List<Explanation.Rival> rivals, boolean sure) {
    if (actor.hasStopped(world)) {
      String state = actor.game().states().get(world.stateOf(actor.id())).name();
      return List.of(
          new Obstacle(Kind.STOPPED, actor.name() + " is " + state + ", which is a final state"));
    }
    if (!rivals.isEmpty()) {
      return rivals.stream().map(this::from).toList();
    }
    if (levels.reachesGoal()) {
      String whose = sure ? "the deeds" : "the deeds left to " + actor.name();
      return List.of(new Obstacle(Kind.ORDER, "no order of " + whose + " reaches the whole goal"));
    }
    blocked.add(task.goal);
    while (!blocked.isEmpty()) {
      trace(blocked.remove());
    }
    if (found.isEmpty()) {
      String circle = traced.stream().mapToObj(this::text).collect(Collectors.joining(", "));
      return List.of(
          traced.isEmpty()
              ? new Obstacle(Kind.EXCLUSION, "the parts of the goal never hold together")
              : new Obstacle(
                  Kind.CONDITION, "no deed that could bring these about can start: " + circle));
    }
    return List.copyOf(found);
  }

  private Obstacle from(Explanation.Rival rival) {
    String names =
        rival.abilities().stream()
            .map(ability -> actor.game().story().abilities().get(ability).name())
            .collect(Collectors.joining(" or "));
    return rival.loss() == Explanation.Loss.REFUSED
        ? new Obstacle(Kind.WILLINGNESS, actor.name() + " will not " + names + " this time")
        : new Obstacle(Kind.ABILITY, actor.name() + " cannot " + names);
  }

  /** Follows a guard that the last level does not admit back to its causes. */
  private void trace(Guard guard) {
    int[] needs = guard.literals();
    for (int i = 0; i < needs.length; i++) {
      if (levels.ofLiteral(needs[i]) == Levels.NEVER) {
        trace(needs[i]);
        continue;
      }
      for (int j = 0; j < i && levels.hasExclusions(); j++) {
        if (levels.ofLiteral(needs[j]) != Levels.NEVER
            && levels.together(needs[i], needs[j]) == Levels.NEVER) {
          String pair = text(needs[j]) + " and " + text(needs[i]);
          found.add(new Obstacle(Kind.EXCLUSION, pair + " never hold together"));
        }
      }
    }
    for (Guard[] choice : guard.choices()) {
      if (Arrays.stream(choice).noneMatch(one -> levels.admits(one, levels.last()))) {
        blocked.addAll(List.of(choice));
      }
    }
  }

  private void trace(int literal) {
    if (traced.get(literal)) {
      return;
    }
    traced.set(literal);
    if (task.bringers[literal].length == 0) {
      found.add(new Obstacle(Kind.CONDITION, "no deed brings about " + text(literal)));
    }
    for (int operator : task.bringers[literal]) {
      blocked.add(task.operators[operator].guard());
    }
  }

  private String text(int literal) {
    Condition condition = task.literals.conditionOf(literal);
    return new Wording(actor.game()).of(condition);
  }
}
