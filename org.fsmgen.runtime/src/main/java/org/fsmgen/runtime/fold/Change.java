package org.fsmgen.runtime.fold;

import java.util.ArrayList;
import java.util.List;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.jspecify.annotations.Nullable;

/**
 * What a move does to one variable: if its value is among {@code when}, {@code add} is added and
 * the sum is clamped to {@code min..max}. Setting a value is clamping to that one value.
 */
public record Change(int variable, Values when, long add, int min, int max) {
  public static Change set(int variable, int value) {
    return new Change(variable, Values.ALL, 0, value, value);
  }

  /** Sets the variable only where it has one value. */
  public static Change move(int variable, int from, int to) {
    return new Change(variable, Values.of(from), 0, to, to);
  }

  /**
   * The test of the world before a change, or before none, that says whether this one passes after
   * it.
   */
  public static Formula before(Formula.Test test, @Nullable Change change) {
    if (change == null) {
      return test;
    }
    return change.isConstant() && change.when.equals(Values.ALL)
        ? Formula.constant(test.values().contains(change.min))
        : Formula.test(test.variable(), change.preimage(test.values()));
  }

  /** Changes a world in which each variable has the value at its id. */
  public static void applyAll(List<Change> changes, int[] world) {
    for (int i = 0; i < changes.size(); i++) {
      Change change = changes.get(i);
      world[change.variable] = change.apply(world[change.variable]);
    }
  }

  public int apply(int value) {
    return when.contains(value) ? clamp(value + add) : value;
  }

  public boolean isConstant() {
    return min == max;
  }

  /** All that the given values can turn into where the change applies, and for a sum maybe more. */
  public Values image(Values before) {
    Values changed = before.intersect(when);
    return changed.isEmpty()
        ? Values.NONE
        : Values.range(clamp(changed.min() + add), clamp(changed.max() + add));
  }

  /** Whether one of the given values comes out different. */
  public boolean alters(Values before) {
    return raises(before) || lowers(before);
  }

  /** Whether one of the given values comes out higher. Clamping can turn a sum round. */
  public boolean raises(Values before) {
    Values changed = before.intersect(when);
    return !changed.isEmpty() && apply(changed.min()) > changed.min();
  }

  public boolean lowers(Values before) {
    Values changed = before.intersect(when);
    return !changed.isEmpty() && apply(changed.max()) < changed.max();
  }

  /** The values that it turns into one of these. */
  public Values preimage(Values after) {
    List<Values> parts = new ArrayList<>();
    after.forEachRange((low, high) -> parts.add(preimage(low, high)));
    return parts.stream().reduce(Values.NONE, Values::union);
  }

  private Values preimage(int low, int high) {
    Values changed =
        min > high || max < low
            ? Values.NONE
            : Values.range(
                low <= min ? Integer.MIN_VALUE : low - add,
                high >= max ? Integer.MAX_VALUE : high - add);
    return changed.intersect(when).union(Values.range(low, high).intersect(when.complement()));
  }

  /**
   * This change followed by another of the same variable, as one. It must apply to all values,
   * unless both move an item.
   */
  public Change then(Change next) {
    if (when.equals(Values.ALL) && isConstant()) {
      return set(variable, next.apply(min));
    }
    if (next.when.equals(Values.ALL)) {
      return next.isConstant()
          ? next
          : new Change(
              variable,
              when,
              add + next.add,
              next.clamp(min + next.add),
              next.clamp(max + next.add));
    }
    // Both move an item from certain places: it is taken and then lost, or lost twice.
    return new Change(variable, when.union(next.when), 0, next.min, next.max);
  }

  private int clamp(long value) {
    return (int) Math.max(min, Math.min(max, value));
  }
}
