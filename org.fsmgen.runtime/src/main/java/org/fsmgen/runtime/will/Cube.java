package org.fsmgen.runtime.will;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;
import org.jspecify.annotations.Nullable;

/** A conjunction of tests, each on a variable of its own. It never changes. */
final class Cube {
  static final Cube EVERYWHERE = new Cube(new int[0], new Values[0]);

  private final int[] variables;
  private final Values[] sides;

  /** A bit for each variable, by which most pairs of cubes are told apart at once. */
  private final long signature;

  private Cube(int[] variables, Values[] sides) {
    this.variables = variables;
    this.sides = sides;
    long bits = 0;
    for (int variable : variables) {
      bits |= 1L << variable;
    }
    this.signature = bits;
  }

  int size() {
    return variables.length;
  }

  IntStream variables() {
    return IntStream.of(variables);
  }

  Values get(int variable) {
    int at = Arrays.binarySearch(variables, variable);
    return at < 0 ? Values.ALL : sides[at];
  }

  /** With the variable among those of these values that its domain has, unless that leaves none. */
  @Nullable Cube with(int variable, Values values, Values domain) {
    Values side = values.intersect(domain);
    if (side.isEmpty()) {
      return null;
    }
    int at = Arrays.binarySearch(variables, variable);
    boolean isTested = !side.equals(domain);
    if (at < 0 ? !isTested : side.equals(sides[at])) {
      return this;
    }
    int before = at < 0 ? -at - 1 : at;
    int after = variables.length - (at < 0 ? before : before + 1);
    int size = before + after + (isTested ? 1 : 0);
    int[] ids = Arrays.copyOf(variables, size);
    Values[] tests = Arrays.copyOf(sides, size);
    System.arraycopy(variables, variables.length - after, ids, size - after, after);
    System.arraycopy(sides, sides.length - after, tests, size - after, after);
    if (isTested) {
      ids[before] = variable;
      tests[before] = side;
    }
    return new Cube(ids, tests);
  }

  Cube without(int variable) {
    return Objects.requireNonNull(with(variable, Values.ALL, Values.ALL));
  }

  /** Whether it holds wherever the other does. */
  boolean covers(Cube other) {
    if ((signature & ~other.signature) != 0) {
      return false;
    }
    for (int at = 0; at < variables.length; at++) {
      if (!sides[at].containsAll(other.get(variables[at]))) {
        return false;
      }
    }
    return true;
  }

  /** Its tests as an author would put them: a bound, one value, or all values but a few. */
  Formula formula(Variables all, IntFunction<Values> domains) {
    List<Formula> tests = new ArrayList<>();
    for (int at = 0; at < variables.length; at++) {
      Values domain = domains.apply(variables[at]);
      Values side = sides[at];
      Values others = domain.intersect(side.complement());
      if (all.isNumber(variables[at])) {
        if (side.min() == domain.min()) {
          side = side.union(Values.range(Integer.MIN_VALUE, domain.min()));
        }
        if (side.max() == domain.max()) {
          side = side.union(Values.range(domain.max(), Integer.MAX_VALUE));
        }
      } else if (others.size() < side.size()) {
        side = others.complement();
      }
      tests.add(Formula.test(variables[at], side));
    }
    return Formula.all(tests);
  }
}
