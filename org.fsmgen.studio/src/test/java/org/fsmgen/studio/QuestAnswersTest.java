package org.fsmgen.studio;

import static org.fsmgen.studio.Visitor.at;
import static org.fsmgen.studio.Visitor.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the page is told about a game whose answers are known. */
class QuestAnswersTest {
  @TempDir private Path folder;
  private Visitor studio;

  @BeforeEach
  void start() throws Exception {
    studio = new Visitor(StudioGames.write(folder, StudioGames.DOOR));
  }

  @AfterEach
  void stop() {
    studio.close();
  }

  @Test
  void aStepThatStandsTwiceInTheChartIsLitWhereItFired() throws IOException {
    assertEquals(
        List.of("1 knock Door", "Door is Ajar", "has Key"),
        lit(studio.ask("progress", "objective", 0, "steps", List.of("knock Door"))));
  }

  @Test
  void aWayIsLitFromItsFirstStepToTheGoal() throws IOException {
    JsonElement way = at(studio.ask("objective", "objective", 0), "ways.0");
    List<String> lit = lit(at(way, "trail"));
    for (int place = 0; place < 3; place++) {
      assertTrue(
          lit.contains((place + 1) + " " + at(way, "steps." + place).getAsString()), lit::toString);
    }
    assertEquals(
        List.of("Chest is Open", "Door is Ajar", "Door is Open", "has Key", "victory"),
        lit.subList(3, lit.size()));
  }

  @Test
  void aSoftlockLightsWhatItLoses() throws IOException {
    JsonElement softlock = at(studio.ask("objective", "objective", 0), "softlock");
    assertEquals("['unlock Pantry']", text(softlock, "steps"));
    assertEquals(List.of("has Key", "unlock Chest", "victory"), lit(at(softlock, "trail")));
  }

  @Test
  void risksDependOnThePlaySoFar() throws IOException {
    List<String> next = List.of("unlock Pantry", "unlock Chest");
    JsonElement late =
        studio.ask("risks", "steps", List.of("knock Door", "knock Door"), "next", next);
    assertEquals("['victory']", text(late, "0.loses"));
    assertEquals("['victory']", text(late, "1.wins"));
    JsonElement early = studio.ask("risks", "steps", List.of(), "next", next);
    assertEquals("[]", text(early, "1.wins"));
    assertEquals("[]", text(early, "1.loses"));
  }

  @Test
  void aPlayStopsAtItsFirstImpossibleStep() throws IOException {
    JsonElement world =
        studio.ask("play", "steps", List.of("unlock Pantry", "unlock Chest", "knock Door"));
    assertEquals(1, at(world, "turns").getAsJsonArray().size());
    assertTrue(text(world, "refusal").contains("unlock Chest"));
    assertEquals("'lost'", text(world, "objectives.0.status"));
  }

  /** The labels of the lit nodes, sorted, each step's after its number. */
  private List<String> lit(JsonElement trail) throws IOException {
    JsonObject numbers = at(trail, "numbers").getAsJsonObject();
    return at(studio.ask("chart", "objective", 0), "nodes").getAsJsonArray().asList().stream()
        .filter(node -> at(trail, "nodes").getAsJsonArray().contains(at(node, "id")))
        .map(
            node -> {
              JsonElement number = numbers.get(at(node, "id").getAsString());
              return (number == null ? "" : number + " ") + at(node, "lines.0").getAsString();
            })
        .sorted()
        .toList();
  }

  @Test
  void aVerdictIsToldWhileAHarderOneIsStillPending() throws Exception {
    StringBuilder game = new StringBuilder(StudioGames.DOOR);
    game.append("counter Weight 0..2000000000  quest Odd: Weight == 600000001\n");
    SplittableRandom random = new SplittableRandom(1);
    for (int lever = 0; lever < 40; lever++) {
      game.append(
          "agent L%d { on knock -> Open then Weight += %d }\n"
              .formatted(lever, 2 * random.nextInt(10_000_000, 20_000_000)));
    }
    try (Visitor hard = new Visitor(StudioGames.write(folder, game.toString()))) {
      JsonElement report = hard.ask("report");
      while (at(report, "objectives.0.softlock").getAsString().equals("pending")) {
        report = hard.ask("report");
      }

      assertEquals("yes", at(report, "objectives.0.softlock").getAsString());
      assertEquals("pending", at(report, "objectives.1.winnable").getAsString());
      assertEquals("false", at(report, "done").getAsString());
      assertTrue(at(report, "demands").toString().contains("pending"));
    }
  }
}
