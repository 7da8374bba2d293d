package org.fsmgen.runtime.playtest;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Guesses which name a mistyped one stands for. */
public final class Spelling {
  private Spelling() {}

  /** Words to end a complaint with, such as {@code "; did you mean Smith?"}, or none. */
  public static String hint(String typed, Collection<String> names) {
    return closest(typed, names).map(name -> "; did you mean " + name + "?").orElse("");
  }

  /** The first of the nearest names, if one is within a slip for every three letters. */
  public static Optional<String> closest(String typed, Collection<String> names) {
    String wanted = typed.toLowerCase(Locale.ROOT);
    int tooFar = Math.max(1, wanted.length() / 3) + 1;
    String best = null;
    for (String name : names) {
      if (Math.abs(name.length() - wanted.length()) < tooFar) {
        int slips = slips(wanted, name.toLowerCase(Locale.ROOT));
        if (slips < tooFar) {
          tooFar = slips;
          best = name;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /** Letters added, dropped, changed or swapped with a neighbour. */
  private static int slips(String from, String to) {
    int[][] rows = new int[3][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      int[] row = rows[i % 3];
      int[] above = rows[(i + 2) % 3];
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          row[j] = i + j;
          continue;
        }
        int change = from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1;
        row[j] = Math.min(above[j - 1] + change, Math.min(above[j], row[j - 1]) + 1);
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          row[j] = Math.min(row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
      }
    }
    return rows[from.length() % 3][to.length()];
  }
}
