package org.fsmgen.export.chart;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.fsmgen.export.chart.Chart.Edge;
import org.fsmgen.export.chart.Chart.Role;

/** A dependency chart, walked against its arrows from the goal. */
final class Sources {
  private final Chart chart;
  private final String goal;
  private final Map<String, Role> roles = new HashMap<>();
  private final Map<String, List<Edge>> into;

  Sources(Chart chart) {
    this.chart = chart;
    this.goal =
        chart.nodes().stream()
            .filter(node -> node.role() == Role.GOAL)
            .findFirst()
            .orElseThrow()
            .id();
    chart.nodes().forEach(node -> roles.put(node.id(), node.role()));
    // What stands for things that were left out says least, so it is the last to be shown.
    this.into =
        chart.edges().stream()
            .sorted(Comparator.comparing(arrow -> roles.get(arrow.from()) == Role.CUT))
            .collect(Collectors.groupingBy(Edge::to));
  }

  Chart chart() {
    return chart;
  }

  String goal() {
    return goal;
  }

  Role roleOf(String node) {
    return Objects.requireNonNull(roles.get(node));
  }

  List<Edge> into(String node) {
    return into.getOrDefault(node, List.of());
  }

  /** The arrows that are followed, breadth first, with at most so many into each node. */
  List<Edge> nearestFirst(Predicate<Edge> followed, int breadth) {
    List<Edge> found = new ArrayList<>();
    Set<String> seen = new HashSet<>(Set.of(goal));
    Deque<String> open = new ArrayDeque<>(seen);
    while (!open.isEmpty()) {
      for (Edge arrow : into(open.remove()).stream().filter(followed).limit(breadth).toList()) {
        found.add(arrow);
        if (seen.add(arrow.from())) {
          open.add(arrow.from());
        }
      }
    }
    return found;
  }

  /** The fewest followed arrows that tie the node to the goal, from the goal on; or none. */
  List<Edge> pathTo(String node, Predicate<Edge> followed) {
    Map<String, Edge> onward = new HashMap<>();
    nearestFirst(followed, Integer.MAX_VALUE).forEach(it -> onward.putIfAbsent(it.from(), it));
    Deque<Edge> path = new ArrayDeque<>();
    for (Edge arrow = onward.get(node); arrow != null; arrow = onward.get(arrow.to())) {
      path.push(arrow);
    }
    return List.copyOf(path);
  }
}
