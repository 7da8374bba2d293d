package org.fsmgen.jobs.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class StretchTest {
  @Test
  void foldsRunsAndRounds() {
    assertThat(folded("abbbbc")).isEqualTo("a b*4 c");
    assertThat(folded("xababababay")).isEqualTo("x ab*4 a y");
    assertThat(folded("aaabaaabaaab")).isEqualTo("aaab*3");
    assertThat(folded("aaaaaaaa")).isEqualTo("a*8");
  }

  @Test
  void leavesWhatIsShorterAsItIs() {
    assertThat(folded("aabab")).isEqualTo("a a b a b");
    assertThat(folded("")).isEmpty();
  }

  @Test
  void unfoldsToThePlayWithEachStepInItsPlace() {
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      List<Integer> play = random.ints(random.nextInt(60), 0, 2).boxed().toList();
      List<Integer> unfolded = new ArrayList<>();
      for (Stretch each : Stretch.of(play)) {
        assertThat(each.first()).isEqualTo(unfolded.size());
        for (int time = 0; time < each.times(); time++) {
          unfolded.addAll(play.subList(each.first(), each.first() + each.length()));
        }
      }
      assertThat(unfolded).isEqualTo(play);
    }
  }

  private static String folded(String play) {
    return Stretch.of(play.chars().boxed().toList()).stream()
        .map(
            each ->
                play.substring(each.first(), each.first() + each.length())
                    + (each.times() > 1 ? "*" + each.times() : ""))
        .collect(Collectors.joining(" "));
  }
}
