package org.fsmgen.runtime.analysis.split;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fsmgen.runtime.play.Change;
import org.fsmgen.runtime.play.Formula;
import org.fsmgen.runtime.play.Move;
import org.fsmgen.runtime.play.Values;

/** Says which tests, once they pass, pass for ever. */
final class Stability {
  private record Write(Move move, Change change) {}

  private final Map<Integer, List<Write>> writes = new HashMap<>();
  private final Map<Formula.Test, Boolean> known = new HashMap<>();

  Stability(List<Move> moves) {
    for (Move move : moves) {
      for (Change change : move.changes()) {
        writes
            .computeIfAbsent(change.variable(), variable -> new ArrayList<>())
            .add(new Write(move, change));
      }
    }
  }

  boolean isStable(Formula.Test test) {
    return known.computeIfAbsent(test, this::nothingUndoes);
  }

  private boolean nothingUndoes(Formula.Test test) {
    for (Write write : writes.getOrDefault(test.variable(), List.of())) {
      Values before = write.move().guard().narrow(test.variable(), test.values());
      if (!test.values().containsAll(write.change().image(before))) {
        return false;
      }
    }
    return true;
  }
}
