package org.fsmgen.runtime.story;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.Set;
import org.fsmgen.runtime.collect.Multimaps;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.Repertoire;

/**
 * Says whose goals a change may have opened or closed, so that nobody else is asked after a deed.
 * The world itself ticks off a {@code wants}, so only standing goals are watched.
 */
final class GoalWatch {
  private final Repertoire deeds;
  private final IntObjectHashMap<IntArrayList> keepers = new IntObjectHashMap<>();

  GoalWatch(Repertoire deeds) {
    this.deeds = deeds;
  }

  void watch(Actor actor) {
    actor.goals().stream()
        .filter(Goal::isStanding)
        .flatMapToInt(goal -> deeds.readsOf(goal.condition(), actor.id()))
        .distinct()
        .forEach(variable -> Multimaps.add(keepers, variable, actor.id()));
  }

  /** Adds their ids. */
  void concerned(int variable, Set<Integer> into) {
    Variables variables = deeds.variables();
    if (variables.isOf(Sort.STATE, variable)) {
      into.add(variables.subjectOf(variable));
    } else if (variables.isOf(Sort.DONE, variable)) {
      into.add(variables.mindOf(variable).orElseThrow());
    }
    IntArrayList ids = keepers.get(variable);
    for (int at = 0; ids != null && at < ids.size(); at++) {
      into.add(ids.get(at));
    }
  }
}
