package org.fsmgen.runtime.author.playthrough;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.fsmgen.runtime.play.Label;

/**
 * The latest plays that won each objective from some world. One often wins from a world nearby too,
 * and to try it costs far less than a search. Play-throughs of one game may share it, on any
 * threads.
 */
public final class KnownWins {
  private static final int MOST_KEPT = 12;

  private final Map<Integer, List<List<Label>>> plans = new ConcurrentHashMap<>();

  /** The latest first. */
  List<List<Label>> of(int objective) {
    return plans.getOrDefault(objective, List.of());
  }

  void add(int objective, List<Label> plan) {
    plans.merge(
        objective,
        List.of(plan),
        (old, added) ->
            Stream.concat(added.stream(), old.stream()).distinct().limit(MOST_KEPT).toList());
  }
}
