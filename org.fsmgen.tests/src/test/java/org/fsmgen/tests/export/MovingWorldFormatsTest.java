package org.fsmgen.tests.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.Format;
import org.fsmgen.export.chart.Chart;
import org.fsmgen.export.chart.Charts;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.RandomCharacters;
import org.fsmgen.tests.RandomLives;
import org.fsmgen.tests.Seeds;
import org.junit.jupiter.api.Test;

/** Sheets, charts and statecharts say nothing false of sums, events, moves and outcomes. */
class MovingWorldFormatsTest {
  private static final Sample FERRY = Sample.stored("sample4.game");
  private static final Sample WIDE = Sample.stored("wide.game");

  @Test
  void aSheetNamesOutcomesAndStartsNoCellWithAMinus() throws ExportException {
    assertThat(FERRY.export(Format.CSV).get("game.csv").lines())
        .contains(
            "\uFEFFagent,state,action,relation,if,next,then,source,chance,outcome",
            "Hale,Idle,wrestle,neutral,(-1 < Gold - Fare),Idle,pays Fare Gold,written,,lost",
            "Pier,Idle,angle,neutral,,Idle,Fish += 1,written,(20 * Day),");
    assertThat(WIDE.export(Format.CSV).get("game.csv")).contains("source,outcome\r\n");
  }

  @Test
  void translatorsGetWhatAMoveOfTheWorldSays() throws ExportException {
    assertThat(FERRY.export(Format.POT).get("game.pot")).contains("\"line.yawn\"\nmsgid \"Hm?\"");
  }

  @Test
  void outcomesStandSideBySideAndAMoveForcesAState() {
    assertThat(arrows(new Charts(FERRY.table()).stateMachine(0, false)))
        .contains(
            "state-0 state-1: wrestle outcome won then gains Bell",
            "any-state state-0: after Hale: doze")
        .noneMatch(arrow -> arrow.contains("unless"));
  }

  @Test
  void theCasesOfAnAmountAreNoNeeds() {
    Chart chart = new Charts(FERRY.table()).dependencies(1, Charts.READABLE_NODES);

    assertThat(chart.nodes().stream().flatMap(node -> node.lines().stream()))
        .contains("world: market", "Fish >= 1")
        .doesNotContain("Load == 1");
  }

  @Test
  void anUntracedAmountLeavesTheRestOfItsStepAsItIs() {
    Charts charts = new Charts(WIDE.table());
    Chart needs = charts.dependencies(0, Charts.READABLE_NODES);

    assertThat(arrows(charts.stateMachine(1, false)))
        .filteredOn(arrow -> arrow.startsWith("any-state"))
        .containsExactly("any-state state-2: after settle Clerk (paid)");
    assertThat(needs.nodes())
        .filteredOn(node -> node.lines().equals(List.of("Gold <= 500")))
        .flatMap(need -> suppliers(needs, need).map(Chart.Node::lines).toList())
        .containsExactlyInAnyOrder(
            List.of("settle Clerk (paid)", "(amounts not traced)"), List.of("spend Banker"));
  }

  @Test
  void aStatechartSaysWhatItLeavesToTheHost() throws ExportException {
    assertThat(FERRY.export(Format.SCXML).get("game.agent.Hale.scxml"))
        .contains(
            "outcome === 'won'",
            "2 * _event.data.counters['Fish']",
            "moves of the world are not here")
        .doesNotContain("possible: true");
    assertThat(WIDE.export(Format.SCXML).get("game.agent.Clerk.scxml"))
        .contains(
            "for action.settle. The host checks prices",
            "'begged' &amp;&amp; _event.data.possible");
  }

  @Test
  void aStatechartHasNoCasesOfAnAmountThatCostsNothing() throws ExportException {
    String text =
        """
        game "Mine" states Idle  action dig  counter Gold 0..900  counter Skill 1..200  may train then Skill += 1
        fixed agent Seam { on dig -> same then Gold += Skill }
        """;

    assertThat(Sample.of("mine", text).export(Format.SCXML).get("game.agent.Seam.scxml"))
        .containsOnlyOnce("<transition")
        .doesNotContain("cond=");
  }

  @Test
  void whatMeetsANeedInAPlayIsDrawnAsItsSupplier() {
    int met = 0;
    for (int seed = 0; seed < Seeds.count(15, 100); seed++) {
      Table table = Games.written(RandomLives.written(seed));
      Charts charts = new Charts(table);
      for (int quest = 0; quest < table.game().objectives().size(); quest++) {
        Chart chart = charts.dependencies(quest, Integer.MAX_VALUE);
        met += checkAlongPlays(chart, new Interpreter(table), "seed " + seed);
      }
    }
    assertThat(met).isGreaterThan(50);
  }

  @Test
  void soIsADeed() {
    int met = 0;
    for (int seed = 0; seed < Seeds.count(15, 100); seed++) {
      for (Table table :
          Games.rowsIfValid(RandomCharacters.written(seed)).map(Table::written).stream().toList()) {
        Chart chart = new Charts(table).dependencies(0, Integer.MAX_VALUE);
        met += checkAlongPlays(chart, new Interpreter(table), "seed " + seed);
      }
    }
    assertThat(met).isGreaterThan(15);
  }

  /** Gives how often a need came to be met. */
  private static int checkAlongPlays(Chart chart, Interpreter interpreter, String about) {
    List<Chart.Node> needs = chart.nodes().stream().filter(node -> node.test() != null).toList();
    SplittableRandom random = new SplittableRandom(1);
    World world = interpreter.start();
    Variables variables = world.variables();
    assertThat(needs).noneMatch(need -> variables.isAtRestInPlay(need.test().variable()));
    int met = 0;
    for (int turn = 0; turn < 40; turn++) {
      World before = turn % 10 == 0 ? interpreter.start() : world;
      Step step = Walk.next(interpreter, before, random);
      world = before.copy();
      List<Label> causes = new ArrayList<>(List.of(step, step.unrolled()));
      interpreter
          .perform(world, step)
          .ifPresent(trace -> trace.events().forEach(id -> causes.add(new Label.Event(id))));
      for (Chart.Node need : needs) {
        if (world.holds(need.test()) && !before.holds(need.test())) {
          met++;
          assertThat(need.role()).as("%s: %s", about, need).isNotEqualTo(Chart.Role.MISSING);
          // An item that an agent only hands back is not drawn.
          // No trace tells the review that has a goal done.
          if (!variables.isOf(Sort.HOLDER, need.test().variable())
              && !variables.isOf(Sort.DONE, need.test().variable())) {
            assertThat(suppliers(chart, need).map(Chart.Node::label))
                .as("%s: %s", about, need)
                .containsAnyElementsOf(causes);
          }
        }
      }
    }
    return met;
  }

  private static Stream<Chart.Node> suppliers(Chart chart, Chart.Node need) {
    Set<String> ids =
        chart.edges().stream()
            .filter(edge -> edge.to().equals(need.id()))
            .map(Chart.Edge::from)
            .collect(Collectors.toSet());
    return chart.nodes().stream().filter(node -> ids.contains(node.id()));
  }

  private static List<String> arrows(Chart chart) {
    return chart.edges().stream()
        .map(edge -> edge.from() + " " + edge.to() + ": " + String.join(" ", edge.lines()))
        .toList();
  }
}
