package org.fsmgen.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CharactersPlayTest {
  private static final String ORCHARD =
      """
      game "The orchard"
      states Idle, Done
      places Gate, Garden
      player at Gate { can wind }
      road Gate <-> Garden
      items Pear
      traits fed
      action pick { yields items }
      action bake
      ability wind
      ability dig : good
      ability steal : bad cost 2
      item Well { flags up  to wind if not up then up  to wind if up then not up }
      item Bed { to dig if self at Garden then self.fed }
      to steal Tree if Tree has Pear then self gains Pear, self.fed
      fixed agent Tree at Garden { holds Pear  on pick -> same }
      fixed agent Stove at Gate { on bake from Idle -> Done then gives Pear }
      fixed agent Tramp at Gate { roams  can dig, steal  wants self.fed }
      quest Pie: Stove is Done
      """;

  @TempDir Path folder;

  private Run play(String text, String steps, Object... options) throws IOException {
    Path game = Files.writeString(folder.resolve("a.game"), text);
    return Run.piped(
        steps.replace(';', '\n'),
        Stream.concat(Stream.of("play", game), Stream.of(options)).toArray());
  }

  @Test
  void listsEachDeedOnceAndItsOtherDrawsOnRequest() throws IOException {
    assertThat(play(ORCHARD, "Tramp").out())
        .containsSubsequence(
            "Tramp wants 'self.fed'",
            "3  Tramp: go Garden\n",
            "Tramp: go Garden (refusing dig)",
            "Pie: open",
            "Possible steps:",
            "2  wind Well\n",
            "Moves of the world:",
            "3  Tramp: go Garden  and 2 other draws\n");
  }

  @Test
  void aNumberAfterADeedIsNoCommentButAfterAnyOtherStepItIs() throws IOException {
    assertThat(play(ORCHARD, "wind Well # up;status;wind Well #2 # down;go Garden #2").out())
        .containsSubsequence("Flags: Well.up", "2. wind Well #2: not Well.up", "3. go Garden:");
  }

  @Test
  void aTurnCanLoseAQuest() throws IOException {
    assertThat(play(ORCHARD, "Tramp: go Garden (refusing dig);Tramp:").out())
        .containsSubsequence(
            "2. Tramp: steal Tree: Pear goes to Tramp, Tramp.fed, Tramp achieves 'self.fed'",
            "Pie is lost",
            "Tramp has no open goal");
  }

  @Test
  void theSeedDrawsAnewAfterAWaitAndTheSameAfterAnUndo() throws IOException {
    Set<String> firsts = new HashSet<>();
    for (int seed = 1; seed <= 12; seed++) {
      List<String> told =
          play(ORCHARD, "Tramp:;undo;Tramp:", "--seed", seed).out().lines().toList();
      firsts.add(told.get(1));
      if (told.get(1).startsWith("1. ")) {
        assertThat(told.get(3)).isEqualTo(told.get(1));
      } else {
        firsts.add(told.get(3).equals(told.get(1)) ? "waits again" : "then goes");
      }
    }
    assertThat(firsts)
        .contains(
            "1. Tramp: go Garden: Tramp enters Garden",
            "Tramp waits: this draw of willingness gives no plan.",
            "then goes");
  }

  @Test
  void aBredCharacterThatNoQuestDependsOnIsCastByTheSeed() throws IOException {
    String game =
        """
        game "The idler"
        ability hum : good
        item Tune { flags heard  to hum then heard }
        agent Idler { orientation good  wants Tune.heard }
        """;
    assertThat(play(game, "Idler:").out()).contains("1. Idler: hum Tune: Tune.heard");
  }

  @Test
  void aCharacterTooLargeForATableIsNamedOnce() throws IOException {
    String arts =
        IntStream.range(0, 11)
            .mapToObj("ability a%1$d : good  item I%1$d { to a%1$d then self.fed }\n"::formatted)
            .collect(Collectors.joining());
    String sage =
        "fixed agent Sage at Gate { can a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, steal  wants self.fed }";
    String game = ORCHARD + arts + sage;

    assertThat(play(game, "status;go Garden;Sage").out())
        .containsOnlyOnce("Sage has too many ways to 'self.fed' for a table");
    assertThat(play(game, "", "--json").out()).contains("\"idle\"", "Sage has too many ways");
  }
}
