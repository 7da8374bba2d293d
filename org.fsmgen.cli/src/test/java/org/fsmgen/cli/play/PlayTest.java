package org.fsmgen.cli.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fsmgen.cli.Samples.MARKET;
import static org.fsmgen.cli.Samples.PASSWORD;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.fsmgen.cli.Run;
import org.fsmgen.cli.Samples;
import org.fsmgen.cli.frame.Screens;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayTest {
  private static final Screens KEYBOARD = new Screens(true, false, false, false);

  @TempDir Path folder;

  @Test
  void printsWhereThePlayEndsAsJson() {
    Run run =
        Run.piped(
            "\uFEFF// a note\r\n\r\nask Sentry\r\nundo\r\nstatus\r\nask Spy # why\r\n",
            "play",
            PASSWORD,
            "--json");

    assertThat(run.exit()).isZero();
    JsonObject json = run.json();
    assertThat(json.remove("save").getAsString()).contains("fact:Password=true");
    assertThat(json)
        .isEqualTo(
            JsonParser.parseString(
                """
                {"steps": ["ask Spy"], "objectives": {"victory": "open"},
                 "possible": ["ask Spy", "ask Sentry"]}
                """));
  }

  @Test
  void aPipeStopsAtItsFirstImpossibleStep() {
    Run run = Run.piped("ask Sentry\nask Sentry\nask Spy\n", "play", PASSWORD, "--json");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.err()).contains("line 2: 'ask Sentry' is not possible");
    assertThat(run.json().get("steps")).hasToString("[\"ask Sentry\"]");
    assertThat(run.json().get("objectives")).hasToString("{\"victory\":\"lost\"}");
  }

  @Test
  void aPersonMayTryAgain() {
    Run run =
        Run.on(KEYBOARD, "ask spy\n9\nudno\n2\nundo\nhint\n1\n2\nquit\n1\n", "play", PASSWORD);

    assertThat(run.exit()).isZero();
    assertThat(run.out())
        .containsSubsequence(
            "1  ask Spy\n  2  ask Sentry",
            "did you mean Spy?",
            "there is no step 9",
            "did you mean undo?",
            "victory is lost",
            "victory is open again",
            "victory: 'ask Spy' (2 steps to go)",
            "1. ask Spy: learns Password",
            "victory is won")
        .doesNotContain("3. ask");
  }

  @Test
  void tellsOfAFailedQuestAndABrokenNever() throws IOException {
    Path game = Samples.copy(MARKET, folder);
    Samples.edit(game, text -> text.replace("tolerating", "unless"));

    assertThat(Run.piped("rob Baker", "play", game).out())
        .containsSubsequence(
            "Light has failed",
            "victory is lost",
            "never StolenPurse is broken",
            "Has: Cake, Purse");
  }

  @Test
  void saysWhenItCannotTellOpenFromLost() throws IOException {
    Path game = Files.writeString(folder.resolve("a.game"), Samples.chain(40));

    Run run = Run.fsmgen("play", game, "--json", "--time-limit", 0);

    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.json().get("unknown").toString()).contains("victory", "time limit");
  }

  @Test
  void tellsWhatIsSaidAndWhereTheQuestsStand() {
    Path game = Samples.CASES.resolve("rpg/debt/debt.game");
    String steps = "talk Lender\nsteps\nplead Tam (2)\nplead Tam (1)\ngo Overseas\n";
    assertThat(Run.piped(steps, "play", game).out())
        .containsSubsequence(
            "\"Tam owes me thirty.\"",
            "What Tam owes: Find Tam.",
            "plead Tam  (1) 40%  (2) 60%",
            "Debt: lost, at Collected",
            "At: Overseas");
    JsonObject json = Run.piped(steps, "play", game, "--json").json();
    assertThat(json.get("stages")).hasToString("{\"Debt\":\"Collected\"}");
    assertThat(json.getAsJsonArray("says").get(1))
        .hasToString("{\"step\":2,\"name\":\"tomorrow\",\"text\":\"Tomorrow.\"}");
  }

  @Test
  void theSeedDrawsOutcomesByTheirChances() {
    Path game = Samples.CASES.resolve("rpg/bad-roll.game");
    String rolls = Run.piped("draw Garage\nundo\ndraw Garage", "play", game, "--seed", 3).out();
    assertThat(rolls.lines().filter(line -> line.startsWith("1. draw")).distinct()).hasSize(1);
    long first =
        IntStream.range(0, 100)
            .filter(
                seed ->
                    Run.piped("draw Garage", "play", game, "--seed", seed)
                        .out()
                        .contains("1. draw Garage (1)"))
            .count();
    assertThat(first).isBetween(35L, 65L);
  }

  @Test
  void narrowsALongListByAgent() throws IOException {
    Path game = Files.writeString(folder.resolve("a.game"), Samples.errands(100));

    assertThat(Run.on(KEYBOARD, "A77\n77\n", "play", game).out())
        .containsSubsequence("... and 70 more", "77  ask A77", "Q77 is won");
  }
}
