package org.fsmgen.runtime.author.analysis.exhaustive.space;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Formula;
import org.jspecify.annotations.Nullable;

/** A move over packed worlds. Most of a guard is one comparison, and most changes one mask. */
final class PackedMove {
  /** The test by which the move is filed, so that it is tried only where that test passes. */
  final @Nullable Field key;

  final long keyRank;

  private final int testWord;
  private final long testMask;
  private final long testBits;
  private final @Nullable PackedFormula rest;
  private final Field[] fields;
  private final Change[] changes;

  /** For a change that sets its field whatever it held, the new bits. */
  private final long[] setBits;

  private final boolean[] sets;

  PackedMove(Move move, Packing packing) {
    Field first = null;
    long rank = 0;
    long mask = 0;
    long bits = 0;
    List<Formula> others = new ArrayList<>();
    // The test that fewest worlds pass, such as that of the player's place, files the move best.
    List<Formula> parts = new ArrayList<>(move.guard().conjuncts());
    parts.sort(Comparator.comparingLong(part -> -valuesTold(part, packing)));
    for (Formula part : parts) {
      Field field = exactField(part, packing);
      if (field == null
          || (first != null && (field.word != first.word || (mask & field.mask) != 0))) {
        others.add(part);
        continue;
      }
      int value = ((Formula.Test) part).values().min();
      if (first == null) {
        first = field;
        rank = field.values().countBelow(value);
      }
      mask |= field.mask;
      bits |= field.bits(value);
    }
    key = first;
    keyRank = rank;
    testWord = first == null ? 0 : first.word;
    testMask = mask;
    testBits = bits;
    rest = others.isEmpty() ? null : packing.compile(Formula.all(others));
    changes = move.changes().toArray(Change[]::new);
    fields = new Field[changes.length];
    setBits = new long[changes.length];
    sets = new boolean[changes.length];
    for (int i = 0; i < changes.length; i++) {
      fields[i] = packing.field(changes[i].variable());
      sets[i] = changes[i].isConstant() && changes[i].when().containsAll(fields[i].values());
      setBits[i] = fields[i].bits(changes[i].min());
    }
  }

  private static long valuesTold(Formula formula, Packing packing) {
    Field field = exactField(formula, packing);
    return field == null ? 0 : field.values().size();
  }

  /** The field of a test for one possible value, or null. */
  private static @Nullable Field exactField(Formula formula, Packing packing) {
    if (formula instanceof Formula.Test test && test.values().isSingle()) {
      Field field = packing.field(test.variable());
      return field.values().contains(test.values().min()) ? field : null;
    }
    return null;
  }

  boolean isPossible(long[] world) {
    return (world[testWord] & testMask) == testBits && (rest == null || rest.holds(world, 0));
  }

  void apply(long[] world) {
    for (int i = 0; i < fields.length; i++) {
      Field field = fields[i];
      if (sets[i]) {
        world[field.word] = (world[field.word] & ~field.mask) | setBits[i];
      } else {
        field.write(world, changes[i].apply(field.read(world, 0)));
      }
    }
  }
}
