package org.fsmgen.export.chart;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkShape;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import org.fsmgen.export.chart.Drawing.Box;
import org.fsmgen.export.chart.Drawing.PlacedEdge;
import org.fsmgen.export.chart.Drawing.PlacedNode;
import org.fsmgen.export.chart.Drawing.Point;

/** Lays a chart out in layers, by ELK. The same chart gives the same drawing. */
public final class Layout {
  /** Past this many arrows, a layout takes minutes and nobody could follow it. */
  public static final int EDGE_LIMIT = 600;

  private static final int DOT_SIZE = 12;
  private static final int PADDING = 12;

  static {
    // Teaches ELK to copy the default values of its options.
    LayoutMetaDataService.getInstance();
  }

  private Layout() {}

  public static boolean fits(Chart chart) {
    return chart.edges().size() <= EDGE_LIMIT;
  }

  /** Lays out a chart that {@link #fits}. */
  public static Drawing of(Chart chart) {
    ElkNode graph = graphFor(chart.kind());
    Map<String, ElkNode> nodes = new HashMap<>();
    chart.nodes().forEach(node -> nodes.put(node.id(), add(node, graph)));
    List<ElkEdge> edges = chart.edges().stream().map(edge -> add(edge, nodes)).toList();
    new LayeredLayoutProvider().layout(graph, new NullElkProgressMonitor());

    List<PlacedNode> placedNodes =
        chart.nodes().stream()
            .map(node -> new PlacedNode(node, box(requireNonNull(nodes.get(node.id())))))
            .toList();
    List<PlacedEdge> placedEdges = new ArrayList<>();
    for (ElkEdge edge : edges) {
      Box label = edge.getLabels().isEmpty() ? new Box(0, 0, 0, 0) : box(edge.getLabels().get(0));
      placedEdges.add(new PlacedEdge(chart.edges().get(placedEdges.size()), points(edge), label));
    }
    return new Drawing(
        chart, round(graph.getWidth()), round(graph.getHeight()), placedNodes, placedEdges);
  }

  private static ElkNode graphFor(Chart.Kind kind) {
    boolean machine = kind == Chart.Kind.STATE_MACHINE;
    ElkNode graph = ElkGraphUtil.createGraph();
    graph.setProperty(LayeredOptions.DIRECTION, machine ? Direction.RIGHT : Direction.DOWN);
    graph.setProperty(LayeredOptions.PADDING, new ElkPadding(16));
    graph.setProperty(LayeredOptions.SPACING_NODE_NODE, 24.0);
    graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, machine ? 20.0 : 28.0);
    graph.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 14.0);
    graph.setProperty(LayeredOptions.SPACING_NODE_SELF_LOOP, 16.0);
    graph.setProperty(LayeredOptions.SPACING_EDGE_LABEL, 3.0);
    graph.setProperty(
        LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT,
        machine ? FixedAlignment.NONE : FixedAlignment.BALANCED);
    if (machine) {
      // Keeps the first state at the left, whatever leads back to it.
      graph.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST);
    }
    return graph;
  }

  private static ElkNode add(Chart.Node node, ElkNode graph) {
    ElkNode shape = ElkGraphUtil.createNode(graph);
    if (node.role() == Chart.Role.START) {
      shape.setDimensions(DOT_SIZE, DOT_SIZE);
    } else {
      int margin =
          node.role() == Chart.Role.STATE || node.role() == Chart.Role.FINAL_STATE
              ? 2 * PADDING
              : PADDING;
      shape.setDimensions(
          Labels.width(node.lines(), Labels.NODE_FONT) + 2 * PADDING,
          node.lines().size() * Labels.lineHeight(Labels.NODE_FONT) + margin);
    }
    return shape;
  }

  private static ElkEdge add(Chart.Edge edge, Map<String, ElkNode> nodes) {
    ElkEdge line = ElkGraphUtil.createSimpleEdge(nodes.get(edge.from()), nodes.get(edge.to()));
    if (!edge.lines().isEmpty()) {
      ElkGraphUtil.createLabel(edge.id(), line)
          .setDimensions(
              Labels.width(edge.lines(), Labels.EDGE_FONT),
              edge.lines().size() * Labels.lineHeight(Labels.EDGE_FONT));
    }
    return line;
  }

  private static List<Point> points(ElkEdge edge) {
    ElkEdgeSection section = edge.getSections().get(0);
    List<Point> points = new ArrayList<>();
    points.add(new Point(round(section.getStartX()), round(section.getStartY())));
    section
        .getBendPoints()
        .forEach(bend -> points.add(new Point(round(bend.getX()), round(bend.getY()))));
    points.add(new Point(round(section.getEndX()), round(section.getEndY())));
    return points;
  }

  private static Box box(ElkShape shape) {
    return new Box(
        round(shape.getX()),
        round(shape.getY()),
        round(shape.getWidth()),
        round(shape.getHeight()));
  }

  private static int round(double pixels) {
    return (int) Math.round(pixels);
  }
}
