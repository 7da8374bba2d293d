package org.fsmgen.runtime.author.patch;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/** One version's worlds in the variables of a splice. One that no move needs has no id there. */
final class Spelt {
  /** The numbers for the values of one domain, from its first on. */
  static final class Codes {
    private final int first;
    private final int[] numbers;

    Codes(int first, int[] numbers) {
      this.first = first;
      this.numbers = numbers;
    }

    Values domain() {
      return Values.range(first, first + numbers.length - 1L);
    }

    int greatest() {
      return Arrays.stream(numbers).max().orElseThrow();
    }
  }

  private final int[] ids;
  private final Map<Integer, Codes> codes;
  private final List<Integer> fates;
  private final BitSet owned = new BitSet();

  Spelt(int[] ids, Map<Integer, Codes> codes, IntStream fates) {
    this.ids = ids;
    this.codes = codes;
    this.fates = fates.boxed().toList();
    ids().forEach(owned::set);
  }

  /** Gives an id to a variable that only proofs have. */
  void add(int variable, int id) {
    ids[variable] = id;
    owned.set(id);
  }

  int id(int variable) {
    return ids[variable];
  }

  IntStream ids() {
    return Arrays.stream(ids).filter(id -> id != Transfer.GONE);
  }

  /** Empty where the values keep their numbers. */
  Optional<Codes> codesOf(int variable) {
    return Optional.ofNullable(codes.get(variable));
  }

  /** For each objective: the newest version's that takes its status, or {@link Transfer#GONE}. */
  List<Integer> fates() {
    return fates;
  }

  /** Whether a variable of the splice is one of this version's. */
  boolean has(int id) {
    return owned.get(id);
  }

  int code(int variable, int value) {
    Codes own = codes.get(variable);
    return own == null ? value : own.numbers[value - own.first];
  }

  Formula of(Formula formula) {
    return formula.replace(
        test -> Formula.test(id(test.variable()), of(test.variable(), test.values())));
  }

  List<Change> of(List<Change> changes) {
    return changes.stream()
        .map(
            change -> {
              int own = change.variable();
              return new Change(
                  id(own),
                  of(own, change.when()),
                  change.add(),
                  code(own, change.min()),
                  code(own, change.max()));
            })
        .toList();
  }

  /** The change of an unfollowed move, which gives just a range. Codes do not keep their order. */
  Change range(Change change) {
    Values all = of(change.variable(), Values.range(change.min(), change.max()));
    return new Change(id(change.variable()), Values.ALL, change.add(), all.min(), all.max());
  }

  private Values of(int variable, Values values) {
    Codes own = codes.get(variable);
    if (own == null || values.equals(Values.ALL)) {
      return values;
    }
    return values.isNegation()
        ? of(variable, values.complement()).complement()
        : Transfer.union(
            values.intersect(own.domain()).stream().map(value -> code(variable, value)));
  }
}
