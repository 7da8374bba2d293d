package org.fsmgen.cli.quest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.fsmgen.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoutinesTest {
  private static final String TOWN =
      """
      game "Town" generate none
      states Idle, Done  final states Dead
      places Square, Inn, Mill
      player at Square
      road Square <-> Inn
      counter Watch 0..1
      facts Word
      action wait  action talk  action attack
      agent Clock at Square { on wait -> same then Watch += 1 }
      agent Ann at Square  agent Bob at Mill  agent Cy at Mill  agent Di at Mill
      whenever Watch == 1 then Ann enters Inn, Bob enters Inn
      whenever Watch == 1 then Cy enters Inn
      whenever Watch == 1 then Di enters Inn
      """;

  @TempDir Path folder;

  private Run run(String text, String input, String command, String... options) throws IOException {
    Path game = Files.writeString(folder.resolve("town.game"), text);
    return Run.piped(input, Stream.concat(Stream.of(command, game), Stream.of(options)).toArray());
  }

  private String waiting(String text) throws IOException {
    return run(text, "wait Clock\n", "play")
        .out()
        .lines()
        .filter(line -> line.startsWith("1. "))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void playTellsWhoComesAndGoesWhereThePlayerIs() throws IOException {
    assertThat(waiting(TOWN))
        .isEqualTo("1. wait Clock: Watch rises to 1, Ann enters Inn, 3 people move on");
    assertThat(waiting(TOWN.replace("Bob enters Inn", "Bob enters Square")))
        .endsWith("Ann enters Inn, Bob enters Square, 2 people move on");
  }

  @Test
  void theStepsOwnEffectsFollowersAndASingleWalkAreTold() throws IOException {
    String town =
        TOWN.replace("Watch += 1", "Watch += 1, Bob enters Inn")
            .replace("Cy enters Inn", "Cy follows");

    assertThat(waiting(town)).endsWith("Ann enters Inn, Bob enters Inn, Cy follows, Di enters Inn");
  }

  @Test
  void aWinTellsThoseWhomItsObjectiveNames() throws IOException {
    String town = TOWN + "extend Bob { on talk -> Done } victory Bob is Done unless Cy is Dead";

    assertThat(run(town, "", "analyze").out())
        .contains(
            "Watch rises to 1, Bob enters Inn, Cy enters Inn, 2 people move on", "--all shows all");
    assertThat(run(town, "", "analyze", "--all").out())
        .contains("Ann enters Inn")
        .doesNotContain("move on");
  }

  @Test
  void aSoftlockTellsTheAgentOfItsTrap() throws IOException {
    String town =
        TOWN
            + "extend Di { on talk -> Done then learns Word  on attack -> Dead } victory knows Word";

    assertThat(run(town, "", "analyze").out())
        .containsSubsequence(
            "Softlock", "Di enters Inn, 3 people move on", "attack Di", "4 people move on");
  }

  @Test
  void aSoftlockTellsWhoTakesAwayWhatIsNeeded() throws IOException {
    String town =
        TOWN.replace("road Square <-> Inn", "")
            + "extend Ann { on talk -> Done then learns Word } victory knows Word";

    assertThat(run(town, "", "analyze").out()).contains("Ann enters Inn, 3 people move on");
  }
}
