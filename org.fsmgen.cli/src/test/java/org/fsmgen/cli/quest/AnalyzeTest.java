package org.fsmgen.cli.quest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fsmgen.cli.Samples.CASES;
import static org.fsmgen.cli.Samples.MARKET;
import static org.fsmgen.cli.Samples.PASSWORD;
import static org.fsmgen.cli.Samples.TWO_PATHS;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.fsmgen.cli.Run;
import org.fsmgen.cli.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalyzeTest {
  @TempDir Path folder;

  @Test
  void printsTheDocumentedJson() {
    String documented =
        """
        {"penalty": 500, "exact": true,
         "objectives": [{"name": "victory", "winnable": true, "win": ["ask Spy", "ask Sentry"],
                         "shortest": 2, "wayCount": "1",
                         "ways": [["ask Spy", "ask Sentry"]], "softlock": ["ask Sentry"],
                         "traps": [{"play": ["ask Sentry"], "instead": ["ask Spy", "ask Sentry"]}], "allTraps": true}],
         "unmet": [{"kind": "softlocks", "subject": "victory", "penalty": 500}]}
        """;

    assertThat(Run.fsmgen("analyze", PASSWORD, "--json").json())
        .isEqualTo(JsonParser.parseString(documented));
  }

  @Test
  void tellsEachWayAndWhatASoftlockLoses() {
    assertThat(Run.fsmgen("analyze", PASSWORD).out())
        .containsSubsequence(
            "victory: can be won in 2 steps, 1 way, can be softlocked",
            "Softlock, after 1 step",
            "Sentry is now Alarmed, which is final.",
            "Every win needs 'Sentry is Passed'.",
            "1. ask Sentry  Sentry becomes Alarmed",
            "1. ask Spy     learns Password",
            "2. ask Sentry  Sentry becomes Passed",
            "1 trap, and no other",
            "Penalty 500",
            "500  victory can be softlocked");
  }

  @Test
  void tellsWhatAnUnwinnableQuestLacks() {
    assertThat(Run.fsmgen("analyze", CASES.resolve("faults/circular-prerequisites.game")).out())
        .containsSubsequence("victory: cannot be won", "Missing:", "has Anvil", "has Pickaxe");
  }

  @Test
  void givesThePlayThatBreaksANever() {
    JsonObject report = Run.fsmgen("analyze", MARKET, "--json").json();

    assertThat(report.getAsJsonArray("unmet").get(1).getAsJsonObject().get("play"))
        .hasToString("[\"rob Baker\"]");
    assertThat(Run.fsmgen("analyze", MARKET).out())
        .containsSubsequence("never StolenPurse is broken by this play", "1. rob Baker");
  }

  @ParameterizedTest
  @CsvSource({
    "--ways,0,0",
    "--ways,1,1",
    "--using,Hermit,1",
    "--using,SpotGold,1",
    "--using,ask,2"
  })
  void listsOnlyTheWaysAskedFor(String option, String value, int listed) {
    JsonObject victory = first(Run.fsmgen("analyze", TWO_PATHS, "--json", option, value));

    assertThat(victory.getAsJsonArray("ways")).hasSize(listed);
    assertThat(victory.get("wayCount").getAsString()).isEqualTo("2");
  }

  @Test
  void takesANameInAllItsMeanings() throws IOException {
    Path game = Samples.copy(TWO_PATHS, folder);
    Samples.edit(game, text -> text.replace("WizardLocation", "Hermit"));

    assertThat(
            first(Run.fsmgen("analyze", game, "--json", "--using", "Hermit"))
                .getAsJsonArray("ways"))
        .hasSize(2);
  }

  @Test
  void refusesAnUnknownName() {
    Run run = Run.fsmgen("analyze", TWO_PATHS, "--using", "Hermet");

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("did you mean Hermit?");
  }

  @Test
  void leavesOutWhatALimitKeepsUnknown() throws IOException {
    Run run = Run.fsmgen("analyze", write(Samples.chain(40)), "--json", "--time-limit", "0");

    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.json().get("exact").getAsBoolean()).isFalse();
    assertThat(first(run).keySet()).containsExactly("name", "wayCount", "traps", "allTraps");
    assertThat(run.json().get("unknown").toString()).contains("winnable", "victory", "time limit");
  }

  @Test
  void provesOnlyTheObjectiveThatIsAskedFor() throws IOException {
    Path game =
        write(
            Samples.errands(2)
                + "facts Lost  agent Mute { knows Lost  on ask -> none }  quest Q3: knows Lost");

    Run json = Run.fsmgen("analyze", game, "--objective", "Q2", "--json");

    assertThat(json.exit()).isZero();
    assertThat(json.json().getAsJsonArray("objectives")).hasSize(1);
    assertThat(first(json).get("name").getAsString()).isEqualTo("Q2");
    assertThat(Run.fsmgen("analyze", game, "--objective", "Q2").out())
        .contains("all that the game asks of Q2 alone is proved");
    assertThat(Run.fsmgen("analyze", game, "--objective", "Q3").out())
        .contains("Penalty 1,000 for Q3 alone");
  }

  @Test
  void givesAWinAndLeavesOutWaysThatAreNotCheap() throws IOException {
    StringBuilder text =
        new StringBuilder(
            "game \"Herbs\" states Idle final states Picked action pick counter Herbs 0..60 victory Herbs >= 30 on pick -> Picked then Herbs += 1");
    IntStream.range(0, 60).forEach(herb -> text.append(" agent Herb" + herb));
    Path game = write(text.toString());

    Run run = Run.fsmgen("analyze", game, "--json");

    assertThat(run.exit()).isZero();
    assertThat(first(run).getAsJsonArray("win")).hasSize(30);
    assertThat(first(run).has("ways")).isFalse();
    assertThat(Run.fsmgen("analyze", game).out()).contains("--ways N asks for them");
    assertThat(Run.fsmgen("analyze", game, "--ways", 1).out())
        .contains("Its ways were not counted, because its worlds look far too many to list");
    assertThat(first(run).get("softlock").isJsonNull()).isTrue();
  }

  @Test
  void staysShortForALongWay() throws IOException {
    Path game = write(Samples.chain(100));

    String report = Run.fsmgen("analyze", game, "--using", "Right50").out();

    assertThat(report).contains("about 1.3 x 10^30 ways", "50. ask Right50", "as way 1, but");
    assertThat(report.lines()).hasSizeLessThan(120);
    assertThat(Run.fsmgen("analyze", game, "--all", "--ways", 2).out().lines())
        .hasSizeGreaterThan(200);
  }

  @Test
  void putsTheBrokenQuestFirstAmongMany() throws IOException {
    Path game = write(Samples.errands(300).replace("A200 { knows F200 }", "A200"));

    String report = Run.fsmgen("analyze", game).out();

    assertThat(report)
        .containsSubsequence(
            "Q200: cannot be won", "300 objectives: 1 cannot be won, 299 winnable");
    assertThat(report.lines()).hasSizeLessThan(60);
    assertThat(Run.fsmgen("analyze", game, "--objective", "Q299").out()).contains("1. ask A299");
  }

  private Path write(String text) throws IOException {
    return Files.writeString(folder.resolve("a.game"), text);
  }

  private static JsonObject first(Run run) {
    return run.json().getAsJsonArray("objectives").get(0).getAsJsonObject();
  }
}
