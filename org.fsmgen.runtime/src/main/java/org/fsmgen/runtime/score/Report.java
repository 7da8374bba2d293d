package org.fsmgen.runtime.score;

import java.util.List;
import org.fsmgen.runtime.analysis.Findings;

/**
 * A table's score.
 *
 * @param objectives in the order of the criteria's objectives
 * @param isFinal false for one that is told on the way, in which verdicts and extras may be to come
 */
public record Report(
    List<Findings> objectives, List<Unmet> unmet, List<Undecided> unknown, boolean isFinal) {
  /** The sum over what is unmet: a lower bound unless the report is exact. */
  public long penalty() {
    long sum = 0;
    for (Unmet each : unmet) {
      sum += Math.min(each.penalty(), Long.MAX_VALUE - sum);
    }
    return sum;
  }

  public boolean isExact() {
    return isFinal && unknown.isEmpty();
  }

  public boolean isSolution() {
    return unmet.isEmpty() && isExact();
  }
}
