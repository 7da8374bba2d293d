package org.fsmgen.runtime.author.evolve;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.Findings;
import org.fsmgen.runtime.author.analysis.exhaustive.Ways;
import org.fsmgen.runtime.model.Desire;

/** Solutions of which no two have the same ways to win. */
final class DistinctWays {
  /** More ways than this are compared only by their number and by what they use. */
  private static final int WAYS_COMPARED = 500;

  private final Map<Object, Evolution> found = new LinkedHashMap<>();

  int count() {
    return found.size();
  }

  List<Evolution> solutions() {
    return List.copyOf(found.values());
  }

  /** A table whose ways are unknown can be the first variant, but cannot be shown to be another. */
  boolean addIfNew(Evolution evolution) {
    boolean comparable =
        Stream.concat(found.values().stream().limit(1), Stream.of(evolution))
            .allMatch(DistinctWays::hasAllWays);
    return evolution.isSolved()
        && (found.isEmpty() || comparable)
        && found.putIfAbsent(
                evolution.report().objectives().stream().map(DistinctWays::signature).toList(),
                evolution)
            == null;
  }

  static boolean hasAllWays(Evolution evolution) {
    return evolution.report().objectives().stream().allMatch(findings -> findings.ways() != null);
  }

  /** Whether any difference to its ways would be noticed. */
  static boolean canTellApart(Evolution evolution) {
    return evolution.report().objectives().stream().allMatch(DistinctWays::hasFewWays);
  }

  /** Equal for equal ways. */
  private static Object signature(Findings objective) {
    Ways ways = objective.ways();
    if (ways == null) {
      return List.of();
    }
    return hasFewWays(objective)
        ? ways.stepSets(WAYS_COMPARED)
        : List.of(
            ways.count(),
            ways.used().stream()
                .filter(use -> use.kind() != Desire.Usable.FACTS)
                .collect(Collectors.toSet()));
  }

  private static boolean hasFewWays(Findings objective) {
    Ways ways = objective.ways();
    return ways != null && ways.count().compareTo(BigInteger.valueOf(WAYS_COMPARED)) <= 0;
  }
}
