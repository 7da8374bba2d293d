package org.fsmgen.runtime.plan.packed;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Values;

/**
 * One case of a deed, over packed worlds. Effects that its task never reads are left out.
 *
 * @param sets the literals of flags that it makes true
 * @param brings those, and the other tests that it can turn true
 * @param ends the literals that are false after it, whatever held before
 */
public record Operator(
    Move source, PackedFormula guard, int[] sets, WordChange[] words, int[] brings, int[] ends) {
  private static final WordChange[] NO_WORDS = {};

  /**
   * A change to a variable that has a word, with the bits that depend on it and the values that set
   * each.
   */
  public record WordChange(int word, Change change, int[] bits, Values[] values) {
    void apply(long[] world) {
      int value = change.apply((int) world[word]);
      world[word] = value;
      for (int i = 0; i < bits.length; i++) {
        Literals.establish(Literals.of(bits[i], values[i].contains(value)), world);
      }
    }
  }

  /** To be called once the table has the literals of every guard. */
  static Operator of(Move source, PackedFormula guard, Literals table) {
    IntArrayList sets = new IntArrayList();
    IntArrayList brings = new IntArrayList();
    IntArrayList ends = new IntArrayList();
    List<WordChange> words = new ArrayList<>(0);
    for (Change change : source.changes()) {
      IntArrayList bits = table.bitsOf(change.variable());
      if (bits == null) {
        continue;
      }
      int word = table.wordOf(change.variable());
      if (word >= 0) {
        Values before = source.guard().narrow(change.variable(), table.rangeOf(change.variable()));
        words.add(wordChange(word, change, bits.toArray(), table));
        compare(change, before, bits.toArray(), table, brings, ends);
        continue;
      }
      int literal = Literals.of(bits.get(0), change.apply(0) == 1);
      if (change.apply(0) == change.apply(1) && !guard.demands(literal)) {
        sets.add(literal);
        brings.add(literal);
        ends.add(Literals.negation(literal));
      }
    }
    return new Operator(
        source, guard, sets.toArray(), words.toArray(NO_WORDS), brings.toArray(), ends.toArray());
  }

  public int deed() {
    return source.row();
  }

  public void apply(long[] world) {
    for (int literal : sets) {
      Literals.establish(literal, world);
    }
    for (WordChange word : words) {
      word.apply(world);
    }
  }

  private static WordChange wordChange(int word, Change change, int[] bits, Literals table) {
    Values[] values = new Values[bits.length];
    Arrays.setAll(values, i -> table.testOf(Literals.of(bits[i], true)).values());
    return new WordChange(word, change, bits, values);
  }

  private static void compare(
      Change change,
      Values before,
      int[] bits,
      Literals table,
      IntArrayList brings,
      IntArrayList ends) {
    Values after = change.image(before).union(before.intersect(change.when().complement()));
    for (int bit : bits) {
      for (int literal = 2 * bit; literal <= 2 * bit + 1; literal++) {
        Values wanted = table.testOf(literal).values();
        if (change.image(before.intersect(wanted.complement())).overlaps(wanted)) {
          brings.add(literal);
        } else if (!after.overlaps(wanted)) {
          ends.add(literal);
        }
      }
    }
  }
}
