package org.fsmgen.cli.quest;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fsmgen.cli.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LongPlaysAndTitlesTest {
  private static final String MINE =
      """
      game "Mine"
      states Idle, Done
      final states Caved
      counter Ore 0..99
      counter Loads 0..9
      generate none
      action light
      action dig
      action fill
      action tip
      agent Lamp { on light from Idle -> Done }
      agent Shaft {
        on fill from Idle -> Done
        on dig from Idle if Lamp is Done and Ore < 88 -> same then Ore += 1
        on dig from Idle if Lamp is Done -> Caved
      }
      agent Cart {
        on fill from Idle -> Done
        on tip from Done -> Idle then Loads += 1
      }
      quest Prop: Shaft is Done { title "Shore up the shaft" }
      quest Haul: Loads >= 5 { title "Errand" }
      quest Light: Lamp is Done { title "Errand" }
      """;

  @TempDir Path folder;
  private Path game;

  @BeforeEach
  void write() throws IOException {
    game = Files.writeString(folder.resolve("a.game"), MINE);
  }

  @Test
  void theReasonComesFirstAndRepeatsAreFolded() {
    assertThat(Run.fsmgen("analyze", game).out())
        .containsSubsequence(
            "Prop \"Shore up the shaft\": can be won",
            "Softlock, after 90 steps, the last 'dig Shaft'",
            "Shaft is now Caved",
            "   1. light Lamp  ",
            "2-90. dig Shaft, 89 times  Shaft becomes Caved, Ore rises to 88",
            "1. fill Shaft",
            "1-10. 5 rounds of:  Loads rises to 5",
            "fill Cart",
            "tip Cart",
            "1 trap",
            "Shaft is now Caved",
            "Spoils Prop by 'light Lamp, dig Shaft 89 times'.",
            "Haul \"Errand\"  ");
  }

  @Test
  void aDesireNamesItsQuestOnce() throws IOException {
    Files.writeString(game, MINE + "desire way without tip for Haul\n");
    assertThat(Run.fsmgen("analyze", game).out()).contains("Haul cannot be won without tip");
  }

  @Test
  void allAndJsonKeepEveryStep() {
    assertThat(Run.fsmgen("analyze", game, "--all").out()).contains("45. dig Shaft");
    JsonObject report = Run.fsmgen("analyze", game, "--json").json();
    assertThat(
            report.getAsJsonArray("objectives").get(0).getAsJsonObject().getAsJsonArray("softlock"))
        .hasSize(90);
  }

  @Test
  void aTitleChoosesAQuestUnlessTwoHaveIt() {
    assertThat(Run.fsmgen("analyze", game, "--objective", "shore up the shaft").out())
        .contains("Penalty 500 for Prop alone");
    Run twice = Run.fsmgen("analyze", game, "--objective", "Errand");
    assertThat(twice.exit()).isEqualTo(2);
    assertThat(twice.err()).contains("'Errand' is the title of Haul and Light");
  }
}
