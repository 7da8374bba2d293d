package org.fsmgen.runtime.author.analysis.abstraction;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.fsmgen.runtime.author.analysis.abstraction.diagram.Diagrams;
import org.fsmgen.runtime.author.analysis.abstraction.diagram.Encoding;
import org.fsmgen.runtime.author.analysis.limit.LimitException;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Cascades;
import org.fsmgen.runtime.author.analysis.slice.Events;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Shape;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/**
 * A slice with some variables hidden. A move that changes a visible variable is a <em>may</em> move
 * with its hidden tests passing, and a <em>must</em> move with them failing. Guards have no
 * negation, so every real step is a may move, and every must move is a real step. Only the events
 * that bear on a visible variable are looked at, as part of the step that sets them off.
 */
final class Projection {

  /** A real move, and where it does what a may move does. */
  record Original(Move move, Formula guard) {}

  private final Slice whole;
  private final List<Slice.Variable> variables;
  private final IntPredicate isVisible;
  private final Set<Integer> widened = new LinkedHashSet<>();
  private final IntHashSet counted = new IntHashSet();
  private final List<Move> may = new ArrayList<>();
  private final Set<Shape> musts = new HashSet<>();
  private final List<Move> must = new ArrayList<>();
  private final Map<Shape, List<Original>> originals = new HashMap<>();

  Projection(Slice slice, Precision precision, Limits limits) {
    this.isVisible = precision.copy()::isVisible;
    IntObjectHashMap<Slice.Variable> all = slice.byId();
    variables =
        Arrays.stream(precision.visible()).filter(all::containsKey).mapToObj(all::get).toList();

    this.whole = slice;
    Cascades cascades = new Cascades(slice.events(), isVisible);
    long work = slice.moves().size() + 4L * slice.events().all().size();
    for (Move move : slice.moves()) {
      for (Move outcome : cascades.of(move, limits)) {
        work += add(move, outcome);
      }
    }
    limits.spend(work);
    variables.stream()
        .map(Slice.Variable::id)
        .filter(id -> isCounted(id) && !precision.isExact(id))
        .forEach(widened::add);
  }

  /** Gives the work that it took. */
  private long add(Move real, Move outcome) {
    List<Change> changes = visibleOf(outcome.changes());
    if (changes.isEmpty()) {
      return 0;
    }
    Formula loose = hiding(outcome.guard(), true);
    List<Original> alike =
        originals.computeIfAbsent(new Shape(loose, changes), key -> new ArrayList<>());
    if (alike.isEmpty()) {
      may.add(real.with(loose, changes));
    }
    alike.add(new Original(real, outcome.guard()));
    Formula strict = hiding(outcome.guard(), false);
    if (!strict.isFalse() && musts.add(new Shape(strict, changes))) {
      must.add(real.with(strict, changes));
    }
    return 16L * outcome.guard().conjuncts().size();
  }

  /** With nothing hidden. */
  Slice whole() {
    return whole;
  }

  List<Slice.Variable> variables() {
    return variables;
  }

  /** The game of the may moves. */
  Slice slice() {
    return new Slice(variables, may, Events.NONE);
  }

  /** Starts a store of diagrams over the visible variables. */
  Encoding encoding(Layout layout, Limits limits) {
    if (variables.size() > Diagrams.MOST_LEVELS) {
      throw LimitException.memory("more than " + Diagrams.MOST_LEVELS + " things matter at once");
    }
    limits.spend(4L * variables.size() * variables.size());
    return new Encoding(VariableOrder.of(this, layout), this::isCounted, limits);
  }

  boolean isVisible(int variable) {
    return isVisible.test(variable);
  }

  /** Whether some move adds to the variable. */
  boolean isCounted(int variable) {
    return counted.contains(variable);
  }

  List<Move> may() {
    return may;
  }

  /** The counters of which only the direction is followed. */
  Set<Integer> widened() {
    return widened;
  }

  /**
   * The may moves with the amounts left out for widened counters: they are not tested, and each sum
   * is 1 for a rise, -1 for a fall, or 0 for either.
   */
  List<Move> loose() {
    IntObjectHashMap<Slice.Variable> byId = slice().byId();
    Map<Shape, Move> loose = new LinkedHashMap<>();
    for (Move move : may) {
      Formula guard =
          move.guard()
              .replace(test -> widened.contains(test.variable()) ? Formula.constant(true) : test);
      List<Change> changes = new ArrayList<>(move.changes());
      changes.replaceAll(
          change ->
              change.isConstant() || !widened.contains(change.variable())
                  ? change
                  : direction(change, move.guard(), byId.get(change.variable()).values()));
      loose.putIfAbsent(new Shape(guard, changes), move.with(guard, changes));
    }
    return List.copyOf(loose.values());
  }

  private static Change direction(Change change, Formula guard, Values values) {
    Values before = guard.narrow(change.variable(), values);
    int sign = (change.raises(before) ? 1 : 0) - (change.lowers(before) ? 1 : 0);
    return new Change(change.variable(), Values.ALL, sign, values.min(), values.max());
  }

  List<Move> must() {
    return must;
  }

  /** Whether a may move is a must move too. */
  boolean isCertain(Move move) {
    return musts.contains(new Shape(move.guard(), move.changes()));
  }

  /** The real moves that a may move stands for. */
  List<Original> originalsOf(Move move) {
    return originals.getOrDefault(new Shape(move.guard(), move.changes()), List.of());
  }

  private List<Change> visibleOf(List<Change> changes) {
    List<Change> visible = List.of();
    for (Change change : changes) {
      if (isVisible.test(change.variable())) {
        visible = visible.isEmpty() ? new ArrayList<>() : visible;
        visible.add(change);
        if (!change.isConstant()) {
          counted.add(change.variable());
        }
      }
    }
    return visible;
  }

  private Formula hiding(Formula guard, boolean passes) {
    return guard.replace(test -> isVisible.test(test.variable()) ? test : Formula.constant(passes));
  }
}
