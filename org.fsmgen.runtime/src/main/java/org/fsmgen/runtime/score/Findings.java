package org.fsmgen.runtime.score;

import org.fsmgen.runtime.analysis.Verdict;
import org.fsmgen.runtime.analysis.compose.Ways;
import org.jspecify.annotations.Nullable;

/**
 * What is known about one objective, or in {@code win} about one {@code never}.
 *
 * @param win a shortest winning play
 * @param softlock ruled out, too, for an objective that cannot be won
 * @param ways null if they are unknown or were not asked for
 * @param waysUnknown why they are unknown, if they are
 * @param worlds how many were searched
 */
public record Findings(
    String name,
    Verdict win,
    Verdict softlock,
    @Nullable Ways ways,
    Verdict.@Nullable Unknown waysUnknown,
    long worlds) {

  /** These findings, with whatever they leave unknown taken from an earlier try. */
  public Findings orElse(Findings earlier) {
    boolean earlierWays = ways == null && earlier.ways != null;
    return new Findings(
        name,
        known(win, earlier.win),
        known(softlock, earlier.softlock),
        earlierWays ? earlier.ways : ways,
        earlierWays ? null : waysUnknown,
        worlds);
  }

  private static Verdict known(Verdict later, Verdict earlier) {
    return later instanceof Verdict.Unknown && !(earlier instanceof Verdict.Unknown)
        ? earlier
        : later;
  }
}
