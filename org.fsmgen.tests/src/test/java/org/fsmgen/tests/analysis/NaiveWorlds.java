package org.fsmgen.tests.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Never;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.analysis.NaiveRules.Scene;

/** Wins and softlocks as the language reference defines them, by brute force over whole worlds. */
final class NaiveWorlds {
  final NaiveRules rules;

  /** The worlds of real plays, in the order of their distance from the start. */
  final Map<Scene, Map<Step, Scene>> graph = new LinkedHashMap<>();

  private final Condition goal;
  private final Condition unless;
  private final Condition tolerating;
  private final boolean repeats;
  private final boolean hasClocks;
  private final Map<Scene, Integer> distance = new HashMap<>();

  /** Those from which a real play wins; for a repeatable quest, wins again. */
  final Set<Scene> winnable;

  /** Where the steps of unhurried plays lead, from the worlds that such plays reach. */
  private final Map<Scene, Collection<Scene>> unhurried = new LinkedHashMap<>();

  private final Set<Scene> winnableUnhurried;

  NaiveWorlds(Table table, Objective objective) {
    this(NaiveRules.of(table), objective);
  }

  NaiveWorlds(NaiveRules rules, Objective objective) {
    this(
        rules,
        objective.condition(),
        objective.unless(),
        objective.tolerating(),
        objective.isRepeatable());
  }

  NaiveWorlds(Table table, Never never) {
    this(NaiveRules.of(table), never.condition(), Condition.NEVER, Condition.NEVER, false);
  }

  private NaiveWorlds(
      NaiveRules rules, Condition goal, Condition unless, Condition tolerating, boolean repeats) {
    this.rules = rules;
    this.goal = goal;
    this.unless = unless;
    this.tolerating = tolerating;
    this.repeats = repeats;
    this.hasClocks = rules.game.counters().stream().anyMatch(it -> it.kind() == Counter.Kind.CLOCK);
    explore();
    this.winnable = winnable(graph.keySet(), scene -> graph.get(scene).values());
    exploreUnhurried();
    this.winnableUnhurried = hasClocks ? winnable(unhurried.keySet(), unhurried::get) : winnable;
  }

  private Set<Scene> winnable(Set<Scene> scenes, Function<Scene, Collection<Scene>> successors) {
    Set<Scene> found = new HashSet<>();
    List<Scene> farthestFirst = new ArrayList<>(scenes);
    Collections.reverse(farthestFirst);
    for (int before = -1; found.size() > before; ) {
      before = found.size();
      for (Scene scene : farthestFirst) {
        if (isWon(scene)
            || successors.apply(scene).stream()
                .anyMatch(next -> found.contains(next) || isWinning(scene, next))) {
          found.add(scene);
        }
      }
    }
    return found;
  }

  /** The length of a shortest win, or -1. */
  int shortestWin() {
    int beforeTheLastStep =
        nearest(scene -> graph.get(scene).values().stream().anyMatch(it -> isWinning(scene, it)));
    return isWon(rules.start()) ? 0 : beforeTheLastStep < 0 ? -1 : beforeTheLastStep + 1;
  }

  /** The length of a shortest play into a softlock, or -1. */
  int shortestSoftlock() {
    return nearest(this::isSoftlock);
  }

  boolean winsWithout(List<Integer> actions) {
    return winsAvoiding(step -> actions.contains(step.get(Step.Part.ACTION).orElse(-1)));
  }

  boolean winsAvoiding(Predicate<Step> avoided) {
    Set<Scene> reached = new HashSet<>(List.of(rules.start()));
    for (int before = 0; reached.size() > before; ) {
      before = reached.size();
      graph.forEach(
          (scene, steps) ->
              steps.forEach(
                  (step, next) -> {
                    if (reached.contains(scene) && !avoided.test(step)) {
                      reached.add(next);
                    }
                  }));
    }
    return isWon(rules.start())
        || reached.stream()
            .anyMatch(
                scene ->
                    graph.get(scene).entrySet().stream()
                        .anyMatch(
                            it -> !avoided.test(it.getKey()) && isWinning(scene, it.getValue())));
  }

  /** Whether the play wins with its last step, or has none and needs none. */
  boolean wins(List<? extends Step> play) {
    Scene end = after(play);
    return end != null
        && (play.isEmpty() ? isWon(end) : isWinning(after(play.subList(0, play.size() - 1)), end));
  }

  /** Whether the steps win from that world, if the clocks stand still in some of them. */
  boolean winsUnhurried(Scene from, List<? extends Step> steps) {
    Set<List<Scene>> lastSteps = Set.of(List.of(from, from));
    for (Step step : steps) {
      Set<List<Scene>> further = new HashSet<>();
      for (List<Scene> last : lastSteps) {
        for (NaiveRules pace : List.of(rules, rules.unhurried())) {
          Scene next = hasEnded(last.get(1)) ? null : pace.take(last.get(1), step);
          Stream.ofNullable(next).forEach(it -> further.add(List.of(last.get(1), it)));
        }
      }
      lastSteps = further;
    }
    return lastSteps.stream().anyMatch(last -> isWinning(last.get(0), last.get(1)));
  }

  boolean softlocks(List<? extends Step> play) {
    Scene end = after(play);
    return end != null && isSoftlock(end);
  }

  /** No world is, for a repeatable quest: only steps win it. */
  boolean isWon(Scene scene) {
    return !repeats && meets(scene);
  }

  /** Whether a step between these worlds wins. */
  boolean isWinning(Scene before, Scene after) {
    return meets(after) && !meets(before);
  }

  boolean hasEnded(Scene scene) {
    return meets(scene) ? !repeats : rules.holds(unless, scene, Player.ID);
  }

  private boolean meets(Scene scene) {
    return rules.holds(goal, scene, Player.ID);
  }

  private int nearest(Predicate<Scene> wanted) {
    return graph.keySet().stream().filter(wanted).findFirst().map(distance::get).orElse(-1);
  }

  Scene after(List<? extends Step> play) {
    Scene scene = rules.start();
    for (Step step : play) {
      scene = scene == null ? null : graph.get(scene).get(step);
    }
    return scene;
  }

  boolean isTolerated(Scene scene) {
    return rules.holds(tolerating, scene, Player.ID);
  }

  boolean isSoftlock(Scene scene) {
    return winnable.contains(rules.start())
        && !hasEnded(scene)
        && !winnableUnhurried.contains(scene)
        && !isTolerated(scene);
  }

  boolean isLate(Scene scene) {
    return winnableUnhurried.contains(scene) && !winnable.contains(scene);
  }

  private void exploreUnhurried() {
    NaiveRules still = rules.unhurried();
    for (Deque<Scene> queue = new ArrayDeque<>(hasClocks ? graph.keySet() : Set.of());
        !queue.isEmpty(); ) {
      Scene scene = queue.remove();
      if (!unhurried.containsKey(scene)) {
        Set<Scene> next = new LinkedHashSet<>();
        if (!hasEnded(scene)) {
          next.addAll(rules.successors(scene).values());
          next.addAll(still.successors(scene).values());
        }
        unhurried.put(scene, next);
        queue.addAll(next);
      }
    }
  }

  private void explore() {
    Deque<Scene> queue = new ArrayDeque<>(List.of(rules.start()));
    distance.put(rules.start(), 0);
    while (!queue.isEmpty()) {
      Scene scene = queue.remove();
      graph.put(scene, hasEnded(scene) ? Map.of() : rules.successors(scene));
      for (Scene next : graph.get(scene).values()) {
        if (distance.putIfAbsent(next, distance.get(scene) + 1) == null) {
          queue.add(next);
        }
      }
    }
  }

  /** For each step that is a trap, the length of a shortest play that ends in it. */
  Map<Step, Integer> traps() {
    Map<Step, Integer> traps = new HashMap<>();
    graph.forEach(
        (scene, steps) ->
            steps.forEach(
                (step, next) -> {
                  if (winnableUnhurried.contains(scene) && isSoftlock(next)) {
                    traps.putIfAbsent(step, distance.get(scene) + 1);
                  }
                }));
    return traps;
  }

  /** The worlds that plays from one reach, without going on from any that is avoided. */
  Set<Scene> reachedFrom(Scene from, Predicate<Scene> avoided) {
    Set<Scene> reached = new HashSet<>(List.of(from));
    for (Deque<Scene> queue = new ArrayDeque<>(reached); !queue.isEmpty(); ) {
      Scene scene = queue.remove();
      if (!avoided.test(scene)) {
        graph.get(scene).values().stream().filter(reached::add).forEach(queue::add);
      }
    }
    return reached;
  }
}
