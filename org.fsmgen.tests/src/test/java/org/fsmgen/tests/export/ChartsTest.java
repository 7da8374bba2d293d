package org.fsmgen.tests.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import javax.xml.parsers.DocumentBuilderFactory;
import org.fsmgen.export.Format;
import org.fsmgen.export.chart.Chart;
import org.fsmgen.export.chart.Charts;
import org.fsmgen.export.chart.Drawing;
import org.fsmgen.export.chart.Layout;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Rows;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class ChartsTest {
  private static final List<Sample> SAMPLES = Sample.all();
  private static final Charts GATE =
      new Charts(
          Sample.of(
                  "gate",
                  """
                  game "Gate" generate none
                  states Idle, Shy, Open, Angry  final states Dead
                  items Key, Coin  facts Word
                  action ask { success Open  yields facts }  action rob { yields items }
                  player { holds Coin }
                  agent Guard {
                    on ask from Idle if knows Word or has Key -> Open then Spy becomes Dead
                    on ask, rob from Idle when neutral -> Shy
                    on ask from Idle when hostile -> Angry
                  }
                  agent Spy {
                    holds Key  knows Word
                    on ask from Idle -> Shy
                    on ask from Shy -> Open then gives Coin
                    on rob from Idle -> same
                  }
                  victory Guard is Open
                  """)
              .table());

  @Test
  void aStateMachineLeavesOutRowsThatNoPlayReaches() {
    assertThat(arrows(GATE.stateMachine(0, false)))
        .containsExactly(
            " > Idle",
            "Idle > Shy: ask unless knows Word or has Key rob",
            "Idle > Open: ask if knows Word or has Key then Spy becomes Dead");
    assertThat(arrows(GATE.stateMachine(0, true)))
        .contains("Idle > Angry: ask when hostile unless knows Word or has Key");
  }

  @Test
  void aStateMachineShowsWhatOthersDoToTheAgent() {
    assertThat(arrows(GATE.stateMachine(1, false))).contains("any state > Dead: after ask Guard");
  }

  @Test
  void aDependencyChartTracesNeedsBackToTheStart() {
    assertThat(arrows(GATE.dependencies(0, 200)))
        .containsExactlyInAnyOrder(
            "Guard is Open > victory",
            "ask Guard > Guard is Open",
            "or > ask Guard",
            "knows Word > or",
            "has Key > or",
            "rob Spy > has Key",
            "ask Spy > knows Word",
            "Spy is Shy > ask Spy",
            "has Coin > ask Spy",
            "ask Spy > Spy is Shy");
  }

  @Test
  void aChartThatIsCutShortSaysWhere() {
    assertThat(GATE.dependencies(0, 6).nodes())
        .filteredOn(node -> node.role() == Chart.Role.CUT)
        .extracting(node -> node.lines().get(0))
        .containsExactly("knows Word", "has Key");
  }

  @Test
  void aDependencyChartWithTooManyArrowsIsCutToFitAPicture() throws Exception {
    StringBuilder text = new StringBuilder("game \"Web\" states Idle action ask { yields facts }");
    String all = "knows Key";
    for (int id = 0; id < 45; id++) {
      text.append(" facts Clue%s agent Sage%s { knows Clue%s".formatted(id, id, id));
      text.append(" requires " + all + " }");
      all += " and knows Clue" + id;
    }
    Sample web = Sample.of("web", text + " facts Key player { knows Key } victory " + all);
    assertThat(Layout.fits(new Charts(web.table()).dependencies(0, Charts.READABLE_NODES)))
        .isFalse();
    assertThat(web.export(Format.SVG).get("game.quest.victory.svg")).contains("more)");
  }

  @Test
  void everyRowThatAPlayFiresIsDrawn() {
    SplittableRandom random = new SplittableRandom(1);
    for (Sample sample : SAMPLES) {
      Interpreter interpreter = new Interpreter(sample.table());
      Charts charts = new Charts(sample.table());
      World world = interpreter.start();
      for (int turn = 0; turn < 60 && Walk.hasSteps(interpreter.game()); turn++) {
        world = turn % 15 == 0 ? interpreter.start() : world;
        Step step = Walk.next(interpreter, world, random);
        int row = interpreter.rowFor(world, step);
        if (row != Rows.NO_ROW) {
          assertThat(charts.stateMachine(step.agent(), false).edges())
              .as("%s", sample)
              .anyMatch(edge -> edge.rows().contains(row));
        }
        interpreter.take(world, step);
      }
    }
  }

  @Test
  void nodesAndLabelsStayApartAndWithinTheDrawing() {
    for (Sample sample : SAMPLES) {
      Game game = sample.table().game();
      Charts charts = new Charts(sample.table());
      for (int agent = 0; agent < game.agents().size(); agent++) {
        assertTidy(Layout.of(charts.stateMachine(agent, agent % 2 == 0)));
      }
      for (int quest = 0; quest < game.objectives().size(); quest++) {
        assertTidy(Layout.of(charts.dependencies(quest, Charts.READABLE_NODES)));
      }
    }
  }

  @Test
  void aTitleStaysTextInAPicture() throws Exception {
    for (String svg : Sample.stored("awkward.game").export(Format.SVG).values()) {
      Document picture =
          DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(new InputSource(new StringReader(svg)));
      assertThat(picture.getElementsByTagName("title").item(0).getTextContent())
          .startsWith("=1+1 \"quoted\" */ </script> ]] --> C:\\users\\N &amp; %s $x ' 剣 😀: ");
    }
  }

  private static void assertTidy(Drawing drawing) {
    List<Drawing.Box> boxes = new ArrayList<>();
    drawing.nodes().forEach(node -> boxes.add(node.box()));
    drawing.edges().stream().map(Drawing.PlacedEdge::label).forEach(boxes::add);
    Rectangle page = new Rectangle(drawing.width(), drawing.height());
    List<Rectangle> taken = new ArrayList<>();
    for (Drawing.Box box : boxes) {
      Rectangle place = new Rectangle(box.x(), box.y(), box.width(), box.height());
      assertThat(place.isEmpty() || page.contains(place)).as(drawing.chart().title()).isTrue();
      assertThat(taken).as(drawing.chart().title()).noneMatch(place::intersects);
      taken.add(place);
    }
  }

  private static List<String> arrows(Chart chart) {
    Map<String, String> labels = new HashMap<>();
    chart.nodes().forEach(node -> labels.put(node.id(), String.join(" ", node.lines())));
    return chart.edges().stream()
        .map(
            edge ->
                labels.get(edge.from())
                    + " > "
                    + labels.get(edge.to())
                    + (edge.lines().isEmpty() ? "" : ": " + String.join(" ", edge.lines())))
        .toList();
  }
}
