package org.fsmgen.tests.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Never;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.table.Table;

/**
 * Saves every world that each version can reach, loads each into every later one, and searches all
 * that follows.
 */
final class NaiveSaves<W> {
  private static final int MOST_WORLDS = 2500;

  enum Fate {
    SAFE,
    REFUSED,
    STUCK
  }

  /** A world, and the objectives that were won or failed on the way to it. */
  private record Save<W>(W scene, Map<Integer, Ending> closed) {}

  private enum Ending {
    WON,
    FAILED
  }

  /** There are too many worlds. */
  static final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private final List<Edition<W>> versions;
  private final Game game;
  private final Edition<W> rules;
  private final List<Set<Save<W>>> saves = new ArrayList<>();
  private final Set<Save<W>> loaded;
  private boolean isRefused;

  /** The last version is the patch. */
  NaiveSaves(List<Table> tables, Function<Table, Edition<W>> edition) {
    this.versions = tables.stream().map(edition).toList();
    this.rules = versions.get(versions.size() - 1);
    this.game = rules.table().game();
    for (Edition<W> own : versions.subList(0, versions.size() - 1)) {
      Set<Save<W>> first = loadAllInto(own);
      first.add(concluded(own, own.start(), Map.of()));
      saves.add(
          explore(
                  first,
                  save ->
                      own.successors(save.scene(), false).stream()
                          .map(next -> concluded(own, next, save.closed()))
                          .toList())
              .keySet());
    }
    this.loaded = loadAllInto(rules);
  }

  Fate fateOf(int id) {
    Objective objective = game.objectives().get(id);
    if (isRefused) {
      return Fate.REFUSED;
    }
    boolean repeats = objective.isRepeatable();
    Predicate<W> meets = scene -> rules.holds(objective.condition(), scene);
    Predicate<W> ends =
        scene -> meets.test(scene) ? !repeats : rules.holds(objective.unless(), scene);
    Function<List<Boolean>, Function<W, List<W>>> onward =
        paces ->
            scene ->
                paces.stream()
                    .filter(pace -> !ends.test(scene))
                    .flatMap(pace -> rules.successors(scene, pace).stream())
                    .toList();
    Map<W, List<W>> real =
        explore(
            loaded.stream()
                .filter(save -> !save.closed().containsKey(id))
                .map(Save::scene)
                .toList(),
            onward.apply(List.of(false)));
    Map<W, List<W>> graph =
        game.hasClocks() ? explore(real.keySet(), onward.apply(List.of(false, true))) : real;
    Set<W> winnable =
        graph.keySet().stream()
            .filter(
                scene -> meets.test(scene) ? !repeats : graph.get(scene).stream().anyMatch(meets))
            .collect(Collectors.toSet());
    for (int known = -1; known < winnable.size(); ) {
      known = winnable.size();
      graph.keySet().stream()
          .filter(scene -> graph.get(scene).stream().anyMatch(winnable::contains))
          .toList()
          .forEach(winnable::add);
    }
    return real.keySet().stream()
            .filter(ends.negate())
            .anyMatch(
                scene -> !winnable.contains(scene) && !rules.holds(objective.tolerating(), scene))
        ? Fate.STUCK
        : Fate.SAFE;
  }

  Fate fateOf(Never never) {
    return explore(
                loaded.stream().map(Save::scene).toList(), scene -> rules.successors(scene, false))
            .keySet()
            .stream()
            .anyMatch(scene -> rules.holds(never.condition(), scene))
        ? Fate.STUCK
        : Fate.SAFE;
  }

  private Set<Save<W>> loadAllInto(Edition<W> own) {
    Game now = own.table().game();
    Set<Save<W>> all = new LinkedHashSet<>();
    isRefused = false;
    for (int from = 0; from < saves.size(); from++) {
      NaiveLoad names = new NaiveLoad(versions.get(from).table().game(), now);
      UnaryOperator<W> load = own.loaderOf(versions.get(from));
      for (Save<W> save : saves.get(from)) {
        W scene = load.apply(save.scene());
        isRefused |= scene == null;
        if (scene != null) {
          Map<Integer, Ending> closed = new HashMap<>();
          save.closed()
              .forEach(
                  (old, ending) -> {
                    int id = names.quest(old);
                    if (id >= 0
                        && !(ending == Ending.WON && now.objectives().get(id).isRepeatable())) {
                      closed.put(id, ending);
                    }
                  });
          all.add(concluded(own, scene, closed));
        }
      }
    }
    return all;
  }

  private Save<W> concluded(Edition<W> own, W scene, Map<Integer, Ending> before) {
    Map<Integer, Ending> closed = new HashMap<>(before);
    List<Objective> all = own.table().game().objectives();
    for (int id = 0; id < all.size(); id++) {
      if (own.holds(all.get(id).condition(), scene)) {
        if (!all.get(id).isRepeatable()) {
          closed.putIfAbsent(id, Ending.WON);
        }
      } else if (own.holds(all.get(id).unless(), scene)) {
        closed.putIfAbsent(id, Ending.FAILED);
      }
    }
    return new Save<>(scene, closed);
  }

  private static <T> Map<T, List<T>> explore(Collection<T> from, Function<T, List<T>> successors) {
    Map<T, List<T>> graph = new LinkedHashMap<>();
    for (Deque<T> queue = new ArrayDeque<>(from); !queue.isEmpty(); ) {
      T next = queue.remove();
      if (graph.size() > MOST_WORLDS) {
        throw new TooLarge();
      } else if (!graph.containsKey(next)) {
        graph.put(next, successors.apply(next));
        queue.addAll(graph.get(next));
      }
    }
    return graph;
  }
}
