package org.fsmgen.export.template;

import java.util.List;

/**
 * A chart for Graphviz. Titles, ids and labels come with their quotes.
 *
 * @param crowded whether a careful layout would take minutes
 */
public record DotView(
    String title, String direction, boolean crowded, List<Node> nodes, List<Edge> edges) {
  /** One node. */
  public record Node(
      String id, String label, String shape, String style, String fill, String ink, int borders) {}

  /** One arrow. */
  public record Edge(String from, String to, String label, String style, String ink) {}
}
