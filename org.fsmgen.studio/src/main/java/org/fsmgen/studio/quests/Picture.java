package org.fsmgen.studio.quests;

import java.util.List;
import org.fsmgen.export.chart.Chart;
import org.fsmgen.export.chart.Drawing;
import org.fsmgen.export.chart.Layout;
import org.fsmgen.runtime.model.Keywords;

/** A chart with a place for everything. */
record Picture(int width, int height, List<Shape> nodes, List<Arrow> edges) {
  record Shape(String id, String role, List<String> lines, Drawing.Box box) {}

  record Arrow(
      String id,
      String from,
      String to,
      String stroke,
      List<String> lines,
      List<Drawing.Point> points,
      Drawing.Box label) {}

  static Picture of(Chart chart) {
    Drawing drawing = Layout.of(chart);
    return new Picture(
        drawing.width(),
        drawing.height(),
        drawing.nodes().stream().map(Picture::shape).toList(),
        drawing.edges().stream().map(Picture::arrow).toList());
  }

  private static Shape shape(Drawing.PlacedNode placed) {
    Chart.Node node = placed.node();
    return new Shape(node.id(), Keywords.of(node.role()), node.lines(), placed.box());
  }

  private static Arrow arrow(Drawing.PlacedEdge placed) {
    Chart.Edge edge = placed.edge();
    return new Arrow(
        edge.id(),
        edge.from(),
        edge.to(),
        Keywords.of(edge.stroke()),
        edge.lines(),
        placed.points(),
        placed.label());
  }
}
