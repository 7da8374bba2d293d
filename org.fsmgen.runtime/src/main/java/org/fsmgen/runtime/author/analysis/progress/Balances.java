package org.fsmgen.runtime.author.analysis.progress;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.certificate.Sum;
import org.fsmgen.runtime.author.analysis.certificate.Weights;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Values;

/**
 * Guesses at sums that no rule changes, as place invariants of a Petri net: the bag holds what is
 * in it, and the keys in hand are those found less those spent. It takes no counter to be clamped.
 */
final class Balances {
  private static final int MOST_VALUES = 256;
  private static final int MOST_TERMS = 200;
  private static final int MOST_SCALE = 12;
  private static final double ROUNDING = 1e-7;

  /** The unknowns: a weight for each value of other variables, and then one for each counter. */
  private final IntIntHashMap firstUnknown = new IntIntHashMap();

  private final List<Slice.Variable> owners = new ArrayList<>();
  private final IntHashSet counters = new IntHashSet();
  private final Slice slice;
  private final IntObjectHashMap<Slice.Variable> variables;
  private final Limits limits;

  private Balances(Slice slice, Limits limits) {
    this.slice = slice;
    this.variables = slice.byId();
    this.limits = limits;
    slice.rules().stream()
        .flatMap(rule -> rule.changes().stream())
        .filter(
            change ->
                !change.isConstant()
                    || variables.get(change.variable()).values().size() > MOST_VALUES)
        .forEach(change -> counters.add(change.variable()));

    for (boolean ofCounters : List.of(false, true)) {
      for (Slice.Variable variable : slice.variables()) {
        if (counters.contains(variable.id()) == ofCounters) {
          firstUnknown.put(variable.id(), owners.size());
          owners.addAll(
              Collections.nCopies(ofCounters ? 1 : (int) variable.values().size(), variable));
        }
      }
    }
  }

  /** Each holds at the start. */
  static List<Sum> in(Slice slice, Ranking ranking, Limits limits) {
    Balances balances = new Balances(slice, limits);
    Set<Map<Integer, Double>> found = new LinkedHashSet<>(balances.solutions(slice.rules()));
    // A shop may add to what is found, and a toll to what is spent. One bound is left then.
    IntHashSet lasting = new IntHashSet();
    ranking.levels.forEach(level -> lasting.add(level.variable()));
    found.addAll(
        balances.solutions(
            slice.rules().stream()
                .filter(
                    rule -> rule.changes().stream().anyMatch(it -> lasting.contains(it.variable())))
                .toList()));
    return found.stream().flatMap(balances::bounds).toList();
  }

  /** By Gaussian elimination: a solution for each counter whose weight is left free. */
  private List<Map<Integer, Double>> solutions(List<Move> rules) {
    NavigableMap<Integer, NavigableMap<Integer, Double>> pivots = new TreeMap<>();
    for (Move rule : rules) {
      equationsOf(rule).forEach(equation -> reduce(equation, pivots));
    }
    List<Map<Integer, Double>> solutions = new ArrayList<>();
    for (Slice.Variable variable : slice.variables()) {
      int unknown = firstUnknown.get(variable.id());
      if (counters.contains(variable.id()) && !pivots.containsKey(unknown)) {
        Map<Integer, Double> solution = new HashMap<>(Map.of(unknown, 1.0));
        pivots
            .descendingMap()
            .forEach(
                (pivot, row) -> {
                  double rest = 0;
                  for (Map.Entry<Integer, Double> term : row.entrySet()) {
                    rest += term.getValue() * solution.getOrDefault(term.getKey(), 0.0);
                  }
                  limits.spend(row.size());
                  if (Math.abs(rest) > ROUNDING) {
                    solution.put(pivot, -rest / row.firstEntry().getValue());
                  }
                });
        solutions.add(solution);
      }
    }
    return solutions;
  }

  private void reduce(
      NavigableMap<Integer, Double> row, Map<Integer, NavigableMap<Integer, Double>> pivots) {
    row.values().removeIf(weight -> Math.abs(weight) < ROUNDING);
    while (!row.isEmpty()) {
      NavigableMap<Integer, Double> other = pivots.putIfAbsent(row.firstKey(), row);
      if (other == null) {
        return;
      }
      limits.spend(8L * other.size());
      double factor = row.firstEntry().getValue() / other.firstEntry().getValue();
      other.forEach((unknown, weight) -> row.merge(unknown, -factor * weight, Double::sum));
      row.values().removeIf(weight -> Math.abs(weight) < ROUNDING);
    }
  }

  /** Each change gains the same from all of its values, and the gains come to nothing. */
  private List<NavigableMap<Integer, Double>> equationsOf(Move rule) {
    NavigableMap<Integer, Double> total = new TreeMap<>();
    List<NavigableMap<Integer, Double>> equations = new ArrayList<>(List.of(total));
    for (Change change : rule.changes()) {
      Values values = variables.get(change.variable()).values();
      Values before = rule.guard().narrow(change.variable(), values);
      int first = firstUnknown.get(change.variable());
      if (!counters.contains(change.variable())) {
        for (int value : before.stream().toArray()) {
          NavigableMap<Integer, Double> equation = value == before.min() ? total : new TreeMap<>();
          addGain(equation, change, value, 1);
          if (value != before.min()) {
            addGain(equation, change, before.min(), -1);
            equations.add(equation);
          }
        }
      } else if (values.size() > MOST_VALUES || (change.isConstant() && !before.isSingle())) {
        equations.add(new TreeMap<>(Map.of(first, 1.0)));
      } else {
        total.put(
            first,
            (double)
                (before.isSingle()
                    ? change.apply(before.min()) - (long) before.min()
                    : change.add()));
      }
    }
    return equations;
  }

  private void addGain(Map<Integer, Double> equation, Change change, int value, double sign) {
    equation.merge(unknownOf(change.variable(), change.apply(value)), sign, Double::sum);
    equation.merge(unknownOf(change.variable(), value), -sign, Double::sum);
  }

  private int unknownOf(int variable, int value) {
    return firstUnknown.get(variable) + (int) variables.get(variable).values().countBelow(value);
  }

  /** That the total is at least, and at most, what it starts as. */
  private Stream<Sum> bounds(Map<Integer, Double> solution) {
    int scale =
        IntStream.rangeClosed(1, MOST_SCALE)
            .filter(
                each ->
                    solution.values().stream()
                        .allMatch(
                            it ->
                                Math.abs(it * each - Math.rint(it * each)) < ROUNDING
                                    && Math.abs(it) <= MOST_VALUES))
            .findFirst()
            .orElse(0);
    List<Slice.Variable> weighted =
        new TreeSet<>(solution.keySet()).stream().map(owners::get).distinct().toList();
    if (weighted.size() > MOST_TERMS) {
      return Stream.empty();
    }
    List<Weights> terms = new ArrayList<>();
    for (Slice.Variable variable : weighted) {
      int id = variable.id();
      Values values = variable.values();
      IntUnaryOperator whole =
          unknown -> (int) Math.rint(scale * solution.getOrDefault(unknown, 0.0));
      if (values.size() <= MOST_VALUES) {
        terms.add(
            new Weights(
                id,
                values,
                value ->
                    counters.contains(id)
                        ? whole.applyAsInt(firstUnknown.get(id)) * (value - values.min())
                        : whole.applyAsInt(unknownOf(id, value))));
      }
    }
    terms.removeIf(term -> term.distinct().length == 1);
    terms.sort(Comparator.comparingInt(term -> term.distinct().length));
    int[] start = slice.start();
    long total = terms.stream().mapToLong(term -> term.in(start)).sum();
    return terms.size() < 2
        ? Stream.empty()
        : Stream.of(
            new Sum(terms, total), new Sum(terms.stream().map(Weights::negated).toList(), -total));
  }
}
