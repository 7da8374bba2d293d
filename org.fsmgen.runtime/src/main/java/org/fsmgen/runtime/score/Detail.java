package org.fsmgen.runtime.score;

/** How much a report says. */
public enum Detail {
  /** Everything about every objective, with shortest softlocks where they can be had. */
  FULL,

  /** What the penalty depends on, with shortest softlocks where they can be had. */
  PENALTY,

  /** What the penalty depends on, with any softlock: for a fitness, which nobody reads. */
  FITNESS,

  /**
   * As little as tells a solution from a failure: the ways of a softlocked objective are skipped.
   */
  QUICK
}
