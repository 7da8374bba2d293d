package org.fsmgen.runtime.author.warning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;

/**
 * Moves that are taken one after another, with their events folded in. It grows at its front, by
 * regression. What it says only steers a search, since the interpreter has the last word.
 */
final class Round {
  /** Up to so many values are tried one by one. */
  private static final int FEW_VALUES = 64;

  final List<Move> moves;

  /** The worlds from which all of them can be taken. */
  final Formula needs;

  private final Mechanics mechanics;
  private final Variables variables;
  private final Map<Integer, List<Change>> changes = new TreeMap<>();

  Round(Mechanics mechanics) {
    this(List.of(), Formula.constant(true), mechanics);
  }

  private Round(List<Move> moves, Formula needs, Mechanics mechanics) {
    this.moves = moves;
    this.needs = needs;
    this.mechanics = mechanics;
    this.variables = mechanics.start().variables();
    for (Move move : needs.isFalse() ? List.<Move>of() : moves) {
      for (Change change : move.changes()) {
        if (change.variable() < variables.playCount()) {
          changes.computeIfAbsent(change.variable(), key -> new ArrayList<>()).add(change);
        }
      }
    }
  }

  Round after(Move first) {
    List<Move> longer = new ArrayList<>(List.of(first));
    longer.addAll(moves);
    return new Round(
        longer, merged(Formula.all(List.of(first.guard(), first.before(needs)))), mechanics);
  }

  /** Equal for rounds that need and do the same, whatever their order. */
  List<Object> summary() {
    List<Object> summary = new ArrayList<>(List.of(needs));
    changes.forEach((id, all) -> summary.add(isSum(id) ? net(id) : all));
    return summary;
  }

  Set<Integer> changed() {
    return changes.keySet();
  }

  /** What it adds to the variable, if that is a counter that it only adds to; otherwise 0. */
  long adds(int variable) {
    return isSum(variable) ? net(variable).add() : 0;
  }

  /** Whether more moves have to put the variable back. */
  boolean unbalances(int variable) {
    return adds(variable) != 0 || restored(variable).isEmpty();
  }

  /** The worlds from which it raises this counter twice over, and leaves all else as it was. */
  Formula pays(int counter) {
    List<Formula> parts = new ArrayList<>(List.of(Formula.test(counter, raised(counter))));
    for (int variable : changed()) {
      if (variable != counter && !parts.get(parts.size() - 1).isFalse()) {
        parts.add(Formula.test(variable, restored(variable)));
      }
    }
    parts.add(needs);
    return merged(Formula.all(parts));
  }

  private Values restored(int variable) {
    if (!isSum(variable)) {
      return few(variable).filter(value -> result(variable).applyAsInt(value) == value);
    }
    Change net = net(variable);
    return before(variable)
        .intersect(
            Values.range(
                net.add() > 0 ? net.max() : net.min(), net.add() < 0 ? net.min() : net.max()));
  }

  private Values raised(int counter) {
    if (!isSum(counter)) {
      IntUnaryOperator once = result(counter);
      return few(counter)
          .filter(
              value ->
                  once.applyAsInt(value) > value
                      && once.applyAsInt(once.applyAsInt(value)) > once.applyAsInt(value));
    }
    Change net = net(counter);
    return net.add() > 0 && !net.isConstant()
        ? before(counter).intersect(Values.range(Integer.MIN_VALUE, net.max() - net.add() - 1))
        : Values.NONE;
  }

  private boolean isSum(int variable) {
    return variables.isOf(Sort.COUNTER, variable)
        && changesOf(variable).stream().allMatch(it -> it.when().equals(Values.ALL));
  }

  private Change net(int variable) {
    return changesOf(variable).stream().reduce(Change::then).orElseThrow();
  }

  private IntUnaryOperator result(int variable) {
    return changesOf(variable).stream()
        .<IntUnaryOperator>map(change -> change::apply)
        .reduce(IntUnaryOperator.identity(), IntUnaryOperator::andThen);
  }

  private List<Change> changesOf(int variable) {
    return changes.getOrDefault(variable, List.of());
  }

  private Values before(int variable) {
    return needs.narrow(variable, mechanics.valuesOf(variable));
  }

  private Values few(int variable) {
    Values all = before(variable);
    return all.size() <= FEW_VALUES || !variables.isNumber(variable)
        ? all
        : all.intersect(Values.range(all.min(), all.at(FEW_VALUES - 1)));
  }

  /** With one test for each variable among its conjuncts, so that a contradiction shows. */
  private Formula merged(Formula formula) {
    Map<Integer, Values> left = new HashMap<>();
    List<Formula> others = new ArrayList<>();
    for (Formula part : formula.conjuncts()) {
      if (part instanceof Formula.Test test) {
        left.merge(test.variable(), test.values(), Values::intersect);
      } else {
        others.add(part);
      }
    }
    Set<Formula> parts = new LinkedHashSet<>();
    new TreeMap<>(left)
        .forEach((id, values) -> parts.add(mechanics.simplify(Formula.test(id, values))));
    if (parts.stream().anyMatch(Formula::isFalse)) {
      return Formula.constant(false);
    }
    for (Formula part : others) {
      parts.add(
          part.within(id -> mechanics.valuesOf(id).intersect(left.getOrDefault(id, Values.ALL))));
    }
    return Formula.all(List.copyOf(parts));
  }
}
