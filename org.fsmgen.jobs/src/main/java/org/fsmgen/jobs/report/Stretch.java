package org.fsmgen.jobs.report;

import java.util.ArrayList;
import java.util.List;

/**
 * A part of a play with its repeats folded: one step, a run of one step, or a short round of steps
 * that is taken several times over.
 *
 * @param first the place of its first step in the play, from 0
 * @param length the steps in one round
 */
public record Stretch(int first, int length, int times) {
  private static final int LONGEST_ROUND = 12;

  /** Fewer steps are read more quickly than their fold. */
  private static final int LEAST_RUN = 3;

  private static final int LEAST_IN_ROUNDS = 6;

  /** The stretches that make up the play, in order. Steps repeat if they are equal. */
  public static List<Stretch> of(List<?> play) {
    List<Stretch> stretches = new ArrayList<>();
    int at = 0;
    while (at < play.size()) {
      Stretch next = longestAt(play, at);
      stretches.add(next);
      at = next.end();
    }
    return stretches;
  }

  /** The place after its last step, which is that step's number. */
  public int end() {
    return first + length * times;
  }

  /** The steps of its first round. */
  public <T> List<T> roundOf(List<T> play) {
    return play.subList(first, first + length);
  }

  private static Stretch longestAt(List<?> play, int first) {
    Stretch longest = new Stretch(first, 1, 1);
    for (int length = 1; length <= LONGEST_ROUND; length++) {
      int at = first + length;
      while (at < play.size() && play.get(at).equals(play.get(at - length))) {
        at++;
      }
      Stretch found = new Stretch(first, length, (at - first) / length);
      if (found.isWorthFolding() && found.end() > longest.end()) {
        longest = found;
      }
    }
    return longest;
  }

  private boolean isWorthFolding() {
    return times > 1 && length * times >= (length == 1 ? LEAST_RUN : LEAST_IN_ROUNDS);
  }
}
