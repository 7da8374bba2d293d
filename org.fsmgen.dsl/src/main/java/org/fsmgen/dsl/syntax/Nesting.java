package org.fsmgen.dsl.syntax;

import java.util.ArrayDeque;
import java.util.Deque;

/** Follows how deep a run of tokens is in brackets and {@code not}s. */
public final class Nesting {
  public static final int LIMIT = 200;

  private final Deque<Integer> outside = new ArrayDeque<>();
  private int base;
  private int nots;
  private String previous = "";

  /** Takes the next token, and tells whether it is past the limit. */
  boolean isTooDeepAfter(String token) {
    if (token.equals("(")) {
      outside.push(base);
      base += nots + 1;
    } else if (token.equals(")") && !outside.isEmpty()) {
      base = outside.pop();
    }
    nots = token.equals("not") && !previous.equals("is") ? nots + 1 : 0;
    previous = token;
    return base + nots > LIMIT;
  }
}
