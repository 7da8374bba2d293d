package org.fsmgen.runtime.plan.packed;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;
import org.jspecify.annotations.Nullable;

/**
 * The simple conditions that one task reads, and how its worlds are packed.
 *
 * <p>Each condition is one bit of a packed world, so every guard is a matter of bits. Literal
 * {@code 2b + 1} says that bit {@code b} is set, and {@code 2b} that it is not. After the bits
 * comes one word for each variable of more than two values, whose bits are worked out again
 * whenever it changes.
 */
public final class Literals {
  private static final Values SET = Values.of(1);

  private final Variables variables;
  private final List<Formula.Test> bits = new ArrayList<>();
  private final IntObjectHashMap<IntArrayList> bitsOfVariable = new IntObjectHashMap<>();
  private final IntArrayList read = new IntArrayList();
  private final IntArrayList placesOfBits = new IntArrayList();
  private final IntArrayList wide = new IntArrayList();

  Literals(Variables variables) {
    this.variables = variables;
  }

  public static boolean holds(int literal, long[] world) {
    return ((world[literal >> 7] >>> (literal >> 1)) & 1) == (literal & 1);
  }

  static void establish(int literal, long[] world) {
    long bit = 1L << (literal >> 1);
    world[literal >> 7] = (world[literal >> 7] & ~bit) | (-(literal & 1) & bit);
  }

  public static int of(int bit, boolean set) {
    return 2 * bit + (set ? 1 : 0);
  }

  public static int negation(int literal) {
    return literal ^ 1;
  }

  /** The literal of a test that the task reads. */
  public int literalOf(Formula.Test known) {
    return add(known);
  }

  /** The literal for a test, which is added if it is new. */
  int add(Formula.Test test) {
    int variable = test.variable();
    IntArrayList known = bitsOfVariable.get(variable);
    Sort sort = variables.sortOf(variable);
    if (known == null) {
      known = new IntArrayList(1);
      bitsOfVariable.put(variable, known);
      read.add(variable);
      if (!sort.isYesOrNo()) {
        wide.add(variable);
      }
    }
    if (sort.isYesOrNo()) {
      int bit = known.isEmpty() ? addBit(new Formula.Test(variable, SET), known) : known.get(0);
      return of(bit, test.values().contains(1));
    }
    Values others = test.values().complement();
    for (int i = 0; i < known.size(); i++) {
      Values values = bits.get(known.get(i)).values();
      if (values.equals(test.values()) || values.equals(others)) {
        return of(known.get(i), values.equals(test.values()));
      }
    }
    return of(addBit(test, known), true);
  }

  public int count() {
    return 2 * bits.size();
  }

  public Formula.Test testOf(int literal) {
    Formula.Test test = bits.get(literal >> 1);
    return (literal & 1) == 1
        ? test
        : new Formula.Test(test.variable(), test.values().complement());
  }

  public Condition conditionOf(int literal) {
    Formula.Test test = testOf(literal);
    return variables.get(test.variable()).reading(test.values());
  }

  /** The bits that depend on the variable, or null if nothing reads it. */
  public @Nullable IntArrayList bitsOf(int variable) {
    return bitsOfVariable.get(variable);
  }

  int[] variablesRead() {
    return read.toArray();
  }

  /** Where the literal's variable is among {@link #variablesRead}. */
  public int placeOfVariable(int literal) {
    return placesOfBits.get(literal >> 1);
  }

  public boolean hasCounters() {
    return Arrays.stream(wide.toArray()).anyMatch(variables::isNumber);
  }

  /** The length of a packed world. */
  public int words() {
    return bitWords() + wide.size();
  }

  /** The word that holds the variable, or -1 if one bit does. */
  public int wordOf(int variable) {
    return variables.sortOf(variable).isYesOrNo() ? -1 : bitWords() + wide.indexOf(variable);
  }

  /** The same, but -1 for all that is no number. */
  public int wordOfNumber(int variable) {
    return variables.isNumber(variable) ? wordOf(variable) : -1;
  }

  /** The values that the variable can have, as far as they are bounded. */
  public Values rangeOf(int variable) {
    return variables.isNumber(variable) ? variables.get(variable).values() : Values.ALL;
  }

  public void pack(World world, long[] into) {
    int words = bitWords();
    Arrays.fill(into, 0, words, 0);
    for (int bit = 0; bit < bits.size(); bit++) {
      Formula.Test test = bits.get(bit);
      if (test.values().contains(world.get(test.variable()))) {
        into[bit >> 6] |= 1L << bit;
      }
    }
    for (int i = 0; i < wide.size(); i++) {
      into[words + i] = world.get(wide.get(i));
    }
  }

  private int bitWords() {
    return bits.size() / Long.SIZE + 1;
  }

  private int addBit(Formula.Test test, IntArrayList known) {
    placesOfBits.add(known.isEmpty() ? read.size() - 1 : placesOfBits.get(known.get(0)));
    known.add(bits.size());
    bits.add(test);
    return bits.size() - 1;
  }
}
