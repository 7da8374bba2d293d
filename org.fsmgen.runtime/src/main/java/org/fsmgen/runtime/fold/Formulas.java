package org.fsmgen.runtime.fold;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.rule.Guard;
import org.fsmgen.runtime.rule.Quantity;
import org.fsmgen.runtime.rule.compile.Conditions;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;

/** Translates guards into formulas, for one {@code self}. */
public final class Formulas {
  private final Variables variables;
  private final int self;

  public Formulas(Variables variables, int self) {
    this.variables = variables;
    this.self = self;
  }

  /**
   * Resolves a condition.
   *
   * @param self the agent that {@code self} stands for, {@link Player#ID} or {@link Variables#SELF}
   */
  public static Formula of(Condition condition, Variables variables, int self) {
    return new Formulas(variables, self).of(new Conditions(variables).of(condition));
  }

  public Formula of(Guard guard) {
    if (guard instanceof Guard.Within test) {
      return variables.has(test.variable(), self)
          ? test(test.variable(), Values.range(test.low(), test.high()))
          : Formula.constant(false);
    } else if (guard instanceof Guard.IsSelf test) {
      return test(test.variable(), Values.of(self));
    } else if (guard instanceof Guard.Affords test) {
      return test(
          test.variable(), Values.range((long) test.floor() + test.amount(), Integer.MAX_VALUE));
    } else if (guard instanceof Guard.Beside test) {
      return beside(test);
    } else if (guard instanceof Guard.Weighs test) {
      return between(test.quantity(), test.low(), test.high());
    } else if (guard instanceof Guard.Not not) {
      return of(not.part()).negate();
    }
    List<Formula> parts = new ArrayList<>(guard.parts().size());
    guard.parts().forEach(part -> parts.add(of(part)));
    return guard instanceof Guard.All ? Formula.all(parts) : Formula.any(parts);
  }

  /** An end of the longs is no bound. */
  Formula between(Quantity quantity, long low, long high) {
    Quantity read = quantity.tallied().orElse(quantity);
    return Thresholds.between(
        termsOf(read),
        low == Long.MIN_VALUE ? low : low - read.constant(),
        high == Long.MAX_VALUE ? high : high - read.constant());
  }

  List<Thresholds.Term> termsOf(Quantity quantity) {
    return quantity.terms().stream()
        .map(
            term ->
                new Thresholds.Term(
                    term.factor(),
                    term.variable(),
                    term.variable().isPresent()
                        ? variables.get(term.variable().getAsInt()).values()
                        : Values.of(1),
                    of(term.when())))
        .toList();
  }

  /** A formula tests one variable at a time, so this is spelt out for each place. */
  private Formula beside(Guard.Beside test) {
    List<Formula> together = new ArrayList<>();
    for (int place : placesOf(variables.bound(test.other(), self))) {
      together.add(
          Formula.all(
              List.of(
                  test(test.other(), Values.of(place)),
                  place < 0 ? Formula.constant(true) : test(test.variable(), Values.of(place)))));
    }
    return Formula.any(together);
  }

  private Collection<Integer> placesOf(int variable) {
    return variables.isOf(Sort.PLACE, variable) && variable != variables.place(Player.ID)
        ? variables.placesOf(variables.subjectOf(variable) + Player.ID)
        : IntStream.range(Place.WITH_PLAYER, variables.game().places().size()).boxed().toList();
  }

  /** What is said of the place of an agent that stays put is settled here. */
  private Formula test(int open, Values values) {
    int variable = variables.bound(open, self);
    if (!variables.isOf(Sort.PLACE, variable)) {
      return Formula.test(variable, values);
    } else if (variable == variables.place(Player.ID)) {
      return values.contains(Place.WITH_PLAYER)
          ? Formula.constant(false)
          : Formula.test(variable, values);
    }
    Set<Integer> places = variables.placesOf(variables.subjectOf(variable) + Player.ID);
    return places.size() > 1 && places.contains(values.min())
        ? Formula.test(variable, values)
        : Formula.constant(places.contains(values.min()));
  }
}
