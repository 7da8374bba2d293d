package org.fsmgen.cli.quest;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.fsmgen.cli.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PatchTest {
  private static final String SHIPPED =
      """
      game "Toll"
      generate none
      states Idle, Paid
      items Pass
      counter Gold 0..5 = 3
      places Camp, Bridge
      player at Camp
      road Camp -> Bridge if has Pass
      action pay
      action cross
      agent Warden at Camp { on pay from Idle -> Paid then pays 3 Gold, gains Pass }
      agent Gate at Bridge { on cross -> Paid }
      victory Gate is Paid
      """;

  /** A new player is told the word on paying. */
  private static final String STRANDING =
      SHIPPED
              .replace("gains Pass", "gains Pass, learns Word")
              .replace("{ on cross", "{ on cross if knows Word")
          + "facts Word\n";

  @TempDir Path folder;
  private Path game;
  private Path old;

  @BeforeEach
  void ship() throws IOException {
    ship(SHIPPED);
  }

  private void ship(String text) throws IOException {
    game = Files.writeString(folder.resolve("a toll.game"), text);
    Run.fsmgen("evolve", game);
    assertThat(Run.fsmgen("export", game, "--to", "json", "-o", folder.resolve("1.0")).exit())
        .isZero();
    old = folder.resolve("1.0/a toll.game.json");
    Files.delete(folder.resolve("a toll.table.json"));
  }

  private Run run(String command, String text, Object... more) throws IOException {
    Files.writeString(game, text);
    return Run.fsmgen(
        Stream.concat(Stream.of(command, game, "--after", old), Stream.of(more)).toArray());
  }

  private static JsonElement stuckSave(Run run) {
    return run.json().getAsJsonArray("objectives").get(0).getAsJsonObject().get("stuckSave");
  }

  @Test
  void aPatchThatIsSoundForNewPlayersCanStrandASave() throws IOException {
    Run run = run("analyze", STRANDING, "--json");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(stuckSave(run))
        .isEqualTo(JsonParser.parseString("{before: ['pay Warden'], after: []}"));
    assertThat(run.json().get("unmet"))
        .isEqualTo(JsonParser.parseString("[{kind: saves, subject: victory, penalty: 500}]"));
    assertThat(Run.fsmgen("analyze", game).exit()).isZero();
  }

  @Test
  void theLineThatIsSuggestedMendsIt() throws IOException {
    String line = "mend if Warden is Paid then learns Word";

    assertThat(run("analyze", STRANDING).out())
        .contains("Before the patch", "After the patch", "'" + line + "'");
    assertThat(stuckSave(run("analyze", STRANDING + line, "--json")).isJsonNull()).isTrue();
  }

  @Test
  void aNameThatIsGoneIsRefusedUntilItIsRenamed() throws IOException {
    String moved = SHIPPED.replace("Bridge", "Ford");

    assertThat(
            stuckSave(run("analyze", moved, "--json"))
                .getAsJsonObject()
                .get("refused")
                .getAsString())
        .startsWith("the place Bridge is gone");
    assertThat(run("check", moved).err())
        .contains("add 'renamed place Bridge to Ford'", "[stuck-save]");
    assertThat(
            run("check", moved + "renamed place Bridge to Weir renamed place Weir to Ford").exit())
        .isZero();
  }

  @Test
  void saysThatASaveWasStuckAlready() throws IOException {
    String leaky =
        SHIPPED.replace("agent Gate", "agent Dice { on pay -> same then Gold = 0 }\nagent Gate");
    ship(leaky + "allow softlocks");

    assertThat(run("analyze", SHIPPED).out())
        .contains("pay Dice", "without agent Dice", "stuck before the patch too");
  }

  @Test
  void theShippedFolderCountsWithoutAnOptionAndStopsAnExport() throws IOException {
    Files.move(folder.resolve("1.0"), folder.resolve("a toll.shipped"));
    Files.writeString(game, STRANDING);

    assertThat(Run.fsmgen("check", game).err()).contains("[stuck-save]");
    assertThat(Run.fsmgen("export", game, "--to", "lua", "-o", folder.resolve("out")).exit())
        .isEqualTo(1);
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void aShippedVersionThatCannotBeReadIsNoAllClear() throws IOException {
    Files.writeString(old, Files.readString(old).substring(0, 200));

    Run run = run("check", SHIPPED);

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("cannot read the shipped version", "cut off");
  }

  @Test
  void evolveChangesTheOneRowThatOldSavesNeed() throws IOException {
    String open =
        STRANDING
            + "action ask { success Paid  yields facts }\nagent Crone { knows Word  on ask -> Idle | Paid  prefer on ask -> Idle }\n";
    Files.writeString(game, open);
    Run.fsmgen("evolve", game);
    assertThat(run("check", open).exit()).isEqualTo(1);

    assertThat(run("evolve", open).out())
        .contains("1 of 6 open rows picked anew", "Every save of the shipped game goes on");

    assertThat(run("check", open).exit()).isZero();
    assertThat(run("evolve", open).out()).contains("Kept ");
  }

  @Test
  void evolveSaysWhenNoTableHelps() throws IOException {
    assertThat(run("evolve", STRANDING, "--json").json().get("ending").getAsString())
        .isEqualTo("impossible");
  }

  @Test
  void aFinalisedCharacterGoesOnUnderItsNewName() throws IOException {
    String cast = "game \"Cast\" appearance { Hair 900 } agent Wolf";
    Files.writeString(game, cast);
    Run.fsmgen("cast", game, "--finalise", "Wolf", "--seed", 3);
    String looks = Run.fsmgen("cast", game, "--json").out();

    Files.writeString(game, cast.replace("Wolf", "Grey") + " renamed agent Wolf to Grey");

    assertThat(Run.fsmgen("cast", game, "--json").out())
        .isEqualTo(looks.replace("Wolf", "Grey"))
        .contains("\"finalised\": true");
  }

  @Test
  void aTableGoesOnUnderNewNames() throws IOException {
    String open =
        SHIPPED + "agent Crone { on cross if has Pass and Warden is Paid -> Idle | Paid }\n";
    Files.writeString(game, open);
    Run.fsmgen("evolve", game);

    Files.writeString(
        game,
        open.replace("Crone", "Hag").replace("Pass", "Seal").replace("Paid", "Done")
            + "renamed agent Crone to Hag renamed item Pass to Seal renamed state Paid to Done");

    assertThat(Run.fsmgen("check", game).out()).contains("1 objective proved");
  }
}
