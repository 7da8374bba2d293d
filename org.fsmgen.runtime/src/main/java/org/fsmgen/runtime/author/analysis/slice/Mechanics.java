package org.fsmgen.runtime.author.analysis.slice;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.fsmgen.runtime.collect.Multimaps;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.move.Picks;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Cell;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;
import org.jspecify.annotations.Nullable;

/**
 * The moves that can happen from a given world, indexed by what they change. It is built once for a
 * table and then sliced for each question; threads may share it.
 */
public final class Mechanics {
  private final World start;
  private final IntObjectHashMap<Values> reached;
  private final List<Move> moves = new ArrayList<>();
  private final IntObjectHashMap<IntArrayList> writers = new IntObjectHashMap<>();

  private @Nullable Mechanics real;

  public Mechanics(List<Move> candidates, World start) {
    this.start = start;
    this.reached = Reach.of(candidates, this::startValues).snapshot();
    // The moves of an open row stand side by side and share their guard.
    Formula guard = null;
    Formula simplified = Formula.constant(false);
    for (Move move : candidates) {
      if (!move.guard().equals(guard)) {
        guard = move.guard();
        simplified = simplify(guard);
      }
      if (!simplified.isFalse()) {
        keep(move, simplified);
      }
    }
  }

  /** The mechanics of real plays under a table, for the game's objectives and {@code never}s. */
  public static Mechanics of(Table table, World start) {
    return of(new Moves(table.rows()), table, start);
  }

  /** The same with the asides, by which any question about them can be put. */
  public static Mechanics forProofs(Table table, World start) {
    return of(Moves.forProofs(table.rows(), start.variables().carried()), table, start);
  }

  private static Mechanics of(Moves moves, Table table, World start) {
    return new Mechanics(new ConeOfInfluence(moves).moves(Picks.of(table)), start);
  }

  /** Those that the question's plays are made of: unless it is unhurried, no clock stops. */
  public synchronized Mechanics allowing(Question question) {
    if (real == null && !question.isUnhurried()) {
      List<Move> kept = moves.stream().filter(it -> !(it.label() instanceof Label.Pacing)).toList();
      real = kept.size() == moves.size() ? this : new Mechanics(kept, start);
    }
    return real == null || question.isUnhurried() ? this : real;
  }

  /**
   * Whether stopping the clocks could bear on the question. A tally may hide one among its terms.
   */
  public boolean isTimed(Question question) {
    Variables variables = start.variables();
    if (!variables.game().hasClocks()) {
      return false;
    }
    IntObjectHashMap<Slice.Variable> cone = slice(question.map(this::simplify).formulas()).byId();
    return cone.containsKey(variables.pace())
        && IntStream.of(cone.keys().toArray())
            .anyMatch(id -> variables.isClock(id) || variables.isOf(Sort.TALLY, id));
  }

  public World start() {
    return start;
  }

  public Values valuesOf(int variable) {
    Values values = reached.get(variable);
    return values == null ? startValues(variable) : values;
  }

  /** False only if no play finds the row's agent in the row's state and relation. */
  public boolean reachesCellOf(Rows rows, int row) {
    int agent = rows.agentOf(row);
    Cell cell = rows.get(row).cell();
    return valuesOf(start.variables().state(agent)).contains(cell.state())
        && valuesOf(start.variables().relation(rows.game().agents().get(agent).group()))
            .contains(cell.relation().ordinal());
  }

  /** The formula without the tests that can only come out one way. */
  public Formula simplify(Formula formula) {
    return formula.within(this::valuesOf);
  }

  /**
   * The cone of influence of simplified formulas: their variables, the moves that change those, the
   * variables that those moves read, and so on. Any other move leaves all of these as they are, so
   * dropping it from a play changes neither the play's outcome nor what else is possible.
   */
  public Slice slice(List<Formula> roots) {
    IntHashSet inCone = new IntHashSet();
    IntArrayList cone = new IntArrayList();
    Consumer<Formula.Test> include =
        test -> {
          if (inCone.add(test.variable())) {
            cone.add(test.variable());
          }
        };
    roots.forEach(root -> root.forEachTest(include));
    IntHashSet relevant = new IntHashSet();
    List<Slice.Variable> variables = new ArrayList<>();
    for (int at = 0; at < cone.size(); at++) {
      int id = cone.get(at);
      variables.add(new Slice.Variable(id, start.get(id), valuesOf(id), isFact(id)));
      IntArrayList changing = writers.get(id);
      for (int i = 0; changing != null && i < changing.size(); i++) {
        if (relevant.add(changing.get(i))) {
          moves.get(changing.get(i)).guard().forEachTest(include);
        }
      }
    }
    int[] ids = relevant.toArray();
    Arrays.sort(ids);
    List<Move> sliced = new ArrayList<>(ids.length);
    for (int id : ids) {
      Move move = moves.get(id);
      List<Change> changes = new ArrayList<>(move.changes());
      boolean cut = changes.removeIf(change -> !inCone.contains(change.variable()));
      sliced.add(cut ? move.with(move.guard(), changes) : move);
    }
    return Slice.of(variables, sliced);
  }

  private void keep(Move move, Formula guard) {
    List<Change> changes = new ArrayList<>(move.changes().size());
    for (Change change : move.changes()) {
      int variable = change.variable();
      if (move.unfollowed().isPresent()
          || change.alters(move.guard().narrow(variable, valuesOf(variable)))) {
        changes.add(change);
        Multimaps.add(writers, variable, moves.size());
      }
    }
    if (!changes.isEmpty()) {
      moves.add(
          move.with(guard, changes.size() == move.changes().size() ? move.changes() : changes));
    }
  }

  /** A fact may also be unknown, because that is how its use by a way is tested. */
  private Values startValues(int variable) {
    int value = start.get(variable);
    return isFact(variable) ? Values.range(0, value) : Values.of(value);
  }

  private boolean isFact(int variable) {
    return start.variables().sortOf(variable) == Sort.FACT;
  }
}
