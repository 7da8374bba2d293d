package org.fsmgen.export.chart;

import java.util.List;

/** A chart with a place for everything, in pixels from its top left corner. */
public record Drawing(
    Chart chart, int width, int height, List<PlacedNode> nodes, List<PlacedEdge> edges) {

  /** A rectangle by its top left corner. */
  public record Box(int x, int y, int width, int height) {}

  /** A corner of an arrow. */
  public record Point(int x, int y) {}

  /** A node, whose lines fit its box at {@link Labels#NODE_FONT}. */
  public record PlacedNode(Chart.Node node, Box box) {}

  /** An arrow from its tail to its head, and the box for its lines at {@link Labels#EDGE_FONT}. */
  public record PlacedEdge(Chart.Edge edge, List<Point> points, Box label) {}
}
