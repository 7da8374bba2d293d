package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.runtime.analysis.Findings;
import org.fsmgen.runtime.analysis.compose.Ways;
import org.fsmgen.runtime.analysis.engine.Verdict;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.score.Detail;
import org.fsmgen.runtime.score.Report;
import org.fsmgen.runtime.score.Scorer;
import org.fsmgen.runtime.score.Unmet;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Games;
import org.junit.jupiter.api.Test;

class LimitsTest {
  /** Levers that all move one weight, which no reduction can take apart. */
  private static final String LEVERS =
      """
      game "Levers"
      generate none
      states Up, Down
      counter Weight 0..40
      action pull
      group Levers : neutral {
        on pull from Up -> Down then Weight += 1
        on pull from Down -> Up then Weight -= 1
      }
      quest Heavy: Weight == 40
      """
          + IntStream.range(0, 40)
              .mapToObj(i -> "agent L" + i + " : Levers\n")
              .collect(Collectors.joining());

  private static final Limits SMALL = Limits.none().withBytes(16 << 20);

  @Test
  void aSearchOutOfMemoryIsUnknownAndNamesWhatTiesTheGameTogether() {
    Report report = Scorer.score(Games.written(LEVERS), Detail.FULL, SMALL);

    assertThat(report.unmet()).isEmpty();
    assertThat(report.isSolution()).isFalse();
    assertThat(report.unknown().get(0).subject()).isEqualTo("Heavy");
    assertThat(report.unknown().get(0).reason())
        .contains("memory", "the counter Weight ties 40 agents together");
  }

  @Test
  void aFaultIsFoundBesideWhatIsUnknown() {
    Table table =
        Games.written(LEVERS + "agent Stuck { on pull -> same } quest Small: Stuck is Down");

    Report report = Scorer.score(table, Detail.PENALTY, SMALL);

    assertThat(report.unmet()).extracting(Unmet::text).containsExactly("Small cannot be won");
    assertThat(report.isExact()).isFalse();
  }

  @Test
  void aNearWinIsShownEvenIfTheRestIsUnknown() {
    Findings found =
        Scorer.score(
                Games.written(LEVERS.replace("== 40", "== 1 and L0 is Down")), Detail.FULL, SMALL)
            .objectives()
            .get(0);
    assertThat(((Verdict.Shown) found.win()).play()).hasSize(1);
    assertThat(found.softlock()).isInstanceOf(Verdict.Unknown.class);
  }

  @Test
  void cancellingAndTimeAreToldApart() {
    Limits cancelled = Limits.none();
    cancelled.cancel();
    Table table = Games.written(LEVERS);
    assertThat(Scorer.score(table, Detail.FULL, cancelled).unknown().get(0).reason())
        .contains("stopped");
    assertThat(Scorer.score(table, Detail.FULL, Limits.ofSeconds(0)).unknown().get(0).reason())
        .contains("time limit of 0 s");
  }

  @Test
  void aStepMayBeRepeatedThousandsOfTimesOnACounterOfAnyWidth() {
    Table table =
        Games.written(
            """
            game "Digging" states Idle action dig
            counter Depth -2147483648..2147483647 = 0
            agent Hole { on dig -> same then Depth += 1000 }
            victory Depth >= 3000000
            """);
    Ways ways = Scorer.score(table, Detail.FULL, Limits.none()).objectives().get(0).ways();
    assertThat(ways.list(9, null)).extracting(way -> way.steps().size()).containsExactly(3000);
  }
}
