package org.fsmgen.runtime.analysis.search;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.Arrays;
import java.util.List;
import org.fsmgen.runtime.analysis.slice.Slice;
import org.fsmgen.runtime.play.Formula;

/** Lays a slice's variables out in as few 64-bit words as they need. */
final class Packing {
  private final IntObjectHashMap<Field> fields = new IntObjectHashMap<>();
  private final long[] start;

  Packing(Slice slice) {
    int word = 0;
    int used = 0;
    for (Slice.Variable variable : slice.variables()) {
      int bits = Field.bitsFor(variable.values());
      if (used + bits > Long.SIZE) {
        word++;
        used = 0;
      }
      fields.put(variable.id(), new Field(word, used, variable.values()));
      used += bits;
    }
    start = new long[word + 1];
    slice.variables().forEach(variable -> field(variable.id()).write(start, variable.start()));
  }

  int width() {
    return start.length;
  }

  long[] start() {
    return start;
  }

  Field field(int variable) {
    return fields.get(variable);
  }

  Check compile(Formula formula) {
    if (formula instanceof Formula.Test test) {
      return compile(test);
    }
    boolean conjunction = formula instanceof Formula.All;
    List<Formula> parts = conjunction ? formula.conjuncts() : formula.disjuncts();
    Check[] checks = new Check[parts.size()];
    Arrays.setAll(checks, i -> compile(parts.get(i)));
    return (words, at) -> {
      for (Check check : checks) {
        if (check.holds(words, at) != conjunction) {
          return !conjunction;
        }
      }
      return conjunction;
    };
  }

  private Check compile(Formula.Test test) {
    Field field = field(test.variable());
    long size = field.values().size();
    if (size > Long.SIZE) {
      return (words, at) -> test.values().contains(field.read(words, at));
    }
    long ranks = 0;
    for (int rank = 0; rank < size; rank++) {
      ranks |= test.values().contains(field.values().at(rank)) ? 1L << rank : 0;
    }
    long passing = ranks;
    return (words, at) -> ((passing >>> field.rank(words, at)) & 1) != 0;
  }
}
