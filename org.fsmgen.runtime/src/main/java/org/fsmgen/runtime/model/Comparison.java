package org.fsmgen.runtime.model;

/** How a counter is compared with a number. */
public enum Comparison {
  LESS("<"),
  AT_MOST("<="),
  EQUAL("=="),
  UNEQUAL("!="),
  AT_LEAST(">="),
  GREATER(">");

  private final String symbol;

  Comparison(String symbol) {
    this.symbol = symbol;
  }

  public String symbol() {
    return symbol;
  }

  public boolean holds(int left, int right) {
    return switch (this) {
      case LESS -> left < right;
      case AT_MOST -> left <= right;
      case EQUAL -> left == right;
      case UNEQUAL -> left != right;
      case AT_LEAST -> left >= right;
      case GREATER -> left > right;
    };
  }
}
