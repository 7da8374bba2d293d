package org.fsmgen.runtime.variable;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.fsmgen.runtime.fold.Change;
import org.junit.jupiter.api.Test;

/** Seeded sets and changes, against doing the same value by value. */
class ValuesTest {
  private static final int LOW = -6;
  private static final int HIGH = 6;

  private final SplittableRandom random = new SplittableRandom(1);

  private Values someValues() {
    Values values = Values.NONE;
    for (int i = random.nextInt(4); i > 0; i--) {
      int low = random.nextInt(LOW, HIGH);
      values = values.union(Values.range(low, Math.min(HIGH, low + random.nextInt(4))));
    }
    return values;
  }

  private static List<Integer> listed(IntPredicate member) {
    return IntStream.rangeClosed(LOW, HIGH).filter(member).boxed().toList();
  }

  @Test
  void setsBehaveAsSets() {
    for (int round = 0; round < 2000; round++) {
      Values one = someValues();
      Values other = someValues();
      List<Integer> members = listed(one::contains);
      List<Integer> common = listed(value -> one.contains(value) && other.contains(value));
      assertThat(listed(one.union(other)::contains))
          .isEqualTo(listed(value -> one.contains(value) || other.contains(value)));
      assertThat(listed(one.intersect(other)::contains)).isEqualTo(common);
      assertThat(listed(one.complement()::contains))
          .isEqualTo(listed(value -> !one.contains(value)));
      assertThat(one.complement().complement()).isEqualTo(one);
      assertThat(one.overlaps(other)).isEqualTo(!common.isEmpty());
      assertThat(other.containsAll(one)).isEqualTo(common.equals(members));
      assertThat(LongStream.range(0, one.size()).mapToObj(one::at).toList()).isEqualTo(members);
    }
  }

  @Test
  void theEndsOfTheIntegersDoNotWrapAround() {
    assertThat(Values.ALL.size()).isEqualTo(1L << 32);
    assertThat(Values.ALL.complement().isEmpty()).isTrue();
    assertThat(Values.ALL.at((1L << 32) - 1)).isEqualTo(Integer.MAX_VALUE);
    assertThat(Values.range(Integer.MAX_VALUE + 1L, Integer.MAX_VALUE).isEmpty()).isTrue();
  }

  @Test
  void sumsInARowAreOneChangeAndPricesLookThroughIt() {
    for (int round = 0; round < 2000; round++) {
      Change first = new Change(0, Values.ALL, random.nextInt(-9, 9), LOW, HIGH);
      Change second = new Change(0, Values.ALL, random.nextInt(-9, 9), LOW, HIGH);
      Change both = first.then(second);
      int least = random.nextInt(LOW, HIGH + 2);
      assertThat(listed(value -> both.apply(value) != second.apply(first.apply(value)))).isEmpty();
      assertThat(listed(both.preimage(Values.range(least, Integer.MAX_VALUE))::contains))
          .isEqualTo(listed(value -> both.apply(value) >= least));
    }
  }
}
