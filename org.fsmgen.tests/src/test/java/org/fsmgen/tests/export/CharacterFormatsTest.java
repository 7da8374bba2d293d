package org.fsmgen.tests.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.ExportOptions;
import org.fsmgen.export.Format;
import org.fsmgen.export.chart.Chart;
import org.fsmgen.export.chart.Charts;
import org.fsmgen.jobs.ExportJob;
import org.fsmgen.runtime.cast.Casting;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.io.compiled.CompiledGame;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sheets, charts, statecharts and translations of games with characters. */
class CharacterFormatsTest {
  private static final Sample VESTRY = Sample.stored("sample5.game");

  /** No quest feels the executioner. The saint could strike too, and never would. */
  private static final String GALLOWS =
      """
      game "Gallows" states Idle, Mourning  final states Dead  action ask  traits calm
      ability strike  ability pray
      item Altar { flags lit  to pray then self.calm, lit }
      to strike Thief cost 2 then Thief becomes Dead, self.calm
      fixed agent Thief { on ask if Altar.lit and not self.calm -> Mourning }
      fixed agent Hangman { can strike  wants Thief is Dead }
      fixed agent Saint { can strike, pray  wants self.calm }
      """;

  @TempDir Path folder;

  @Test
  void aSheetShowsEachPlanTable() throws ExportException {
    assertThat(VESTRY.export(Format.CSV).get("game.plans.csv").lines())
        .startsWith(
            "\uFEFFagent,goal,order,if,willing to,deed,cost",
            "Maud,wants self.fed,1,Altar has Plate and Maud at Vestry,pilfer,pilfer Altar,1",
            "Maud,wants self.fed,2,Altar has Plate and Maud at Lane,pilfer,go Vestry,2");
    assertThat(Sample.stored("sample4.game").export(Format.CSV)).containsOnlyKeys("game.csv");
  }

  @Test
  void aSheetHasThoseWhomTheTableLeavesOpenAsTheyAreCast() throws Exception {
    Table table = Games.written(GALLOWS.replace("can strike, pray", "orientation random"));
    Casting casting = new Casting(table.game(), History.EMPTY, Sample.OPTIONS.seed());
    Sample cast =
        new Sample(
            "cast", Table.written(table.rows().bred(Map.of(2, casting.actor(2).abilities()))));

    ExportJob.Result result = export(table, Format.CSV);

    assertThat(result.notes()).isEmpty();
    assertThat(folder.resolve("game.plans.csv"))
        .hasContent(cast.export(Format.CSV).get("game.plans.csv"))
        .content()
        .contains("\nSaint,");
    assertThat(export(table, Format.JSON).files().get(0)).content().doesNotContain("\"bred\"");
  }

  @Test
  void aSheetSaysWhomItLeavesOut() throws Exception {
    List<String> flags = IntStream.range(0, 14).mapToObj(id -> "f" + id).toList();
    String text =
        "game \"Many\" ability set item Board { flags %s %s } agent Fuss { can set  wants %s }"
            .formatted(
                String.join(", ", flags),
                flags.stream().map(it -> "to set then " + it).collect(Collectors.joining(" ")),
                flags.stream().map(it -> "Board." + it).collect(Collectors.joining(" and ")));

    assertThat(export(Games.written(text), Format.CSV).notes())
        .singleElement()
        .asString()
        .startsWith("the plans of Fuss are left out: ");
  }

  @Test
  void aShippedVersionFromBeforeTurnsStaysWithANote() throws Exception {
    String text =
        "game \"Inn\" counter Ale 0..2 = 1  traits merry  ability drink  item Tap { to drink %s, self.merry }  agent Sot { can drink  wants self.merry }";
    String old =
        CompiledGame.text(Games.written(text.formatted("if Ale >= 1 then Ale -= 1")))
            .replace("\"version\":5", "\"version\":4");
    folder = Files.createDirectory(folder.resolve("game.shipped"));
    Path file = Files.writeString(folder.resolve("game.game.json"), old);

    assertThat(export(Games.written(text.formatted("then pays 1 Ale")), Format.JSON).notes())
        .singleElement()
        .asString()
        .contains("stays as it is");
    assertThatThrownBy(() -> export(Games.written(text.formatted("then Ale -= 1")), Format.JSON))
        .hasMessageContaining("has changed since");
    assertThat(file).hasContent(old);
  }

  @Test
  void translatorsGetWhatADeedSays() throws ExportException {
    assertThat(VESTRY.export(Format.POT).get("game.pot"))
        .contains("\"line.caught\"\nmsgid \"Put that back!\"");
  }

  @Test
  void aStateMachineHasWhatDeedsBringAboutAndNoDeedThatIsNeverChosen() {
    Chart chart = new Charts(Games.written(GALLOWS)).stateMachine(0, false);

    assertThat(chart.edges().stream().map(edge -> String.join(" ", edge.lines())))
        .contains("after Hangman: strike Thief", "ask if Altar.lit and not self.calm");
  }

  @Test
  void aStatechartReadsFlagsAndTakesTheStatesOfDeeds() throws ExportException {
    assertThat(Sample.of("gallows", GALLOWS).export(Format.SCXML).get("game.agent.Thief.scxml"))
        .contains(
            "flags['Altar.lit'] === true",
            "!(_event.data.traits['Thief.calm'] === true)",
            "also has {flags",
            "becomes.Dead",
            "turns are not here");
  }

  @Test
  void aDependencyChartHasEachDeedOnceAndNoDraw() {
    Chart chart = new Charts(VESTRY.table()).dependencies(0, Charts.READABLE_NODES);

    assertThat(chart.nodes().stream().map(node -> String.join(" ", node.lines())))
        .containsOnlyOnce("Maud: work Oven", "Maud: bake Oven", "bake Oven", "Oven.lit")
        .noneMatch(text -> text.contains("draw") || text.contains("refus"));
  }

  @Test
  void aDependencyChartGoesOnToWhoeverHandsAnAgentAnItem() {
    String text =
        """
        game "Smithy" states Idle  items Sword  action take { yields items }  ability forge
        to forge Anvil then Anvil gains Sword
        fixed agent Anvil { on take -> same }  fixed agent Smith { can forge  wants Anvil has Sword }
        victory has Sword
        """;
    Chart chart = new Charts(Games.written(text)).dependencies(0, Charts.READABLE_NODES);

    assertThat(chart.nodes().stream().map(node -> String.join(" ", node.lines())))
        .containsExactly(
            "victory", "has Sword", "take Anvil", "Anvil has Sword", "Smith: forge Anvil");
  }

  private ExportJob.Result export(Table table, Format format) throws ExportException {
    return new ExportJob(
            table, List.of(), format, ExportOptions.of(folder.resolve("game.game")), folder)
        .runUnproved();
  }
}
