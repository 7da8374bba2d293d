package org.fsmgen.studio.quests;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The penalty in the course of an evolution, in few enough points to plot. */
final class Curve {
  private static final int MOST_POINTS = 400;

  record Sample(long evaluations, long penalty) {}

  private final List<Sample> samples = new ArrayList<>();
  private @Nullable Sample last;
  private long stride = 1;
  private long changes;

  synchronized void add(long evaluations, long penalty) {
    Sample before = last;
    boolean changed = before == null || before.penalty() != penalty;
    // Threads may report out of turn.
    last = new Sample(Math.max(evaluations, last == null ? 0 : last.evaluations()), penalty);
    if (changed && changes++ % stride == 0) {
      // The end of the level stretch too, or the plot would show a slope there.
      Stream.ofNullable(before).forEach(samples::add);
      samples.add(last);
    }
    if (samples.size() >= MOST_POINTS) {
      List<Sample> half =
          IntStream.range(0, MOST_POINTS / 2).mapToObj(at -> samples.get(2 * at)).toList();
      samples.clear();
      samples.addAll(half);
      stride *= 2;
    }
  }

  /** They end with the very latest. */
  synchronized List<Sample> samples() {
    return Stream.concat(samples.stream(), Stream.ofNullable(last)).distinct().toList();
  }
}
