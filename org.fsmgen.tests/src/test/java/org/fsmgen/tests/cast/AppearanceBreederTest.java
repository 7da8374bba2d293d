package org.fsmgen.tests.cast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.fsmgen.runtime.cast.Appearance;
import org.fsmgen.runtime.cast.AppearanceBreeder;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.tests.Stories;
import org.junit.jupiter.api.Test;

class AppearanceBreederTest {
  private static final Game GAME =
      Stories.game("appearance { Head 50, Hat 50, Feet 50 } agent Ann");

  @Test
  void withoutParentsEveryTypeComesUp() {
    assertThat(heads(List.of(), 1, 1_000).distinct().sorted())
        .containsExactlyElementsOf(IntStream.rangeClosed(1, 50).boxed().toList());
  }

  @Test
  void everyPartIsWithinOneDeviationOfTheParentsMean() {
    Random random = new Random(7);
    for (int round = 0; round < 60; round++) {
      int[] types = random.ints(1 + random.nextInt(12), 1, 51).toArray();
      double mean = Arrays.stream(types).average().orElseThrow();
      double variance =
          Arrays.stream(types).mapToDouble(t -> (t - mean) * (t - mean)).average().orElseThrow();

      Appearance offered = new AppearanceBreeder(GAME, parents(types)).offer(1 + round % 4, round);

      assertThat(offered.parts().values())
          .hasSize(3)
          .allMatch(type -> Math.abs(type - mean) <= Math.sqrt(variance) + 1e-9);
    }
  }

  @Test
  void offersDriftTowardWhatIsKept() {
    List<History.Parent> kept = new ArrayList<>(parents(5, 15, 25));
    double before = heads(kept, 3, 60).average().orElseThrow();
    kept.addAll(parents(44, 45, 46, 44, 45, 46));
    double between = heads(kept, 3, 60).average().orElseThrow();
    kept.addAll(parents(IntStream.range(0, 40).map(i -> 44 + i % 3).toArray()));
    double after = heads(kept, 3, 60).average().orElseThrow();

    assertThat(before).isCloseTo(15, within(2.0));
    assertThat(between).isCloseTo(35, within(3.0));
    assertThat(after).isCloseTo(43, within(2.0));
  }

  @Test
  void moreGenerationsComeNearerToTheMean() {
    List<History.Parent> kept = parents(5, 45);
    double few = heads(kept, 1, 40).map(type -> Math.abs(type - 25)).average().orElseThrow();
    double many = heads(kept, 30, 40).map(type -> Math.abs(type - 25)).average().orElseThrow();

    assertThat(many).isLessThan(few / 2);
  }

  @Test
  void partsAndTypesThatTheGameNoLongerHasArePassedBy() {
    List<History.Parent> kept =
        List.of(
            new History.Parent("Ann", new Appearance(Map.of("Head", 7, "Tail", 3))),
            new History.Parent("Bob", new Appearance(Map.of("Head", 90))));

    Appearance offered = new AppearanceBreeder(GAME, kept).offer(3, 1);

    assertThat(offered.parts()).containsOnlyKeys("Head", "Hat", "Feet").containsEntry("Head", 7);
  }

  private static IntStream heads(List<History.Parent> parents, int generations, int count) {
    AppearanceBreeder breeder = new AppearanceBreeder(GAME, parents);
    return IntStream.range(0, count)
        .map(seed -> breeder.offer(generations, seed).parts().get("Head"));
  }

  private static List<History.Parent> parents(int... types) {
    return Arrays.stream(types)
        .mapToObj(type -> new Appearance(Map.of("Head", type, "Hat", type, "Feet", type)))
        .map(appearance -> new History.Parent("Ann", appearance))
        .toList();
  }
}
