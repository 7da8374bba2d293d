package org.fsmgen.cli.quest;

import org.fsmgen.cli.frame.Progress.Reading;
import org.fsmgen.dsl.report.Words;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.evolve.Progress;

/** Keeps the latest word of an evolution until the bar asks for it. */
final class EvolutionGauge implements Progress {
  private final Limits limits;
  private volatile long evaluations;
  private volatile long penalty;

  EvolutionGauge(Limits limits) {
    this.limits = limits;
  }

  @Override
  public void report(long evaluations, long penalty) {
    this.penalty = penalty;
    this.evaluations = evaluations;
  }

  Reading read() {
    if (limits.isCancelled()) {
      return Reading.of("stopping");
    }
    return evaluations == 0
        ? Reading.of(Words.count(limits.worlds(), "world"))
        : Reading.of(
            "penalty " + Words.number(penalty) + ", " + Words.count(evaluations, "evaluation"));
  }
}
