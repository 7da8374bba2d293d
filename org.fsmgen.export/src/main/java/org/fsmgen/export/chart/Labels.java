package org.fsmgen.export.chart;

import java.util.List;
import java.util.regex.Pattern;

/** Breaks labels into lines, and says how much room they take. */
public final class Labels {
  public static final int NODE_FONT = 13;
  public static final int EDGE_FONT = 11;

  /** Whole words in up to 36 columns or to a line break, or one word that is longer. */
  private static final Pattern LINE = Pattern.compile("(.{1,36}|\\S+)(?:\\s+|$)");

  private static final int LONGEST = 240;
  private static final int FIRST_WIDE = 0x1100;

  private Labels() {}

  static List<String> wrap(String text) {
    boolean fits = text.codePointCount(0, text.length()) <= LONGEST;
    String shown = fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST)) + "…";
    return LINE.matcher(shown).results().map(line -> line.group(1)).toList();
  }

  public static int lineHeight(int font) {
    return font + 3;
  }

  /** A generous guess for a sans-serif font. Measuring would depend on the machine's fonts. */
  static int width(List<String> lines, int font) {
    double ems =
        lines.stream()
            .mapToDouble(line -> line.codePoints().mapToDouble(Labels::ems).sum())
            .max()
            .orElse(0);
    return (int) Math.ceil(ems * font);
  }

  private static double ems(int c) {
    if (c >= FIRST_WIDE || "MWmw".indexOf(c) >= 0) {
      return 1;
    } else if (" ,.:fijlrtI()".indexOf(c) >= 0) {
      return 0.36;
    }
    return Character.isUpperCase(c) || c >= 0x250 ? 0.76 : 0.6;
  }
}
