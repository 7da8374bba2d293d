package org.fsmgen.cli.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.fsmgen.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MovingWorldStoryTest {
  private static final String TIDES =
      """
      game "Tides"
      states Idle
      counter Tide 0..3 wraps
      ability dig
      item Sand { flags dug  to dig if Tide == 3 then dug }
      may tide_turns then Tide += 1
      fixed agent Gull { may cry then says caw "Caw." }
      """;
  private static final String DIGGER = "fixed agent Ann { can dig  wants Sand.dug }";

  @TempDir Path folder;

  private Run simulate(String text, Object... options) throws IOException {
    Path game = Files.writeString(folder.resolve("a.game"), text);
    return Run.fsmgen(Stream.concat(Stream.of("simulate", game), Stream.of(options)).toArray());
  }

  @Test
  void aCharacterWaitsForMovesThatTheSeedDraws() throws IOException {
    Run run = simulate(TIDES + DIGGER);

    assertThat(run.exit()).isZero();
    assertThat(run.out())
        .containsSubsequence(
            "Ann sees no way", "Tide turns: Tide rises to 3.", "Ann digs the sand.");
    assertThat(simulate(TIDES + DIGGER)).isEqualTo(run);
    assertThat(simulate(TIDES + DIGGER, "--seed", 2).out()).isNotEqualTo(run.out());
    assertThat(simulate(TIDES + DIGGER, "--json").json().get("story").toString())
        .contains("\"agent\":\"world\",\"kind\":\"happens\"");
  }

  @Test
  void aStoryIsStuckOnceNoMovesCouldHelp() throws IOException {
    Run run = simulate(TIDES.replace("Tide += 1", "Tide += 2") + DIGGER, "--json");

    assertThat(run.json().get("outcome").getAsString()).isEqualTo("stuck");
    assertThat(run.json().get("ticks").getAsInt()).isEqualTo(1);
  }

  @Test
  void aWorldTooLargeToLookThroughEndsAtTheTickLimit() throws IOException {
    String vast = TIDES.replace("Tide += 1", "Tide += 2").replace("0..3", "0..3999") + DIGGER;

    assertThat(simulate(vast, "--json").json().get("outcome").getAsString())
        .isEqualTo("tick-limit");
    assertThat(
            simulate(vast.replace("Tide == 3", "dug"), "--json")
                .json()
                .get("outcome")
                .getAsString())
        .isEqualTo("stuck");
  }

  @Test
  void aStandingGoalThatHoldsAtFirstIsPutToTheTest() throws IOException {
    Run run = simulate(TIDES + "fixed agent Ann { can dig  keeps Sand.dug or Tide < 3 }");

    assertThat(run.exit()).isZero();
    assertThat(run.out()).contains("Ann digs the sand.", "done or kept after 100 ticks.");
  }

  @Test
  void withoutGoalsTheWorldMovesForAWhileOnceABuildIsDrawn() throws IOException {
    Run run = simulate(TIDES + "build Sailor then Tide = 1", "--ticks", 30);

    assertThat(run.exit()).isZero();
    assertThat(run.out())
        .startsWith("   1  The player chooses Sailor.")
        .contains("Gull cries.", "It is said: \"Caw.\"", "\n  30  ", "Only the world has moved")
        .doesNotContain("  31  ");
  }
}
