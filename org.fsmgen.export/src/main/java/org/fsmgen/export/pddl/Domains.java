package org.fsmgen.export.pddl;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.fsmgen.export.ExportException;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Writers;
import org.fsmgen.runtime.variable.Values;

/** The values of each variable, one by one: PDDL has no numbers, so each becomes an atom. */
final class Domains {
  private static final int LIMIT = 1_000;

  private record Writer(Change change, Values when) {
    static Writer of(Move move, int id) {
      return new Writer(move.changeOf(id).orElseThrow(), move.guard().narrow(id, Values.ALL));
    }
  }

  private final Map<Integer, List<Integer>> values = new TreeMap<>();

  Domains(Problem problem) throws ExportException {
    Writers writers = new Writers(problem.slice().rules());
    for (Slice.Variable variable : problem.slice().variables()) {
      List<Writer> own =
          writers.of(variable.id()).stream()
              .map(move -> Writer.of(move, variable.id()))
              .distinct()
              .toList();
      List<Integer> found = closure(variable.start(), own);
      if (found.size() > LIMIT) {
        throw new ExportException(
            ExportException.Kind.LIMIT,
            "%s can take more than %s values, and PDDL needs an atom for each; narrow its range"
                .formatted(problem.start().variables().get(variable.id()).name(), LIMIT));
      }
      values.put(variable.id(), found);
    }
  }

  Iterable<Integer> variables() {
    return values.keySet();
  }

  List<Integer> of(int variable) {
    return requireNonNull(values.get(variable));
  }

  List<Integer> of(int variable, Predicate<Integer> kept) {
    return of(variable).stream().filter(kept).toList();
  }

  /** The value, if the variable can have it. */
  List<Integer> ofOnly(int variable, int value) {
    return Collections.binarySearch(of(variable), value) < 0 ? List.of() : List.of(value);
  }

  /** Stops just past the limit. */
  private static List<Integer> closure(int start, List<Writer> writers) {
    TreeSet<Integer> found = new TreeSet<>(List.of(start));
    Deque<Integer> fresh = new ArrayDeque<>(found);
    while (!fresh.isEmpty() && found.size() <= LIMIT) {
      int value = fresh.pop();
      for (Writer writer : writers) {
        int next = writer.change().apply(value);
        if (writer.when().contains(value) && found.add(next)) {
          fresh.add(next);
        }
      }
    }
    return List.copyOf(found);
  }
}
