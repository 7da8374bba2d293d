package org.fsmgen.runtime.author.analysis.progress;

import com.carrotsearch.hppc.IntArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.fsmgen.runtime.author.analysis.limit.LimitException;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.limit.Sat;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Writers;
import org.fsmgen.runtime.variable.Formula;

/**
 * Any one step from the world of a circuit, with its events. There is no second copy of the
 * variables: a test of the next world is regressed, turn by turn, when it is first asked about.
 */
final class StepCircuit {
  /** Well within a thread's stack. */
  private static final int DEEPEST = 200;

  /** A test after the turn at this place of the agenda, or for -1 after the move itself. */
  private record Later(int turn, Formula.Test test) {}

  private final Circuit circuit;
  private final Writers writers;
  private final List<Move> agenda;
  private final IdentityHashMap<Move, Integer> taken = new IdentityHashMap<>();
  private final Map<Integer, TreeSet<Integer>> turnsChanging = new HashMap<>();
  private final Map<Later, Integer> literals = new HashMap<>();
  private final int[] fires;
  private int depth;

  StepCircuit(Circuit circuit, Slice slice, Limits limits) {
    this.circuit = circuit;
    this.writers = new Writers(slice.moves());
    this.agenda = slice.events().agenda(slice.moves(), limits);
    this.fires = new int[agenda.size()];
    for (int turn = 0; turn < agenda.size(); turn++) {
      for (Change change : agenda.get(turn).changes()) {
        turnsChanging.computeIfAbsent(change.variable(), key -> new TreeSet<>()).add(turn);
      }
    }
    int earlier = -Sat.TRUE;
    for (Move move : slice.moves()) {
      int chosen = circuit.sat.fresh(false);
      circuit.sat.clause(-chosen, circuit.of(move.guard()));
      circuit.sat.clause(-chosen, -earlier);
      earlier = circuit.or(earlier, chosen);
      taken.put(move, chosen);
    }
    circuit.sat.clause(earlier);
  }

  /** In what the solver last allowed. */
  Move taken() {
    return taken.entrySet().stream()
        .filter(move -> circuit.sat.holds(move.getValue()))
        .findAny()
        .orElseThrow()
        .getKey();
  }

  /** That the formula holds after the step. */
  int after(Formula formula) {
    return before(agenda.size(), formula);
  }

  private int before(int turn, Formula formula) {
    return circuit.of(formula, test -> before(turn, test));
  }

  private int before(int turn, Formula.Test test) {
    TreeSet<Integer> changing = turnsChanging.get(test.variable());
    Integer last = changing == null ? null : changing.lower(turn);
    Later later = new Later(last == null ? -1 : last, test);
    Integer literal = literals.get(later);
    if (literal == null) {
      if (++depth > DEEPEST) {
        throw LimitException.memory("more than " + DEEPEST + " events build on each other");
      }
      literal = last == null ? afterMove(test) : afterTurn(last, test);
      literals.put(later, literal);
      depth--;
    }
    return literal;
  }

  private int afterMove(Formula.Test test) {
    Map<Integer, IntArrayList> byResult = new LinkedHashMap<>();
    int unchanged = circuit.of(test);
    for (Move move : writers.of(test.variable())) {
      byResult
          .computeIfAbsent(circuit.of(move.before(test)), key -> new IntArrayList())
          .add(Objects.requireNonNull(taken.get(move)));
    }
    byResult.remove(unchanged);
    IntArrayList cases = new IntArrayList();
    IntArrayList untouched = IntArrayList.from(unchanged);
    byResult.forEach(
        (result, moves) -> {
          int one = circuit.or(moves.toArray());
          cases.add(circuit.and(one, result));
          untouched.add(-one);
        });
    cases.add(circuit.and(untouched.toArray()));
    return circuit.or(cases.toArray());
  }

  private int afterTurn(int turn, Formula.Test test) {
    int ifFired = before(turn, agenda.get(turn).before(test));
    int ifNot = before(turn, test);
    return ifFired == ifNot
        ? ifNot
        : circuit.or(circuit.and(fires(turn), ifFired), circuit.and(-fires(turn), ifNot));
  }

  private int fires(int turn) {
    if (fires[turn] == 0) {
      Move event = agenda.get(turn);
      IntArrayList needs =
          IntArrayList.from(before(turn, event.guard()), -circuit.of(event.guard()));
      IntStream.range(0, turn)
          .filter(earlier -> agenda.get(earlier).equals(event))
          .forEach(earlier -> needs.add(-fires(earlier)));
      fires[turn] = circuit.and(needs.toArray());
    }
    return fires[turn];
  }
}
