package org.fsmgen.runtime.play;

import java.util.List;

/**
 * A step by one row: when it is possible, and what it changes.
 *
 * @param row the row's number; where it stands for alike rows of several relations, the first
 * @param changes at most one for each variable, so their order does not matter
 */
public record Move(Step step, int row, Formula guard, List<Change> changes) {
  public Move with(Formula otherGuard, List<Change> otherChanges) {
    return new Move(step, row, otherGuard, otherChanges);
  }
}
