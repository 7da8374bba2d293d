package org.fsmgen.runtime.fold;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.rule.Quantity;
import org.fsmgen.runtime.variable.Formula;

/** Where a formula holds, something comes to this value. The cases in a list exclude each other. */
public record Case(Formula when, long value) {
  /** A rule may come to this many moves. Beyond that, proofs do not follow its sums. */
  public static final int MOST = 1024;

  /** Thrown in place of more than {@link #MOST}. */
  static final class TooMany extends RuntimeException {
    private static final long serialVersionUID = 1;

    TooMany() {
      super(null, null, false, false);
    }
  }

  static void checkCount(long count) {
    if (count > MOST) {
      throw new TooMany();
    }
  }

  /** One for each value that an amount can come to, once it is clamped. */
  static List<Case> of(Instruction.Reckon amount, Formulas formulas) {
    Quantity read = amount.quantity().tallied().orElse(amount.quantity());
    List<Thresholds.Term> terms = formulas.termsOf(read);
    LongUnaryOperator clamp = value -> Math.max(amount.min(), Math.min(amount.max(), value));
    long least = read.constant() + terms.stream().mapToLong(Thresholds.Term::least).sum();
    long most = read.constant() + terms.stream().mapToLong(Thresholds.Term::most).sum();
    long low = clamp.applyAsLong(least);
    long high = clamp.applyAsLong(most);
    return (high - low < MOST
            ? LongStream.rangeClosed(low, high)
            : valuesOf(read.constant(), terms).map(clamp).distinct())
        .mapToObj(
            value ->
                new Case(
                    formulas.between(
                        read,
                        value == low ? Long.MIN_VALUE : value,
                        value == high ? Long.MAX_VALUE : value),
                    value))
        .toList();
  }

  /** Those with one value become one. */
  static List<Case> merged(List<Case> cases) {
    Map<Long, List<Formula>> byValue = new LinkedHashMap<>();
    cases.forEach(it -> byValue.computeIfAbsent(it.value, key -> new ArrayList<>()).add(it.when));
    return byValue.entrySet().stream()
        .map(
            it ->
                new Case(
                    byValue.size() == 1 ? Formula.constant(true) : Formula.any(it.getValue()),
                    it.getKey()))
        .toList();
  }

  private static LongStream valuesOf(long constant, List<Thresholds.Term> terms) {
    Set<Long> sums = Set.of(constant);
    for (Thresholds.Term term : terms) {
      checkCount(term.values().size());
      Set<Long> next = new TreeSet<>(term.when().isTrue() ? Set.of() : sums);
      for (long sum : sums) {
        term.values().stream().forEach(value -> next.add(sum + term.at(value)));
        checkCount(next.size());
      }
      sums = next;
    }
    return sums.stream().mapToLong(sum -> sum);
  }
}
