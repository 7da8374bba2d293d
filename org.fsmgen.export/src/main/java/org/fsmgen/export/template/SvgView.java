package org.fsmgen.export.template;

import java.util.List;

/** A chart that has been laid out, in whole pixels. */
public record SvgView(
    String title,
    String legend,
    int width,
    int height,
    int top,
    List<String> inks,
    List<Node> nodes,
    List<Edge> edges) {

  /** One node, whose frames lie within each other. */
  public record Node(
      String id, List<Frame> frames, String fill, String ink, boolean dashed, List<Line> lines) {}

  /** A rounded rectangle. */
  public record Frame(int x, int y, int width, int height, int radius) {}

  /** One arrow. Its head is the one made for the ink with that place in {@code inks}. */
  public record Edge(
      String id, String points, String ink, int head, boolean dashed, List<Line> lines) {}

  /** A line of text, centred on x, with its baseline at y. */
  public record Line(int x, int y, String text) {}
}
