package org.fsmgen.runtime.author.patch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ObjLongConsumer;
import java.util.stream.IntStream;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;

/**
 * What a tally stands for, in the variables of a splice. Versions with equal ones share the tally.
 *
 * @param range its least value is the constant and the least of each term
 */
record Total(Values range, List<Term> terms) {
  /** A counter with more values is not counted anew: the tests of its bits would be too large. */
  private static final int MOST_VALUES = 1 << 16;

  /** The factor times a counter, or else times 1, while its formula holds, if it has one. */
  record Term(long factor, OptionalInt counter, Values values, Optional<Formula> when) {}

  static Total of(int tally, Variables variables, Spelt spelt) {
    List<Term> terms = new ArrayList<>();
    variables
        .game()
        .tallies()
        .all()
        .get(variables.subjectOf(tally))
        .linear()
        .factors()
        .forEach(
            (part, factor) -> {
              OptionalInt counter = part.counter().stream().map(variables::counter).findFirst();
              terms.add(
                  new Term(
                      factor,
                      counter.stream().map(spelt::id).findFirst(),
                      counter.isPresent()
                          ? variables.get(counter.getAsInt()).values()
                          : Values.of(1),
                      part.isConditional()
                          ? Optional.of(spelt.of(Formulas.of(part.when(), variables, Player.ID)))
                          : Optional.empty()));
            });
    return new Total(variables.get(tally).values(), terms);
  }

  /** The variables that it depends on. */
  IntStream reads() {
    return terms.stream()
        .flatMapToInt(
            term ->
                IntStream.concat(
                    term.counter().stream(),
                    term.when().stream()
                        .flatMap(when -> when.tests().stream())
                        .mapToInt(Formula.Test::variable)));
  }

  boolean canBeCounted() {
    return terms.stream().allMatch(term -> term.values().size() <= MOST_VALUES);
  }

  /**
   * What to add to its least value, each where its formula holds. Nothing is taken off, so no
   * partial sum leaves the range; a counter goes bit by bit.
   */
  void forEachShare(ObjLongConsumer<Formula> share) {
    for (Term term : terms) {
      Values values = term.values();
      long worst = term.factor() > 0 ? values.min() : values.max();
      long base = term.factor() * worst;
      Formula when = term.when().orElse(Formula.constant(true));
      if (term.when().isPresent() && base != 0) {
        share.accept(base > 0 ? when : when.negate(), Math.abs(base));
      }
      for (long bit = 1; bit < values.size(); bit *= 2) {
        long own = bit;
        Values set = values.filter(value -> (Math.abs(value - worst) & own) != 0);
        share.accept(
            Formula.all(List.of(when, Formula.test(term.counter().getAsInt(), set))),
            Math.abs(term.factor()) * bit);
      }
    }
  }
}
