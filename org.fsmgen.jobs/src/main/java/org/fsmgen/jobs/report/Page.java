package org.fsmgen.jobs.report;

import java.io.PrintWriter;
import java.util.List;
import java.util.function.Consumer;

/** Where a report is written. It shortens long lists, and remembers having done so. */
final class Page {
  private final PrintWriter out;
  private final Style style;
  private final boolean all;
  private boolean shortened;

  Page(PrintWriter out, Style style, boolean all) {
    this.out = out;
    this.style = style;
    this.all = all;
  }

  Style style() {
    return style;
  }

  void line(int depth, String text) {
    out.println("  ".repeat(depth) + text);
  }

  /** A line after an empty one. */
  void paragraph(int depth, String text) {
    out.println();
    line(depth, text);
  }

  /** Whether a list of this size is to be shortened. */
  boolean shortens(int size, int most) {
    boolean tooLong = !all && size > most;
    shortened |= tooLong;
    return tooLong;
  }

  /** The first of a long list, or all of a short one. */
  <T> List<T> first(List<T> things, int most) {
    return shortens(things.size(), most) ? things.subList(0, most) : things;
  }

  /** Prints the first of the things, and says how many more there are. */
  <T> void list(int depth, List<T> things, int most, Consumer<T> print) {
    List<T> shown = first(things, most);
    shown.forEach(print);
    if (shown.size() < things.size()) {
      line(depth, style().faint("... and " + Words.number(things.size() - shown.size()) + " more"));
    }
  }

  boolean wasShortened() {
    return shortened;
  }
}
