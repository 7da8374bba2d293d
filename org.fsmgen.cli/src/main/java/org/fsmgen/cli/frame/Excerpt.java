package org.fsmgen.cli.frame;

import org.fsmgen.jobs.report.Style;
import org.fsmgen.jobs.report.Words;
import org.fsmgen.runtime.model.Position;

/** A line of source, cut down if it is very long, and the line that points into it. */
record Excerpt(String text, String caret) {
  private static final int CONTEXT = 100;

  static Excerpt of(String line, Position at) {
    int start = Math.max(0, Math.min(line.length(), at.column() - 1));
    int from = whole(line, Math.max(0, start - CONTEXT));
    int to = whole(line, Math.min(line.length(), start + CONTEXT));
    int end = at.endLine() > at.line() ? to : Math.max(start, Math.min(to, at.endColumn() - 1));
    String before = (from > 0 ? "..." : "") + shown(line.substring(from, start));
    String rest = shown(line.substring(start, to)) + (to < line.length() ? "..." : "");
    int marked = Words.width(shown(line.substring(start, end)));
    return new Excerpt(
        before + rest, " ".repeat(Words.width(before)) + "^" + "~".repeat(Math.max(0, marked - 1)));
  }

  /** The place, moved off the middle of a surrogate pair. */
  private static int whole(String line, int place) {
    return place < line.length() && Character.isLowSurrogate(line.charAt(place))
        ? place - 1
        : place;
  }

  private static String shown(String text) {
    return Style.harmless(text.replace("\t", "    ").replace("\uFEFF", ""));
  }
}
