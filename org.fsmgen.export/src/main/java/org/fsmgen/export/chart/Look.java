package org.fsmgen.export.chart;

/** How a node is drawn, alike in every format. Shape tells the roles apart without colour. */
record Look(Shape shape, String fill, String ink, boolean dashed, int borders) {
  private static final String BLACK = "#1f2328";
  private static final String GREY = "#59636e";
  private static final String BLUE = "#0b5cad";
  private static final String WHITE = "#ffffff";

  /** The outline of a node. */
  enum Shape {
    SQUARE,
    ROUNDED,
    ROUND
  }

  static Look of(Chart.Role role) {
    return switch (role) {
      case START -> new Look(Shape.ROUND, BLACK, BLACK, false, 1);
      case STATE -> new Look(Shape.ROUNDED, "#f6f8fa", BLACK, false, 1);
      case FINAL_STATE -> new Look(Shape.ROUNDED, "#e6eaef", BLACK, false, 2);
      case ANY_STATE, CUT -> new Look(Shape.ROUNDED, WHITE, GREY, true, 1);
      case GOAL -> new Look(Shape.ROUNDED, "#fff1b8", "#7d5a00", false, 2);
      case STEP -> new Look(Shape.SQUARE, "#ddeeff", BLUE, false, 1);
      case NEED -> new Look(Shape.ROUNDED, "#f6f8fa", GREY, false, 1);
      case GIVEN -> new Look(Shape.ROUNDED, "#dcf7e3", "#1a7f37", false, 1);
      case MISSING -> new Look(Shape.ROUNDED, "#ffe3e0", "#c4201a", true, 1);
      case OR, AND -> new Look(Shape.ROUND, WHITE, GREY, false, 1);
    };
  }

  static String inkOf(Chart.Stroke stroke) {
    return switch (stroke) {
      case PLAIN -> BLACK;
      case EVOLVED -> BLUE;
      case FORCED -> GREY;
    };
  }
}
