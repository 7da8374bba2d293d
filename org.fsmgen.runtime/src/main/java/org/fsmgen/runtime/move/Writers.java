package org.fsmgen.runtime.move;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/** Some moves by the variables that they change, each variable's in the order of the moves. */
public final class Writers {
  private final Map<Integer, List<Move>> byVariable = new HashMap<>();

  public Writers(List<Move> moves) {
    for (Move move : moves) {
      for (Change change : move.changes()) {
        byVariable.computeIfAbsent(change.variable(), variable -> new ArrayList<>()).add(move);
      }
    }
  }

  public List<Move> of(int variable) {
    return byVariable.getOrDefault(variable, List.of());
  }

  /** The moves that would make the test pass, from one of some values at which it fails. */
  public Stream<Move> providers(Formula.Test test, Values possible) {
    return of(test.variable()).stream().filter(move -> move.provides(test, possible));
  }
}
