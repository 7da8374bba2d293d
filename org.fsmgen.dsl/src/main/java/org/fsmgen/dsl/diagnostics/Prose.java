package org.fsmgen.dsl.diagnostics;

import java.io.File;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.fsmgen.runtime.model.Position;

/** The small pieces of English that messages share. */
public final class Prose {
  private static final int LONGEST_LIST = 8;

  private Prose() {}

  /** "A, B or C". */
  public static String either(Collection<String> words) {
    return list(words, "or");
  }

  /** "A, B and C". */
  public static String all(Collection<String> words) {
    return list(words, "and");
  }

  /** "a state", "an item". */
  public static String a(String noun) {
    return ("aeiou".indexOf(noun.charAt(0)) >= 0 ? "an " : "a ") + noun;
  }

  /** "line 6", or "line 6 of world.game" when that is another file than the message's. */
  public static String line(Position there, Position here) {
    String line = "line " + there.line();
    return there.file().equals(here.file()) ? line : line + " of " + fileName(there);
  }

  public static String fileName(Position position) {
    return new File(position.file()).getName();
  }

  private static String list(Collection<String> words, String conjunction) {
    List<String> shown = new ArrayList<>(words.stream().limit(LONGEST_LIST).toList());
    if (words.size() > LONGEST_LIST) {
      shown.set(LONGEST_LIST - 1, (words.size() - LONGEST_LIST + 1) + " others");
    }
    if (shown.size() < 2) {
      return String.join("", shown);
    }
    String last = shown.remove(shown.size() - 1);
    return String.join(", ", shown) + " " + conjunction + " " + last;
  }
}
