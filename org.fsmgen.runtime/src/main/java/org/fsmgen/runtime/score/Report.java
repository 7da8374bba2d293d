package org.fsmgen.runtime.score;

import java.util.List;

/**
 * A table's score.
 *
 * @param objectives in the order of the game's objectives
 */
public record Report(List<Findings> objectives, List<Unmet> unmet, List<Undecided> unknown) {
  /** The sum over what is unmet: a lower bound unless the report is exact. */
  public long penalty() {
    long sum = 0;
    for (Unmet each : unmet) {
      sum += Math.min(each.penalty(), Long.MAX_VALUE - sum);
    }
    return sum;
  }

  public boolean isExact() {
    return unknown.isEmpty();
  }

  public boolean isSolution() {
    return unmet.isEmpty() && unknown.isEmpty();
  }
}
