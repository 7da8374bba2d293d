package org.fsmgen.runtime.fold;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/**
 * Spells a comparison of a sum out as tests of single variables. Each test asks that a term is at
 * least so good, so the formula only gains from a better world.
 */
final class Thresholds {
  /** A term over formulas. Without a variable, its values are just 1. */
  record Term(long factor, OptionalInt variable, Values values, Formula when) {
    long least() {
      return Math.min(
          when.isTrue() ? Long.MAX_VALUE : 0, Math.min(at(values.min()), at(values.max())));
    }

    long most() {
      return -negated().least();
    }

    long at(long value) {
      return factor * value;
    }

    Term negated() {
      return new Term(-factor, variable, values, when);
    }

    /** That it comes to at least so much where its condition holds. */
    Formula reaches(long bound) {
      if (Math.min(at(values.min()), at(values.max())) >= bound) {
        return Formula.constant(true);
      } else if (Math.max(at(values.min()), at(values.max())) < bound) {
        return Formula.constant(false);
      }
      return Formula.test(
          variable.getAsInt(),
          factor > 0
              ? Values.range(-Math.floorDiv(-bound, factor), Integer.MAX_VALUE)
              : Values.range(Integer.MIN_VALUE, Math.floorDiv(bound, factor)));
    }
  }

  private final List<Term> terms;

  /** The widest term comes last, where one test covers all its values. */
  private Thresholds(List<Term> terms) {
    this.terms = terms.stream().sorted(Comparator.comparingLong(it -> it.values().size())).toList();
  }

  /** That the terms come to {@code low..high}; an end of the longs is no bound. */
  static Formula between(List<Term> terms, long low, long high) {
    Formula above =
        low == Long.MIN_VALUE ? Formula.constant(true) : new Thresholds(terms).from(0, low);
    Formula below =
        high == Long.MAX_VALUE
            ? Formula.constant(true)
            : new Thresholds(terms.stream().map(Term::negated).toList()).from(0, -high);
    if (above instanceof Formula.Test one
        && below instanceof Formula.Test other
        && one.variable() == other.variable()) {
      return Formula.test(one.variable(), one.values().intersect(other.values()));
    }
    return Formula.all(List.of(above, below));
  }

  /** That the terms from this one on come to at least the bound. */
  private Formula from(int first, long bound) {
    List<Term> rest = terms.subList(first, terms.size());
    if (rest.stream().mapToLong(Term::least).sum() >= bound) {
      return Formula.constant(true);
    } else if (rest.stream().mapToLong(Term::most).sum() < bound) {
      return Formula.constant(false);
    }
    Term term = terms.get(first);
    Formula counted = rest.size() == 1 ? term.reaches(bound) : overValues(first, bound);
    if (term.when().isTrue()) {
      return counted;
    }
    Formula without = from(first + 1, bound);
    Formula anyway = Formula.constant(true);
    return Formula.any(
        List.of(
            Formula.all(List.of(term.most() <= 0 ? anyway : term.when(), counted)),
            Formula.all(List.of(term.least() >= 0 ? anyway : term.when().negate(), without))));
  }

  /** From the term's worst value to its best, as long as a better one asks less of the rest. */
  private Formula overValues(int first, long bound) {
    Term term = terms.get(first);
    List<Formula> cases = new ArrayList<>();
    Formula last = Formula.constant(false);
    long count = term.values().size();
    for (long rank = 0; rank < count && !last.isTrue(); rank++) {
      long share = term.at(term.values().at(term.factor() > 0 ? rank : count - 1 - rank));
      Formula rest = from(first + 1, bound - share);
      if (!rest.equals(last)) {
        cases.add(Formula.all(List.of(term.reaches(share), rest)));
      }
      last = rest;
    }
    return Formula.any(cases);
  }
}
