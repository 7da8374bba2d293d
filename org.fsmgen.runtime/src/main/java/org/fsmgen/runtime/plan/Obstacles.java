package org.fsmgen.runtime.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.fsmgen.runtime.fold.Folded;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.need.Need;
import org.fsmgen.runtime.need.NeedWalk;
import org.fsmgen.runtime.need.Provider;
import org.fsmgen.runtime.plan.Explanation.Obstacle;
import org.fsmgen.runtime.plan.Explanation.Obstacle.Kind;
import org.fsmgen.runtime.plan.graph.Levels;
import org.fsmgen.runtime.plan.packed.PackedFormula;
import org.fsmgen.runtime.plan.packed.PackedTask;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.variable.Formula;

/** Names what is missing where there is no plan. */
final class Obstacles {
  private final PackedTask task;
  private final Levels levels;
  private final World world;
  private final Actor actor;
  private final Set<Obstacle> found = new LinkedHashSet<>();

  Obstacles(Actor actor, PackedTask task, Levels levels, World world) {
    this.task = task;
    this.levels = levels;
    this.world = world;
    this.actor = actor;
  }

  /**
   * Finds the obstacles.
   *
   * @param rivals the plans that the character would have if it were willing or able
   * @param sure whether it is proved that there are no such plans beside those
   */
  List<Obstacle> find(List<Explanation.Rival> rivals, boolean sure) {
    if (!rivals.isEmpty() && !actor.hasStopped(world)) {
      return rivals.stream().map(this::from).toList();
    } else if (actor.hasStopped(world) || levels.reachesGoal()) {
      return List.of(inGeneral(sure));
    }
    List<NeedWalk.Link> links =
        new NeedWalk(world.variables(), task.writers(), this::isReached)
            .from(blockers(task.goal()), this::onward);
    if (!found.isEmpty()) {
      return List.copyOf(found);
    } else if (links.isEmpty()) {
      return List.of(new Obstacle(Kind.EXCLUSION, "the parts of the goal never hold together"));
    }
    String circle =
        links.stream()
            .map(link -> task.literals().literalOf(link.need().test()))
            .sorted()
            .map(this::text)
            .collect(Collectors.joining(", "));
    return List.of(
        new Obstacle(Kind.CONDITION, "no deed that could bring these about can start: " + circle));
  }

  /** What can be said without the graph. */
  Obstacle inGeneral(boolean sure) {
    if (actor.hasStopped(world)) {
      String state = actor.game().states().get(world.stateOf(actor.id())).name();
      return new Obstacle(Kind.STOPPED, actor.name() + " is " + state + ", which is a final state");
    }
    String whose = sure ? "the deeds" : "the deeds left to " + actor.name();
    return new Obstacle(Kind.ORDER, "no order of " + whose + " reaches the whole goal");
  }

  private boolean isReached(Formula.Test test) {
    return levels.ofLiteral(task.literals().literalOf(test)) != Levels.NEVER;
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

  private List<Formula.Test> onward(Need need) {

    List<Formula.Test> onward = new ArrayList<>();
    for (Provider provider : need.providers()) {
      noteDistance(provider.move());
      task.operatorsOf(provider.move().row()).stream()
          .filter(operator -> operator.source().equals(provider.move()))
          .forEach(operator -> onward.addAll(blockers(operator.guard())));
    }
    return onward;
  }

  /** Two who can never meet leave no test in a guard that could be blamed. */
  private void noteDistance(Move move) {
    for (Folded.Part part : move.parts()) {
      if (part instanceof Folded.Need need
          && need.origin() == Origin.Implied.THE_AGENT_IS_HERE
          && need.asked().isFalse()) {
        Game game = actor.game();
        Deed deed = game.story().deeds().get(move.row());
        found.add(
            new Obstacle(
                Kind.PLACE,
                "'%s' needs %s at the same place, which is never so"
                    .formatted(deed.text(game), actor.name())));
      }
    }
  }

  /**
   * What keeps a guard out of the last level: returns the tests that never pass, and notes those
   * that no deed brings about, and the pairs that pass only apart.
   */
  private List<Formula.Test> blockers(PackedFormula guard) {
    List<Formula.Test> blockers = new ArrayList<>();
    int[] needs = guard.literals();
    for (int i = 0; i < needs.length; i++) {
      if (levels.ofLiteral(needs[i]) == Levels.NEVER) {
        blockers.add(task.literals().testOf(needs[i]));
        if (task.bringers()[needs[i]].length == 0) {
          found.add(new Obstacle(Kind.CONDITION, "no deed brings about " + text(needs[i])));
        }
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
    for (PackedFormula[] choice : guard.choices()) {
      if (Arrays.stream(choice).noneMatch(one -> levels.admits(one, levels.last()))) {
        Arrays.stream(choice).map(this::blockers).forEach(blockers::addAll);
      }
    }
    return blockers;
  }

  private String text(int literal) {
    Condition condition = task.literals().conditionOf(literal);
    return new Wording(actor.game()).of(condition);
  }
}
