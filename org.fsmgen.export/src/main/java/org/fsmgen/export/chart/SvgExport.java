package org.fsmgen.export.chart;

import static com.google.common.xml.XmlEscapers.xmlContentEscaper;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.chart.Drawing.Box;
import org.fsmgen.export.template.SvgTemplate;
import org.fsmgen.export.template.SvgView;
import org.fsmgen.export.template.Text;

/** Charts as pictures. */
public final class SvgExport extends ChartExport {
  private static final int HEADING_HEIGHT = 48;
  private static final int HEADING_MARGINS = 32;
  private static final int BOLD_TITLE_FONT = 17;
  private static final int BORDER_GAP = 3;

  public SvgExport() {
    super(".svg");
  }

  @Override
  Chart dependencies(Charts charts, int objective) {
    return charts.drawableDependencies(objective);
  }

  @Override
  String draw(Chart chart) throws ExportException {
    String title = titleOf(chart);
    if (!Layout.fits(chart)) {
      throw new ExportException(
          ExportException.Kind.LIMIT,
          "the chart '%s' has %s arrows, and a picture holds %s; export it to dot"
              .formatted(title, chart.edges().size(), Layout.EDGE_LIMIT));
    }
    Drawing drawing = Layout.of(chart);
    String legend = legend(chart);
    int heading =
        Math.max(
            Labels.width(List.of(title), BOLD_TITLE_FONT),
            Labels.width(List.of(legend), Labels.EDGE_FONT));
    return Text.of(
        SvgTemplate.render(
            new SvgView(
                xmlContentEscaper().escape(title),
                legend,
                Math.max(drawing.width(), heading + HEADING_MARGINS),
                drawing.height() + HEADING_HEIGHT,
                HEADING_HEIGHT,
                Arrays.stream(Chart.Stroke.values()).map(Look::inkOf).toList(),
                drawing.nodes().stream().map(SvgExport::node).toList(),
                drawing.edges().stream().map(SvgExport::edge).toList())));
  }

  private static String legend(Chart chart) {
    if (chart.kind() == Chart.Kind.STATE_MACHINE) {
      boolean evolved = chart.edges().stream().anyMatch(it -> it.stroke() == Chart.Stroke.EVOLVED);
      return evolved ? "Blue arrows have rows that the table chose." : "";
    }
    return "A step (blue) needs all that points to it; one step is enough for a need."
        + (has(chart, Chart.Role.GIVEN) ? " Green holds at the start." : "")
        + (has(chart, Chart.Role.MISSING) ? " Red never holds." : "");
  }

  private static boolean has(Chart chart, Chart.Role role) {
    return chart.nodes().stream().anyMatch(node -> node.role() == role);
  }

  private static SvgView.Node node(Drawing.PlacedNode placed) {
    Look look = Look.of(placed.node().role());
    Box box = placed.box();
    int radius =
        switch (look.shape()) {
          case SQUARE -> 0;
          case ROUNDED -> 10;
          case ROUND -> box.height() / 2;
        };
    List<SvgView.Frame> frames = new ArrayList<>();
    for (int in = 0; in < look.borders() * BORDER_GAP; in += BORDER_GAP) {
      frames.add(
          new SvgView.Frame(
              box.x() + in,
              box.y() + in,
              box.width() - 2 * in,
              box.height() - 2 * in,
              radius - in));
    }
    List<SvgView.Line> lines = centred(placed.node().lines(), box, Labels.NODE_FONT);
    return new SvgView.Node(
        placed.node().id(), frames, look.fill(), look.ink(), look.dashed(), lines);
  }

  private static SvgView.Edge edge(Drawing.PlacedEdge placed) {
    Chart.Edge edge = placed.edge();
    return new SvgView.Edge(
        edge.id(),
        placed.points().stream().map(point -> point.x() + "," + point.y()).collect(joining(" ")),
        Look.inkOf(edge.stroke()),
        edge.stroke().ordinal(),
        edge.stroke() == Chart.Stroke.FORCED,
        centred(edge.lines(), placed.label(), Labels.EDGE_FONT));
  }

  private static List<SvgView.Line> centred(List<String> texts, Box box, int font) {
    int height = Labels.lineHeight(font);
    int baseline = box.y() + (box.height() - texts.size() * height) / 2 + font - 1;
    List<SvgView.Line> lines = new ArrayList<>();
    for (String text : texts) {
      int y = baseline + lines.size() * height;
      lines.add(new SvgView.Line(box.x() + box.width() / 2, y, xmlContentEscaper().escape(text)));
    }
    return lines;
  }
}
