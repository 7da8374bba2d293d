package org.fsmgen.runtime.move;

import java.util.List;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.variable.Formula;

/** What a move needs and does, whatever its step. */
public record Shape(Formula guard, List<Change> changes) {
  public static Shape of(Move move) {
    return new Shape(move.guard(), move.changes());
  }
}
