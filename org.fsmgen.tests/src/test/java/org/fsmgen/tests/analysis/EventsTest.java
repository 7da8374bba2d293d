package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.score.Scorer;
import org.fsmgen.runtime.author.score.Unmet;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Machine;
import org.fsmgen.runtime.rule.compile.Rules;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.tests.Games;
import org.junit.jupiter.api.Test;

class EventsTest {
  private static final String ROPE =
      "game \"E\" states Idle  action pull  counter Pulls 0..9  facts Up  fixed agent Rope { on pull -> same then Pulls += 1 }\n";

  @Test
  void eventsThatUndoEachOtherEnd() {
    Interpreter rules =
        new Interpreter(
            Games.written(
                ROPE + "whenever Pulls == 1 then Pulls = 2  whenever Pulls == 2 then Pulls = 1"));
    World world = rules.start();
    assertThat(rules.perform(world, rules.possible(world).get(0)).orElseThrow().events())
        .containsExactly(0, 1);
    assertThat(world.counter(0)).isEqualTo(1);
  }

  @Test
  void aStepAsksOnlyTheEventsThatReadWhatItChanges() {
    String others =
        IntStream.range(0, 1000)
            .mapToObj(id -> "facts F%1$d  whenever knows F%1$d then forgets F%1$d\n".formatted(id))
            .collect(Collectors.joining());
    Table table =
        Games.written(ROPE + others + "whenever Pulls == 2 then learns Up  victory knows Up");
    Variables variables = new Variables(table.game());
    assertThat(
            new Machine(new Rules(variables).events(), List.of()).readersOf(variables.counter(0)))
        .containsExactly(1000);
    assertThat(Scorer.score(table, Detail.FULL, Limits.none()).isSolution()).isTrue();
  }

  @Test
  void twentyEventsOfOneStepNeedNoMillionCombinations() {
    String events =
        IntStream.range(0, 20)
            .mapToObj(
                id ->
                    "fixed agent L%1$d { on pull -> same then learns F%1$d }  facts F%1$d  counter C%1$d 0..2  whenever Pulls == 1 and knows F%1$d then C%1$d += 1, learns Up\n"
                        .formatted(id))
            .collect(Collectors.joining());
    String all =
        IntStream.range(0, 20)
            .mapToObj(id -> "C" + id + " == 1")
            .collect(Collectors.joining(" and "));
    Report report =
        Scorer.score(Games.written(ROPE + events + "victory " + all), Detail.FULL, Limits.none());
    assertThat(report.unmet()).extracting(Unmet::text).containsExactly("victory can be softlocked");
    assertThat(((Verdict.Shown) report.objectives().get(0).win()).play()).hasSize(21);
  }
}
