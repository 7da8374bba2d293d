package org.fsmgen.dsl.diagnostics;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds what a mistyped word was meant to be. */
public final class Spelling {
  private static final int MOST_SUGGESTIONS = 3;
  private static final int MOST_EDITS = 3;

  private Spelling() {}

  /** The candidates that are nearest to the word, if any is near. Case counts for nothing. */
  public static List<String> nearest(String word, Stream<String> candidates) {
    String typed = word.toLowerCase(Locale.ROOT);
    LevenshteinDistance edits = new LevenshteinDistance(Math.min(MOST_EDITS, typed.length() / 3));
    TreeMap<Integer, Set<String>> byDistance = new TreeMap<>();
    candidates.forEach(
        candidate -> {
          String meant = candidate.toLowerCase(Locale.ROOT);
          int distance = swapsTwoLetters(typed, meant) ? 1 : edits.apply(typed, meant);
          if (distance >= 0 && !candidate.equals(word)) {
            byDistance.computeIfAbsent(distance, key -> new LinkedHashSet<>()).add(candidate);
          }
        });
    return byDistance.isEmpty()
        ? List.of()
        : byDistance.firstEntry().getValue().stream().limit(MOST_SUGGESTIONS).toList();
  }

  private static boolean swapsTwoLetters(String typed, String meant) {
    if (typed.length() != meant.length()) {
      return false;
    }
    int at = Arrays.mismatch(typed.toCharArray(), meant.toCharArray());
    return at >= 0
        && at + 1 < typed.length()
        && typed.charAt(at) == meant.charAt(at + 1)
        && typed.charAt(at + 1) == meant.charAt(at)
        && typed.regionMatches(at + 2, meant, at + 2, typed.length() - at - 2);
  }
}
