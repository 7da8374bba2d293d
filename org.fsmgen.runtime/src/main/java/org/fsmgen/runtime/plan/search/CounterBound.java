package org.fsmgen.runtime.plan.search;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntHashSet;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.plan.packed.Operator;
import org.fsmgen.runtime.plan.packed.PackedTask;
import org.fsmgen.runtime.variable.Values;

/**
 * What it costs at least to move counters as far as the goal needs. LiteralLandmarks cannot see
 * this: to them, one deed reaches any comparison that it moves toward.
 *
 * <p>The best cost per unit among the deeds that move a counter, times the distance, is admissible.
 * Each deed gives up that share of its cost, so the bounds of all counters and the landmarks of
 * what is left can be added.
 */
final class CounterBound {
  /** Far below {@link Heuristic#HOPELESS}, however many counters there are. */
  private static final long MOST = 1L << 40;

  /**
   * One direction of one counter.
   *
   * @param sign 1 for up, -1 for down
   * @param grain the greatest common divisor of the deeds' strides
   * @param cost what the best deed costs for so many units as its stride
   */
  private record Axis(int word, int sign, long grain, long cost, long stride) {
    long costOf(long distance) {
      return divideUp(divideUp(distance, grain) * grain * cost, stride);
    }
  }

  private final PackedTask task;
  private final long[] left;
  private final List<Axis> axes = new ArrayList<>();
  private final LiteralLandmarks landmarks;

  CounterBound(PackedTask task, long[] prices, long[] start) {
    this.task = task;
    this.left = Arrays.copyOf(prices, task.operators().length);
    this.landmarks = new LiteralLandmarks(task, prices);
    if (!task.literals().hasCounters()) {
      return;
    }
    IntHashSet tried = new IntHashSet();
    for (int literal : landmarks.unmetIn(start).toArray()) {
      int word = landmarks.wordOf(literal);
      long gap = word < 0 ? 0 : gap(literal, start[word]);
      if (gap != 0 && tried.add(Long.signum(gap) * word)) {
        addAxis(word, Long.signum(gap), Math.abs(gap));
      }
    }
  }

  /** Each operator's cost, less its shares. */
  long[] pricesLeft() {
    return left;
  }

  long of(long[] world) {
    if (axes.isEmpty()) {
      return 0;
    }
    IntArrayList unmet = landmarks.unmetIn(world);
    long sum = 0;
    for (Axis axis : axes) {
      long distance = 0;
      for (int i = 0; i < unmet.size(); i++) {
        if (landmarks.wordOf(unmet.get(i)) == axis.word()) {
          distance = Math.max(distance, axis.sign() * gap(unmet.get(i), world[axis.word()]));
        }
      }
      sum += Math.min(MOST, axis.costOf(distance));
    }
    return sum;
  }

  /** How far up, or if negative down, the value must move at least. */
  private long gap(int literal, long value) {
    Values wanted = landmarks.valuesOf(literal);
    return Math.max(wanted.min(), Math.min(wanted.max(), value)) - value;
  }

  private void addAxis(int word, int sign, long distance) {
    long[] strides = new long[left.length];
    BigInteger grain = BigInteger.ZERO;
    long cost = 1;
    long stride = 0;
    for (int i = 0; i < left.length; i++) {
      strides[i] = left[i] == PackedTask.BARRED ? 0 : stride(task.operators()[i], word, sign);
      // Small enough that no product overflows; a lower cost is always safe.
      long price = Math.min(left[i], 1 << 29);
      if (strides[i] > 0 && price * stride < cost * strides[i]) {
        cost = price;
        stride = strides[i];
      }
      grain = grain.gcd(BigInteger.valueOf(strides[i]));
    }
    // Where one deed covers the distance, a landmark says more.
    if (stride == 0 || cost == 0 || distance <= stride) {
      return;
    }
    axes.add(new Axis(word, sign, grain.longValueExact(), cost, stride));
    for (int i = 0; i < left.length; i++) {
      left[i] -= divideUp(strides[i] * cost, stride);
    }
  }

  /** The furthest that the operator can move the counter that way, which is from the far end. */
  private long stride(Operator operator, int word, int sign) {
    for (Operator.WordChange counter : operator.words()) {
      if (counter.word() == word) {
        Change change = counter.change();
        Values range = task.literals().rangeOf(change.variable()).intersect(change.when());
        int from = range.isEmpty() ? 0 : sign > 0 ? range.min() : range.max();
        return Math.max(0, sign * ((long) change.apply(from) - from));
      }
    }
    return 0;
  }

  private static long divideUp(long dividend, long divisor) {
    return (dividend + divisor - 1) / divisor;
  }
}
