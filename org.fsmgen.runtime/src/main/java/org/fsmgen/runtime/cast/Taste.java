package org.fsmgen.runtime.cast;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.fsmgen.runtime.model.BodyPart;

/**
 * What the parents say about one body part.
 *
 * @param low the least type within one standard deviation of the mean, or within a quarter of all
 *     types if that is more
 * @param high the greatest
 * @param known false if no parent has the part; then any type will do
 */
record Taste(int low, int high, double mean, boolean known) {
  /** In whole numbers, since a type exactly one deviation away must not be lost to rounding. */
  static Taste of(BodyPart part, List<Appearance> parents) {
    int[] types = parents.stream().flatMapToInt(parent -> parent.typeOf(part).stream()).toArray();
    if (types.length == 0) {
      return new Taste(1, part.types(), 0, false);
    }
    long count = types.length;
    long sum = Arrays.stream(types).asLongStream().sum();
    BigInteger squares =
        Arrays.stream(types)
            .mapToObj(type -> BigInteger.valueOf(type).pow(2))
            .reduce(BigInteger.ZERO, BigInteger::add);
    // The deviation times the count, rounded down.
    long spread =
        squares
            .multiply(BigInteger.valueOf(count))
            .subtract(BigInteger.valueOf(sum).pow(2))
            .sqrt()
            .longValueExact();
    // One parent, or several alike, would leave no choice.
    spread = Math.max(spread, count * part.types() / 4);
    return new Taste(
        (int) Math.max(1, -Math.floorDiv(spread - sum, count)),
        (int) Math.min(part.types(), (sum + spread) / count),
        (double) sum / count,
        true);
  }

  int draw(Random random) {
    return low + random.nextInt(high - low + 1);
  }

  /** From the mean, in widths of the accepted range. */
  double distance(int type) {
    return known ? Math.abs(type - mean) / (high - low + 1) : 0;
  }
}
