package org.fsmgen.export.chart;

import java.util.List;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.variable.Formula;
import org.jspecify.annotations.Nullable;

/** Nodes and arrows. Ids are ASCII; titles and lines are plain text, which a drawer must escape. */
public record Chart(Kind kind, String title, List<Node> nodes, List<Edge> edges) {
  public Chart {
    nodes = List.copyOf(nodes);
    edges = List.copyOf(edges);
  }

  /** What a chart shows. */
  public enum Kind {
    STATE_MACHINE,
    DEPENDENCIES
  }

  /** What a node stands for. */
  public enum Role {
    /** The dot that points to an agent's first state. */
    START,
    /** Its id is {@code state-N}, with the state's id. */
    STATE,
    FINAL_STATE,
    /** Where the arrows of {@code becomes} start. */
    ANY_STATE,
    GOAL,
    /** It needs all that points to it. */
    STEP,
    /** Any step that points to it can bring it about. */
    NEED,
    /** A need that is met at the start. */
    GIVEN,
    /** A need that no play meets. */
    MISSING,
    /** A need whose steps were left out, to keep the chart within its size. */
    CUT,
    OR,
    AND
  }

  /** What an arrow stands for. */
  public enum Stroke {
    PLAIN,
    /** The table chose one of its rows. */
    EVOLVED,
    /** A {@code becomes}. */
    FORCED
  }

  /**
   * One node.
   *
   * @param label for a step or an event, which one
   * @param test for a need, what to ask of a world
   */
  public record Node(
      String id,
      Role role,
      List<String> lines,
      @Nullable Label label,
      Formula.@Nullable Test test) {
    Node(String id, Role role, List<String> lines) {
      this(id, role, lines, null, null);
    }
  }

  /**
   * One arrow.
   *
   * @param rows in a state machine, the numbers of the rows that it stands for
   */
  public record Edge(
      String id, String from, String to, Stroke stroke, List<String> lines, List<Integer> rows) {
    public Edge saying(String text) {
      return new Edge(id, from, to, stroke, Labels.wrap(text), rows);
    }
  }
}
