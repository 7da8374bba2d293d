package org.fsmgen.cli.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.fsmgen.cli.Run;
import org.fsmgen.cli.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlanCommandTest {
  private static final Path SUPPER = Path.of("..", "examples", "supper.game");
  private static final String WELL =
      "game \"Well\" ability draw counter N 0..%s item Well { to draw then N += 2 }\n"
          + "agent Ann { can draw wants N == 0 wants N == %s } agent Bob";

  @TempDir Path folder;

  @Test
  void printsTheDocumentOfTheContract() {
    Run run = Run.fsmgen("plan", SUPPER, "--agent", "Monk", "--willing", "--json");

    assertThat(run.exit()).isZero();
    assertThat(run.json().get("orientation").getAsString()).isEqualTo("good");
    assertThat(run.json().get("cost").getAsInt()).isEqualTo(4);
    assertThat(run.json().get("plan")).hasToString("[\"work Field\",\"buy Bread\",\"eat Bread\"]");
    assertThat(run.json().get("searchSeconds").getAsDouble()).isPositive();
  }

  @Test
  void explainsItself() {
    assertThat(Run.fsmgen("plan", SUPPER, "--agent", "Monk", "--willing").out())
        .contains(
            "Plan, at cost 4:",
            "level 2, with the goal",
            "steal Bread  cost 6  dearer",
            "steal Bread, eat Bread: would cost 2, but reluctance to steal makes it 7.");
    Run json = Run.fsmgen("plan", SUPPER, "--agent", "Monk", "--willing", "--json", "--all");
    assertThat(json.json().getAsJsonObject("why").getAsJsonArray("deeds")).hasSize(4);
  }

  @Test
  void plansForTheFirstGoalThatDoesNotHold() throws IOException {
    assertThat(plan(10, 6, "--json").json().get("cost").getAsInt()).isEqualTo(3);
    assertThat(plan(10, 0).out()).contains("The goal already holds");
  }

  @Test
  void noPlanAndGivingUpHaveTheirOwnExits() throws IOException {
    Run none = plan(10, 7, "--json");
    Run unknown = plan(2_000_000_000, 7, "--json", "--time-limit", "0.05");

    assertThat(none.exit()).isEqualTo(1);
    assertThat(none.json().get("cost").isJsonNull()).isTrue();
    assertThat(none.json().get("plan").isJsonNull()).isTrue();
    assertThat(unknown.exit()).isEqualTo(3);
    assertThat(unknown.json().get("outcome").getAsString()).isEqualTo("gave-up");
  }

  @Test
  void anUnknownAgentOrOneWithoutGoalsIsAWrongCall() throws IOException {
    Run unknown = Run.fsmgen("plan", SUPPER, "--agent", "Munk");
    Run aimless = Run.fsmgen("plan", well(10, 6), "--agent", "Bob");

    assertThat(unknown.exit()).isEqualTo(2);
    assertThat(unknown.err()).contains("did you mean Monk?");
    assertThat(aimless.exit()).isEqualTo(2);
    assertThat(aimless.err()).contains("Bob has no goal");
  }

  private Path well(int max, int wanted) throws IOException {
    return Files.writeString(folder.resolve("well.game"), WELL.formatted(max, wanted));
  }

  private Run plan(int max, int wanted, Object... options) throws IOException {
    Stream<Object> call = Stream.of("plan", well(max, wanted), "--agent", "Ann");
    return Run.fsmgen(Stream.concat(call, Stream.of(options)).toArray());
  }

  @Test
  void saysWhatACharacterWaitsFor() {
    assertThat(
            Run.fsmgen(
                    "plan",
                    Samples.EXAMPLES.resolve("red-riding-hood.game"),
                    "--agent",
                    "Grandmother")
                .out())
        .contains("Grandmother waits for Supper.served")
        .doesNotContain("cannot");
  }
}
