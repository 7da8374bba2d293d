package org.fsmgen.cli.story;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fsmgen.cli.Run;
import org.fsmgen.cli.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimulateCommandTest {
  private static final Path RED = Path.of("..", "examples", "red-riding-hood.game");

  @TempDir Path folder;

  @Test
  void tellsTheSameStoryForTheSameSeed() {
    Run run = Run.fsmgen("simulate", RED);

    assertThat(run.exit()).isZero();
    assertThat(run.out()).contains("Red shares the supper.", "The end: every goal is done");
    assertThat(Run.fsmgen("simulate", RED, "--seed", 1)).isEqualTo(run);
    assertThat(Run.fsmgen("simulate", RED, "--seed", 2).out()).isNotEqualTo(run.out());
  }

  @Test
  void needsNoTableForOpenRows() throws IOException {
    Run run =
        simulate(
            """
            states Idle, Talking  action talk
            ability light  item Lamp { flags lit  to light then lit }
            agent Ann { can light wants Lamp.lit }
            """,
            "--json");
    JsonObject deed = run.json().getAsJsonArray("deeds").get(0).getAsJsonObject();

    assertThat(run.exit()).isZero();
    assertThat(run.json().get("finished").getAsBoolean()).isTrue();
    assertThat(run.json().getAsJsonArray("openGoals")).isEmpty();
    assertThat(deed.get("deed").getAsString()).isEqualTo("light Lamp");
    assertThat(deed.get("agent").getAsString()).isEqualTo("Ann");
    assertThat(deed.get("tick")).isEqualTo(run.json().get("ticks"));
  }

  @Test
  void namesWhatNobodyCanReach() throws IOException {
    Run run =
        simulate(
            """
            ability bake  ability give
            item Cake { flags baked, given  to bake then baked  to give if baked then given }
            agent Wolf { can give wants Cake.given }
            """,
            "--seed=1");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).contains("Wolf wants Cake.given: Wolf cannot bake");
  }

  @Test
  void charactersWhoUndoEachOtherAreNamedAsALoop() throws IOException {
    Run run =
        simulate(
            """
            ability pull  ability push
            counter Rope -9..9 = 0
            item Winch { to pull then Rope += 1  to push then Rope -= 1 }
            agent Ann { can pull wants Rope == 9 }
            agent Bob { can push wants Rope == -9 }
            """,
            "--seed=1");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out())
        .containsSubsequence(
            "These goals undo each other for ever:",
            "Ann wants Rope == 9, by pull Winch",
            "Bob wants Rope == -9, by push Winch");
  }

  @Test
  void aLoopIsInTheDocument() throws IOException {
    Run run =
        simulate(
            """
      ability wake  ability nap  traits awake
      item Bed { to wake then self.awake  to nap then not self.awake }
      agent Ann { can any keeps self.awake keeps not self.awake }
      """,
            "--json");

    assertThat(run.json().get("outcome").getAsString()).isEqualTo("loop");
    assertThat(run.json().get("loop").toString())
        .contains("{\"agent\":\"Ann\",\"goal\":\"not self.awake\",\"deeds\":[\"nap Bed\"]}");
    assertThat(run.json().get("ticks").getAsInt()).isLessThan(30);
  }

  @Test
  void aDeedWithTooManyCasesLeavesTheEndUnknown() throws IOException {
    Run run =
        simulate(
            """
      ability sell  counter Stock 0..5000 = 900  counter Gold 0..9000
      item Stall { to sell then Gold += Stock }
      agent Ann { can sell wants Gold >= 800 }
      """,
            "--seed=1");

    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.out()).contains("'sell Stall' has more than 1,024 cases");
  }

  @Test
  void aLongStoryRunsOnWhileGoalsGetDone() throws IOException {
    String text =
        """
        ability pour  counter Litres 0..12000
        item Cistern { to pour then Litres += 1 }
        agent Ann { can pour wants Litres >= 6000 wants Litres >= 12000 }
        """;

    assertThat(simulate(text, "--seed=1").exit()).isZero();
    assertThat(simulate(text, "--ticks=7000").exit()).isEqualTo(3);
  }

  private Run simulate(String text, String option) throws IOException {
    Path file = Files.writeString(folder.resolve("a story.game"), "game \"Test\"\n" + text);
    return Run.fsmgen("simulate", file, option);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void saltmereComesToItsEnd(int seed) {
    assertThat(
            Run.fsmgen(
                    "simulate", Samples.EXAMPLES.resolve("saltmere/saltmere.game"), "--seed", seed)
                .exit())
        .isZero();
  }
}
