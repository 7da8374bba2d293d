package org.fsmgen.runtime.story;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;

/**
 * A goal that is pursued and undone for ever.
 *
 * @param deeds the ids of those that are done for it again and again
 */
public record LoopingGoal(int agent, Goal goal, List<Integer> deeds) {
  /** By agent, and then in the order of its goals. */
  static List<LoopingGoal> of(Collection<Attempt> attempts, Game game) {
    Map<List<Integer>, List<Integer>> deeds = new LinkedHashMap<>();
    attempts.stream()
        .distinct()
        .sorted(Comparator.comparingInt(Attempt::agent).thenComparingInt(Attempt::goal))
        .forEach(
            it ->
                deeds
                    .computeIfAbsent(List.of(it.agent(), it.goal()), key -> new ArrayList<>())
                    .add(it.deed()));
    List<LoopingGoal> goals = new ArrayList<>();
    deeds.forEach(
        (key, ids) ->
            goals.add(
                new LoopingGoal(
                    key.get(0),
                    game.personaOf(key.get(0)).goals().get(key.get(1)),
                    List.copyOf(ids))));
    return List.copyOf(goals);
  }
}
