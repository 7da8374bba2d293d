package org.fsmgen.export.chart;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.fsmgen.export.chart.Chart.Edge;
import org.fsmgen.export.chart.Chart.Node;
import org.fsmgen.export.chart.Chart.Role;

/** The part of a dependency chart that a reader has unfolded: its goal, and some of its arrows. */
public final class Excerpt {
  /** What one unfolding adds to a node, which may have hundreds of arrows. */
  private static final int MOST_AT_ONCE = 8;

  /** So few steps come with their needs. */
  private static final int FEW_STEPS = 2;

  /** It leaves room to unfold single needs afterwards. */
  private static final int MOST_ARROWS_AT_ONCE = Layout.EDGE_LIMIT * 5 / 6;

  private final Sources sources;
  private final Set<Edge> arrows = new HashSet<>();
  private final Set<String> nodes = new HashSet<>();

  Excerpt(Sources sources, Collection<Edge> arrows) {
    this.sources = sources;
    nodes.add(sources.goal());
    arrows.forEach(this::add);
  }

  /**
   * What fits a window, nearest to the goal first.
   *
   * @param way the ids of the arrows that a win goes through; empty if none is known
   * @param lost the ids of the needs that a softlock puts out of reach, which are then the subject
   */
  public static Excerpt opening(Chart whole, Set<String> way, Set<String> lost) {
    return new Opening(new Sources(whole), way, lost).excerpt();
  }

  /** Adds some more of what points to a node that is shown. */
  public void unfold(String node) {
    if (!nodes.contains(node)) {
      return;
    }
    List<Edge> added = hiddenInto(node).limit(MOST_AT_ONCE).toList();
    added.forEach(this::add);
    for (Edge arrow : added) {
      Role role = sources.roleOf(arrow.from());
      if (role == Role.OR || role == Role.AND || (role == Role.STEP && added.size() <= FEW_STEPS)) {
        hiddenInto(arrow.from()).limit(MOST_AT_ONCE).toList().forEach(this::add);
      }
    }
  }

  /**
   * Adds the arrows with the wanted ids, from the goal on, for as long as the chart is readable.
   */
  public void unfoldAll(Predicate<String> wanted) {
    for (Edge arrow : sources.nearestFirst(each -> wanted.test(each.id()), Integer.MAX_VALUE)) {
      if (nodes.size() >= Charts.READABLE_NODES || arrows.size() >= MOST_ARROWS_AT_ONCE) {
        return;
      }
      add(arrow);
    }
  }

  /** Whether one more arrow would be too many to lay out. */
  public boolean isFull() {
    return arrows.size() >= Layout.EDGE_LIMIT;
  }

  /** For each node that is shown without all that points to it, how many arrows it lacks. */
  public Map<String, Integer> folded() {
    Map<String, Integer> folded = new HashMap<>();
    nodes.forEach(node -> hiddenInto(node).forEach(arrow -> folded.merge(node, 1, Integer::sum)));
    return folded;
  }

  /** Its nodes and arrows have the ids that they have in the whole. */
  public Chart chart() {
    Chart whole = sources.chart();
    List<Node> shown = whole.nodes().stream().filter(node -> nodes.contains(node.id())).toList();
    return new Chart(
        whole.kind(),
        whole.title(),
        shown,
        whole.edges().stream().filter(arrows::contains).toList());
  }

  private Stream<Edge> hiddenInto(String node) {
    return sources.into(node).stream().filter(arrow -> !arrows.contains(arrow));
  }

  private void add(Edge arrow) {
    if (!isFull() && nodes.contains(arrow.to())) {
      arrows.add(arrow);
      nodes.add(arrow.from());
    }
  }
}
