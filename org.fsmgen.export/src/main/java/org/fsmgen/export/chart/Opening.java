package org.fsmgen.export.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.export.chart.Chart.Edge;
import org.fsmgen.export.chart.Chart.Role;

/**
 * Chooses the excerpt that a chart opens on: the largest of a few that is narrow enough to read.
 */
final class Opening {
  /** In pixels. Half of a laptop's screen shows this much at a size that can be read. */
  static final int WIDEST = 800;

  /** A chart with more arrows is not worth trying whole. */
  private static final int SMALL = 40;

  private static final int ALTERNATIVES_TO_ONE = 2;

  /** How many arrows there are at most into one node, and in all. */
  private record Size(int breadth, int arrows) {}

  private static final List<Size> SIZES =
      List.of(
          new Size(6, 56),
          new Size(4, 40),
          new Size(3, 30),
          new Size(3, 20),
          new Size(2, 22),
          new Size(2, 14),
          new Size(1, 12));

  private final Sources sources;
  private final Set<String> way;
  private final List<String> lost;

  Opening(Sources sources, Set<String> way, Set<String> lost) {
    this.sources = sources;
    this.way = way;
    this.lost =
        sources.chart().nodes().stream().map(Chart.Node::id).filter(lost::contains).toList();
  }

  Excerpt excerpt() {
    Excerpt excerpt = new Excerpt(sources, sources.nearestFirst(arrow -> true, Integer.MAX_VALUE));
    if (sources.chart().edges().size() <= SMALL && isNarrow(excerpt)) {
      return excerpt;
    }
    for (Size size : SIZES) {
      excerpt = new Excerpt(sources, lost.isEmpty() ? toTheWin(size) : toTheLoss(size.breadth()));
      if (isNarrow(excerpt)) {
        break;
      }
    }
    return excerpt;
  }

  private static boolean isNarrow(Excerpt excerpt) {
    return Layout.of(excerpt.chart()).width() <= WIDEST;
  }

  /** The end of the way, and other steps for the needs that are nearest to the goal. */
  private List<Edge> toTheWin(Size size) {
    List<Edge> arrows =
        sources.nearestFirst(this::isFollowed, size.breadth()).stream()
            .limit(size.arrows())
            .toList();
    Stream<Edge> alternatives =
        arrows.stream()
            .map(Edge::from)
            .distinct()
            .filter(node -> sources.roleOf(node) == Role.NEED || sources.roleOf(node) == Role.OR)
            .filter(node -> arrows.stream().anyMatch(arrow -> arrow.to().equals(node)))
            .flatMap(
                node ->
                    sources.into(node).stream()
                        .filter(arrow -> !isFollowed(arrow))
                        .limit(ALTERNATIVES_TO_ONE));
    return Stream.concat(arrows.stream(), alternatives.limit(size.breadth())).toList();
  }

  /** Without a way, the needs that no play meets are the answer, wherever there are some. */
  private boolean isFollowed(Edge arrow) {
    if (!way.isEmpty()) {
      return way.contains(arrow.id());
    }
    return isMissing(arrow) || sources.into(arrow.to()).stream().noneMatch(this::isMissing);
  }

  private boolean isMissing(Edge arrow) {
    return sources.roleOf(arrow.from()) == Role.MISSING;
  }

  /**
   * From the goal to each lost need, by the win if it can, and the steps that would have met it.
   */
  private List<Edge> toTheLoss(int breadth) {
    List<Edge> arrows = new ArrayList<>();
    for (String need : lost.subList(0, Math.min(lost.size(), (breadth + 1) / 2))) {
      List<Edge> path = sources.pathTo(need, arrow -> way.contains(arrow.id()));
      arrows.addAll(path.isEmpty() ? sources.pathTo(need, arrow -> true) : path);
      // An arrow from these would close a circle, and the goal would no longer come last.
      Set<String> later = arrows.stream().map(Edge::to).collect(Collectors.toSet());
      for (Edge step : sources.into(need).stream().limit(breadth).toList()) {
        arrows.add(step);
        sources.into(step.from()).stream()
            .filter(it -> !later.contains(it.from()))
            .limit(breadth - 1L)
            .forEach(arrows::add);
      }
    }
    return arrows;
  }
}
