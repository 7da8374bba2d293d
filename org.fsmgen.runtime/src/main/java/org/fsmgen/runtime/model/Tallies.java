package org.fsmgen.runtime.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The {@link Tally}s of a game, each after those that its conditions compare. */
public final class Tallies {
  /** For a game that is not {@link Game#completed} yet. */
  public static final Tallies NONE = new Tallies(List.of(), List.of(), walk -> {});

  /** A sum may have so many cases that depend on {@code self}, since no tally can hold those. */
  public static final int MOST_CASES_OF_SELF = 256;

  /** Two terms are spelt out up to this many values of the narrower. */
  private static final int MOST_CASES_OF_A_PAIR = 1024;

  private static final int MOST_CASES = 32;

  /**
   * How the terms of a sum that do not depend on {@code self} come from a tally: they are {@code
   * sign * (tally - offset)}.
   */
  public record Use(int tally, int sign, long offset) {}

  private final List<Counter> counters;
  private final List<Tally> all = new ArrayList<>();
  private final Map<Map<Linear.Part, Long>, Use> uses = new HashMap<>();
  private boolean isAnyComputed;

  Tallies(List<Counter> counters, List<Limit> limits, Consumer<Expressions> game) {
    this.counters = counters;
    Expressions walk = new Expressions(this::compared, this::computed);
    for (Limit limit : limits) {
      walk.inside(limit.excess());
      // How much a step adds is known only of a tally, so a limit always has one.
      add(side(limit.load(), limit.capacity()));
    }
    game.accept(walk);
  }

  public List<Tally> all() {
    return all;
  }

  /** Whether some effect has an amount that is not written as digits. */
  public boolean isAnyComputed() {
    return isAnyComputed;
  }

  public Optional<Use> of(Linear sum) {
    return all.isEmpty() ? Optional.empty() : Optional.ofNullable(uses.get(shared(sum).factors()));
  }

  /** Whether the term differs from one agent to the next. */
  public static boolean isOwn(Linear.Part part) {
    return Expressions.readsSelf(part.when());
  }

  /** Whether a sum stays within {@link #MOST_CASES_OF_SELF}. */
  public static boolean hasFewCasesOfSelf(Linear sum, List<Counter> counters) {
    Linear own = sum.only(Tallies::isOwn);
    boolean isAlone = own.factors().size() == sum.factors().size();
    return cases(own, counters, isAlone) <= MOST_CASES_OF_SELF;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Tallies tallies && all.equals(tallies.all);
  }

  @Override
  public int hashCode() {
    return all.hashCode();
  }

  private void compared(Condition.CompareAmounts it) {
    Amount side = side(it.left(), it.right());
    Linear sum = Linear.of(side);
    int most = sum.factors().size() > 2 ? MOST_CASES : MOST_CASES_OF_A_PAIR;
    if (cases(sum, counters, true) > most && shared(sum).factors().size() > 1) {
      add(side);
    }
  }

  private void computed(Amount amount) {
    isAnyComputed = true;
    Linear sum = shared(Linear.of(amount));
    if (sum.factors().size() > 1 && cases(sum, counters, false) > MOST_CASES_OF_A_PAIR) {
      add(amount);
    }
  }

  private void add(Amount written) {
    Linear whole = Linear.of(written);
    Linear sum = shared(whole);
    if (!sum.factors().isEmpty() && !uses.containsKey(sum.factors())) {
      Tally tally =
          sum.factors().size() == whole.factors().size()
              ? new Tally(written, whole)
              : new Tally(sum.written(), sum);
      long offset = tally.linear().constant();
      uses.put(sum.factors(), new Use(all.size(), 1, offset));
      uses.put(sum.negated().factors(), new Use(all.size(), -1, offset));
      all.add(tally);
    }
  }

  /** What is compared with a constant keeps its name: reasons then say {@code Load <= 6}. */
  private static Amount side(Amount left, Amount right) {
    if (Linear.of(right).factors().isEmpty()) {
      return left;
    }
    return Linear.of(left).factors().isEmpty() ? right : left.minus(right);
  }

  private static Linear shared(Linear sum) {
    return sum.only(part -> !isOwn(part));
  }

  /** A comparison tests its widest term against a bound, and needs cases only for the others. */
  private static double cases(Linear sum, List<Counter> counters, boolean sparesWidest) {
    return sum.factors().keySet().stream()
        .map(part -> (double) part.width(counters))
        .sorted(Comparator.reverseOrder())
        .skip(sparesWidest ? 1 : 0)
        .reduce(1.0, (product, width) -> product * width);
  }
}
