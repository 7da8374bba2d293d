package org.fsmgen.runtime.save;

import java.util.List;

/**
 * All that came of a step, of loading a save, or of the start.
 *
 * @param outcome the number of a step's outcome, from 1; else 0
 * @param succeeded false for an action that missed, and for a turn in which nothing was done
 * @param state that of the agent acted on, afterwards; else empty
 * @param changes in order, those of events included. Each win of a repeatable quest is one from
 *     open to won, though the quest stays open
 */
public record Result(int outcome, boolean succeeded, String state, List<Change> changes) {
  /**
   * One change, in the author's names.
   *
   * @param kind state, relation, item, fact, counter, place, stage, build, purse, flag, trait or
   *     quest; or says, for a line, whose text is {@code after}; or goal, for a {@code wants} that
   *     is done, whose condition is {@code after}
   */
  public record Change(String kind, String subject, String before, String after) {}
}
