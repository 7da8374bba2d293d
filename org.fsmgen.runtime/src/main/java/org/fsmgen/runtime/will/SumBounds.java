package org.fsmgen.runtime.will;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.fsmgen.runtime.model.Amount;
import org.fsmgen.runtime.rule.Guard;
import org.fsmgen.runtime.rule.Quantity;
import org.fsmgen.runtime.rule.compile.Conditions;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;
import org.jspecify.annotations.Nullable;

/**
 * What a cube's tests of counters say about their tallies, and the other way round, by bounds
 * propagation. A tally follows from its terms in every world, so nothing is assumed.
 */
final class SumBounds {
  private record Term(long factor, OptionalInt variable, boolean isSure) {}

  private record Sum(long constant, List<Term> terms) {}

  private record Span(long low, long high) {}

  private final Variables variables;
  private final IntFunction<Values> domains;

  /** The tallies that some cube has tested so far. */
  private final Map<Integer, Sum> sums = new TreeMap<>();

  SumBounds(Variables variables, IntFunction<Values> domains) {
    this.variables = variables;
    this.domains = domains;
  }

  /** The same worlds, without the tests of tallies that their terms settle. */
  Cube loosened(Cube cube) {
    Cube loose = cube;
    for (int tally : cube.variables().filter(id -> variables.isOf(Sort.TALLY, id)).toArray()) {
      Span span = spanOf(sums.computeIfAbsent(tally, this::sumOf), cube);
      if (cube.get(tally).containsAll(Values.range(span.low(), span.high()))) {
        loose = loose.without(tally);
      }
    }
    return loose;
  }

  /** The same worlds with the bounds that follow spelt out, unless there is no such world. */
  @Nullable Cube tightened(Cube cube) {
    Cube tight = cube;
    for (Map.Entry<Integer, Sum> sum : sums.entrySet()) {
      tight = tight == null ? null : tightened(tight, sum.getKey(), sum.getValue());
    }
    return tight;
  }

  private @Nullable Cube tightened(Cube cube, int tally, Sum sum) {
    Span whole = spanOf(sum, cube);
    Cube tight = within(cube, tally, whole.low(), whole.high());
    for (Term term : sum.terms()) {
      if (tight != null && term.isSure() && term.variable().isPresent()) {
        Span own = spanOf(term, cube);
        long low = valuesOf(tally, tight).min() - (whole.high() - own.high());
        long high = valuesOf(tally, tight).max() - (whole.low() - own.low());
        long factor = term.factor();
        tight =
            within(
                tight,
                term.variable().getAsInt(),
                -Math.floorDiv(factor > 0 ? -low : -high, factor),
                Math.floorDiv(factor > 0 ? high : low, factor));
      }
    }
    return tight;
  }

  private @Nullable Cube within(Cube cube, int variable, long low, long high) {
    Values values = cube.get(variable).intersect(Values.range(low, high));
    return cube.with(variable, values, domains.apply(variable));
  }

  private Span spanOf(Sum sum, Cube cube) {
    List<Span> spans = sum.terms().stream().map(term -> spanOf(term, cube)).toList();
    return new Span(
        sum.constant() + spans.stream().mapToLong(Span::low).sum(),
        sum.constant() + spans.stream().mapToLong(Span::high).sum());
  }

  private Span spanOf(Term term, Cube cube) {
    Values values =
        term.variable().isPresent() ? valuesOf(term.variable().getAsInt(), cube) : Values.of(1);
    long one = term.factor() * values.min();
    long other = term.factor() * values.max();
    long third = term.isSure() ? one : 0;
    return new Span(Math.min(third, Math.min(one, other)), Math.max(third, Math.max(one, other)));
  }

  private Values valuesOf(int variable, Cube cube) {
    return cube.get(variable).intersect(domains.apply(variable));
  }

  private Sum sumOf(int tally) {
    Amount amount = variables.game().tallies().all().get(variables.subjectOf(tally)).amount();
    Quantity sum = new Conditions(variables).of(amount);
    return new Sum(
        sum.constant(),
        sum.terms().stream()
            .filter(it -> it.factor() != 0)
            .map(it -> new Term(it.factor(), it.variable(), it.when().equals(Guard.constant(true))))
            .toList());
  }
}
