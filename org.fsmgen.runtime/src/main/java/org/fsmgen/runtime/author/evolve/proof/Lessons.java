package org.fsmgen.runtime.author.evolve.proof;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.collect.Sieve;
import org.fsmgen.runtime.table.Rows;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.TimeoutException;

/** Combinations of picks that are known to fail, and a SAT solver to find one that is not. */
final class Lessons {

  /** The solver gave up. */
  static final class TooHardException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TooHardException(Exception cause) {
      super(cause);
    }
  }

  private static final int MOST_CONFLICTS = 100_000;

  private final Rows rows;
  private final ISolver solver = SolverFactory.newDefault();

  /** Each lesson has a variable that turns it on, so that any of them can be left out. */
  private final Map<Integer, Lesson> bySwitch = new LinkedHashMap<>();

  /** The variable of a row's first choice; those of its other choices follow. */
  private final Map<Integer, Integer> firstChoice = new LinkedHashMap<>();

  Lessons(Rows rows) {
    this.rows = rows;
    solver.setTimeoutOnConflicts(MOST_CONFLICTS);
  }

  void learn(Lesson lesson) {
    VecInt clause = new VecInt();
    lesson.picks().forEach((row, state) -> clause.push(-variable(row, state)));
    int on = solver.nextFreeVarId(true);
    bySwitch.put(on, lesson);
    try {
      solver.addClause(clause.push(-on));
    } catch (ContradictionException impossible) {
      throw new IllegalStateException("a lesson can always be switched off", impossible);
    }
  }

  /** Picks for the rows that lessons speak of, against which none about these demands speaks. */
  Optional<Map<Integer, Integer>> untried(Set<Demand> demands) {
    if (!isSatisfiable(switches(demands))) {
      return Optional.empty();
    }
    Map<Integer, Integer> picks = new LinkedHashMap<>();
    for (int row : firstChoice.keySet()) {
      for (int state : rows.get(row).choices()) {
        if (solver.model(variable(row, state))) {
          picks.put(row, state);
        }
      }
    }
    return Optional.of(picks);
  }

  /** When nothing is left untried: lessons that together say so, with none to spare. */
  List<Lesson> proof(Set<Demand> demands) {
    Set<Integer> on = new LinkedHashSet<>(switches(demands));
    Sieve.shrink(on, List.copyOf(on), () -> !isSatisfiable(on));
    return on.stream().sorted().map(bySwitch::get).toList();
  }

  private List<Integer> switches(Set<Demand> demands) {
    return bySwitch.entrySet().stream()
        .filter(entry -> demands.containsAll(entry.getValue().demands()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private boolean isSatisfiable(Collection<Integer> switches) {
    try {
      return solver.isSatisfiable(new VecInt(switches.stream().mapToInt(on -> on).toArray()));
    } catch (TimeoutException tooHard) {
      throw new TooHardException(tooHard);
    }
  }

  private int variable(int row, int state) {
    return firstChoice.computeIfAbsent(row, this::declare) + rows.get(row).choices().indexOf(state);
  }

  private int declare(int row) {
    VecInt choices = new VecInt();
    for (int i = 0; i < rows.get(row).choices().size(); i++) {
      choices.push(solver.nextFreeVarId(true));
    }
    int first = choices.get(0);
    try {
      solver.addExactly(choices, 1);
    } catch (ContradictionException impossible) {
      throw new IllegalStateException("an open row has choices", impossible);
    }
    return first;
  }
}
