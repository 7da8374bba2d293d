package org.fsmgen.tests.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.analysis.NaiveRules.Scene;

/** The definitions of the language reference, by brute force over whole worlds. */
final class NaiveAnalyser {
  private final Table table;
  private final NaiveRules rules;
  private final Condition goal;
  private final Condition unless;
  private final Condition tolerating;
  private final Map<Scene, Map<Step, Scene>> graph = new LinkedHashMap<>();
  private final Map<Scene, Integer> distance = new HashMap<>();

  /** For each scene, the sorted step lists that win from it with nothing to spare. */
  private final Map<Scene, List<List<Step>>> waysFrom = new HashMap<>();

  NaiveAnalyser(Table table, Condition goal, Condition unless, Condition tolerating) {
    this.table = table;
    this.rules = new NaiveRules(table, -1);
    this.goal = goal;
    this.unless = unless;
    this.tolerating = tolerating;
    explore();
    findWays();
  }

  Set<List<Step>> ways() {
    return Set.copyOf(waysFrom.get(rules.start()));
  }

  /** The length of a shortest play into a softlock, or -1. */
  int shortestSoftlock() {
    return graph.keySet().stream()
        .filter(this::isSoftlock)
        .mapToInt(distance::get)
        .min()
        .orElse(-1);
  }

  boolean wins(List<? extends Step> play) {
    Scene end = after(play);
    return end != null && holds(goal, end);
  }

  boolean softlocks(List<? extends Step> play) {
    Scene end = after(play);
    return end != null && isSoftlock(end);
  }

  List<Integer> factsUsedBy(List<Step> way) {
    return IntStream.range(0, table.game().facts().size())
        .filter(
            fact -> {
              NaiveRules ignorant = new NaiveRules(table, fact);
              return !winsInSomeOrder(ignorant, ignorant.start(), way, new HashSet<>());
            })
        .boxed()
        .toList();
  }

  private boolean winsInSomeOrder(NaiveRules by, Scene scene, List<Step> left, Set<Object> tried) {
    if (hasEnded(scene) || !tried.add(List.of(scene, left))) {
      return holds(goal, scene);
    }
    for (Step step : left) {
      Scene next = by.take(scene, step);
      List<Step> rest = new ArrayList<>(left);
      rest.remove(step);
      if (next != null && winsInSomeOrder(by, next, rest, tried)) {
        return true;
      }
    }
    return false;
  }

  private Scene after(List<? extends Step> play) {
    Scene scene = rules.start();
    for (Step step : play) {
      scene = scene == null ? null : graph.get(scene).get(step);
    }
    return scene;
  }

  private boolean isSoftlock(Scene scene) {
    return !ways().isEmpty()
        && !hasEnded(scene)
        && waysFrom.get(scene).isEmpty()
        && !holds(tolerating, scene);
  }

  private void explore() {
    Deque<Scene> queue = new ArrayDeque<>(List.of(rules.start()));
    distance.put(rules.start(), 0);
    while (!queue.isEmpty()) {
      Scene scene = queue.remove();
      graph.put(scene, hasEnded(scene) ? Map.of() : rules.successors(scene));
      waysFrom.put(scene, new ArrayList<>(holds(goal, scene) ? List.of(List.of()) : List.of()));
      for (Scene next : graph.get(scene).values()) {
        if (distance.putIfAbsent(next, distance.get(scene) + 1) == null) {
          queue.add(next);
        }
      }
    }
  }

  private void findWays() {
    List<Scene> farthestFirst = new ArrayList<>(graph.keySet());
    Collections.reverse(farthestFirst);
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Scene scene : farthestFirst) {
        List<List<Step>> known = waysFrom.get(scene);
        for (Map.Entry<Step, Scene> edge : graph.get(scene).entrySet()) {
          for (List<Step> rest : List.copyOf(waysFrom.get(edge.getValue()))) {
            List<Step> way =
                Stream.concat(rest.stream(), Stream.of(edge.getKey())).sorted().toList();
            if (known.stream().noneMatch(other -> isPartOf(other, way))) {
              known.removeIf(other -> isPartOf(way, other));
              changed |= known.add(way);
            }
          }
        }
      }
    }
  }

  private static boolean isPartOf(List<Step> part, List<Step> whole) {
    List<Step> left = new ArrayList<>(whole);
    return part.stream().allMatch(left::remove);
  }

  private boolean hasEnded(Scene scene) {
    return holds(goal, scene) || holds(unless, scene);
  }

  private boolean holds(Condition condition, Scene scene) {
    return rules.holds(condition, scene, Player.ID);
  }
}
