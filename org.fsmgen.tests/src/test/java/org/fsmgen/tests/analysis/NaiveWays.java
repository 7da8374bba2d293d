package org.fsmgen.tests.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.analysis.NaiveRules.Scene;

/** Ways and use as the language reference defines them, by brute force over whole worlds. */
final class NaiveWays {
  private final Table table;
  private final NaiveWorlds worlds;

  /** For each scene, the sorted step lists that win from it with nothing to spare. */
  private final Map<Scene, List<List<Step>>> waysFrom = new HashMap<>();

  NaiveWays(Table table, NaiveWorlds worlds) {
    this.table = table;
    this.worlds = worlds;
    worlds
        .graph
        .keySet()
        .forEach(
            scene ->
                waysFrom.put(
                    scene, new ArrayList<>(worlds.isWon(scene) ? List.of(List.of()) : List.of())));
    findWays();
  }

  Set<List<Step>> ways() {
    return Set.copyOf(waysFrom.get(worlds.rules.start()));
  }

  List<Integer> factsUsedBy(List<Step> play) {
    List<Step> way = play.stream().map(Step::undrawn).toList();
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
    if (worlds.hasEnded(scene) || !tried.add(List.of(scene, left))) {
      return worlds.isWon(scene);
    }
    for (Map.Entry<Step, Scene> edge : by.successors(scene).entrySet()) {
      Scene next = edge.getValue();
      List<Step> rest = new ArrayList<>(left);
      if (rest.remove(edge.getKey().undrawn())
          && (worlds.isWinning(scene, next) || winsInSomeOrder(by, next, rest, tried))) {
        return true;
      }
    }
    return false;
  }

  private void findWays() {
    List<Scene> farthestFirst = new ArrayList<>(worlds.graph.keySet());
    Collections.reverse(farthestFirst);
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Scene scene : farthestFirst) {
        List<List<Step>> known = waysFrom.get(scene);
        for (Map.Entry<Step, Scene> edge : worlds.graph.get(scene).entrySet()) {
          List<List<Step>> rests =
              worlds.isWinning(scene, edge.getValue())
                  ? List.of(List.of())
                  : List.copyOf(waysFrom.get(edge.getValue()));
          for (List<Step> rest : rests) {
            List<Step> way =
                Stream.concat(rest.stream(), Stream.of(edge.getKey().undrawn())).sorted().toList();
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
}
