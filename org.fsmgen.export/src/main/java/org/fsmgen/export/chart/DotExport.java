package org.fsmgen.export.chart;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.fsmgen.export.template.DotTemplate;
import org.fsmgen.export.template.DotView;
import org.fsmgen.export.template.Text;

/** Whole charts, however large, for Graphviz to lay out. */
public final class DotExport extends ChartExport {
  private static final int CROWD = 200;

  public DotExport() {
    super(".dot");
  }

  @Override
  Chart dependencies(Charts charts, int objective) {
    return charts.dependencies(objective, Integer.MAX_VALUE);
  }

  @Override
  String draw(Chart chart) {
    return Text.of(
        DotTemplate.render(
            new DotView(
                quote(titleOf(chart)),
                chart.kind() == Chart.Kind.STATE_MACHINE ? "LR" : "TB",
                chart.edges().size() > CROWD,
                chart.nodes().stream().map(DotExport::node).toList(),
                chart.edges().stream().map(DotExport::edge).toList())));
  }

  private static DotView.Node node(Chart.Node node) {
    Look look = Look.of(node.role());
    String style =
        "filled"
            + (look.shape() == Look.Shape.ROUNDED ? ",rounded" : "")
            + (look.dashed() ? ",dashed" : "");
    String round = node.lines().isEmpty() ? "point" : "ellipse";
    return new DotView.Node(
        quote(node.id()),
        quote(node.lines()),
        look.shape() == Look.Shape.ROUND ? round : "box",
        style,
        look.fill(),
        look.ink(),
        look.borders());
  }

  private static DotView.Edge edge(Chart.Edge edge) {
    return new DotView.Edge(
        quote(edge.from()),
        quote(edge.to()),
        quote(edge.lines()),
        edge.stroke() == Chart.Stroke.FORCED ? "dashed" : "solid",
        Look.inkOf(edge.stroke()));
  }

  private static String quote(String text) {
    return quote(List.of(text));
  }

  /** Graphviz reads backslash sequences and HTML entities in any label. */
  private static String quote(List<String> lines) {
    return lines.stream()
        .map(line -> line.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;"))
        .collect(joining("\\n", "\"", "\""));
  }
}
