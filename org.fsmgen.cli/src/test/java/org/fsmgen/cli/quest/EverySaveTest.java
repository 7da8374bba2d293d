package org.fsmgen.cli.quest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.fsmgen.cli.Run;
import org.fsmgen.runtime.io.compiled.CompiledGame;
import org.fsmgen.runtime.save.Campaign;
import org.fsmgen.runtime.save.SaveException;
import org.fsmgen.runtime.table.Table;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a studio that ships patch after patch relies on. */
class EverySaveTest {
  private static final String FIRST =
      """
      game "Toll"
      states Idle, Done
      items Pass
      counter Gold 0..99 = 3
      action pay
      action cross
      fixed agent Warden { on pay from Idle -> Done then pays 3 Gold, gains Pass }
      fixed agent Gate { on cross if has Pass -> Done }
      victory Gate is Done
      """;

  private static final String GIFT = "mend if Warden is Idle then Gold += 7\n";
  private static final String DEARER = FIRST.replace("= 3", "= 10").replace("pays 3", "pays 10");

  @TempDir Path folder;
  private Path game;

  @BeforeEach
  void shipTheFirst() throws IOException {
    game = folder.resolve("toll.game");
    assertThat(ship(FIRST, "1.0").exit()).isZero();
  }

  @Test
  void aSaveCanBeStuckOnlyAfterTwoPatches() throws IOException {
    String rich =
        FIRST + "action dig fixed agent Mine { on dig from Idle if has Pass and Gold < 1 -> Done }";
    String free = rich.replace("= 3", "= 9");
    ship(free, "1.1");
    String last =
        free.replace("if has Pass ->", "if has Pass and Mine is Idle ->")
            .replace("Gold < 1", "Gold > 50");

    assertThat(
            run("analyze", last, "--json")
                .json()
                .getAsJsonArray("objectives")
                .get(0)
                .getAsJsonObject()
                .getAsJsonObject("stuckSave")
                .toString())
        .contains("\"before\":[\"dig Mine\"]", "\"play\":[\"pay Warden\"]");
    assertThat(run("analyze", last).out()).contains("Then in", "2 shipped versions");
  }

  @Test
  void aDozenLinesInADozenVersionsAreDecided() throws IOException {
    String text = FIRST;
    for (int patch = 1; patch <= 12; patch++) {
      text += "mend if has Pass then Gold += " + patch + "\n";
      run("export", text, "--to", "json", "--force", "-o", file("1." + patch).getParent());
    }

    assertThat(run("check", text).out()).contains("proved, with the saves of 13 shipped versions");
  }

  @Test
  void oneObjectiveAloneClaimsNothingOfANever() throws IOException {
    assertThat(run("analyze", FIRST + "never Broke: has Pass", "--objective", "victory").out())
        .contains("1 shipped version")
        .doesNotContain("Every save");
  }

  @Test
  void everySummaryCountsTheVersions() throws IOException {
    assertThat(run("check", DEARER).out()).contains("1 error, with the saves of 1 shipped version");
    assertThat(run("evolve", FIRST).out()).contains("1 shipped version");
    assertThat(ship(FIRST, "1.1").err()).contains("1 shipped version");
    assertThat(run("mend", FIRST).out()).contains("2 shipped versions");
  }

  @Test
  void evolveBlamesALossOnNoRow() throws IOException {
    assertThat(run("evolve", FIRST.replace("Gold", "Crowns") + "agent Idler").out())
        .contains("No solution exists", "no save of a shipped version loses the counter Gold\n")
        .doesNotContain("these rows");
  }

  @Test
  void versionsGoByTheirNumbers() throws IOException {
    ship(FIRST.replace("= 3", "= 4"), "1.9");
    ship(FIRST.replace("= 3", "= 5"), "1.10");

    assertThat(run("analyze", FIRST.replace("Gold", "Crowns")).out()).contains("1.10");
  }

  @Test
  void aWonSaveIsNotRefusedUnnoticed() throws IOException {
    ship(
        FIRST
                .replace("Idle, Done", "Idle, Done, Open")
                .replace("Pass -> Done", "Pass -> Open")
                .replace("Gate is Done", "Gate is Open")
            + "mend if Gate is Done then Gate becomes Open",
        "1.1");

    assertThat(run("check", FIRST).err())
        .contains("the state Open is gone", "'removed state Open'");
    assertThat(run("check", FIRST + "removed state Open").exit()).isZero();
  }

  @Test
  void aSaveCanBreakANever() throws IOException {
    String patch =
        FIRST.replace("gains Pass", "gains Pass, learns Word")
            + "facts Word never Mute: has Pass and not knows Word\n";

    assertThat(run("check", patch).err()).contains("can break never Mute", "[stuck-save]");
    assertThat(run("analyze", patch + "mend if has Pass then learns Word").out())
        .contains("or break a never");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Gold   | Crowns | renamed counter Gold to Crowns | removed counter Gold
      Pass   | Ticket | renamed item Pass to Ticket    | removed item Pass
      Warden | Keeper | renamed agent Warden to Keeper | removed agent Warden
      """)
  void whatIsLostIsAnErrorUntilALineSpeaksForIt(
      String old, String now, String renamed, String removed) throws IOException {
    String patch = FIRST.replace(old, now);

    assertThat(run("check", patch).err()).containsSubsequence(renamed, removed, "[lost-from-save]");
    assertThat(run("check", patch + renamed).exit()).isZero();
    assertThat(run("check", patch + removed).err()).doesNotContain("lost-from-save");
  }

  @Test
  void anAgentThatJoinsAGroupKeepsItsRelationOrGivesItUp() throws IOException, SaveException {
    String touchy = FIRST.replace("gains Pass", "gains Pass, self becomes hostile");
    ship(touchy, "1.1");
    String joined =
        touchy.replace("agent Warden", "agent Warden : Watch") + "group Watch : neutral\n";

    assertThat(run("check", joined).err())
        .contains("loses the relation of Warden", "renamed group Warden to Watch");
    assertThat(run("check", joined + "removed relation Warden").exit()).isZero();
    ship(joined + "renamed group Warden to Watch", "1.2");
    Campaign play = Campaign.start(shipped("1.1"));
    play.take(play.possible().get(0));
    assertThat(Campaign.load(shipped("1.2"), play.save()).save()).contains("group:Watch=hostile");
  }

  @Test
  void aMendLineRunsOnceWhateverIsRenamed() throws IOException, SaveException {
    ship(DEARER + GIFT, "1.1");
    ship((DEARER + GIFT).replace("Gold", "Crowns") + "renamed counter Gold to Crowns", "1.2");
    String begun = Campaign.start(shipped("1.0")).save();

    assertThat(Campaign.load(shipped("1.2"), begun).save()).contains("Crowns=10 ");
    assertThat(Campaign.load(shipped("1.2"), Campaign.load(shipped("1.1"), begun).save()).save())
        .contains("Crowns=10 ");
    assertThat(Campaign.load(shipped("1.2"), Campaign.start(shipped("1.1")).save()).save())
        .contains("Crowns=10 ");
  }

  @Test
  void aShippedVersionSpeaksForSavesThatMarkNoLines() throws IOException, SaveException {
    ship(DEARER + GIFT, "1.1");
    Files.writeString(
        file("1.1"), Files.readString(file("1.1")).replace("\"version\":5", "\"version\":2"));
    ship(DEARER + GIFT + "facts Word", "1.2");
    String unmarked = Campaign.start(shipped("1.1")).save().replaceFirst("\\.\\w+ game:", " game:");

    assertThat(Campaign.load(shipped("1.2"), unmarked).save()).contains("Gold=10 ");
    assertThat(
            Campaign.load(shipped("1.2"), unmarked.replaceFirst("\\w+ game:", "unknown game:"))
                .save())
        .contains("Gold=17 ");
  }

  @Test
  void theSuggestedLineLeavesOtherSavesAlone() throws IOException {
    assertThat(run("analyze", DEARER).out()).contains("'mend if Warden is Idle then Gold = 10'");
  }

  @Test
  void anotherTitleIsAnotherGameUnlessShippedOrNamed() throws IOException, SaveException {
    String save = Campaign.start(shipped("1.0")).save();
    String sequel = FIRST.replace("Toll", "Toll II");
    ship(sequel, "1.1");

    assertThat(Campaign.load(shipped("1.1"), save).dropped()).isEmpty();
    assertThat(Campaign.load(alone(sequel + "renamed game \"Toll\""), save).dropped()).isEmpty();
    assertThatThrownBy(() -> Campaign.load(alone(sequel), save))
        .hasMessage("the save is of another game");
  }

  @Test
  void aShippedVersionIsNeverReplacedByADifferentOne() throws IOException {
    String stored = Files.readString(file("1.0"));

    assertThat(ship(FIRST + "// a comment", "1.0").exit()).isZero();
    assertThat(ship(FIRST + "facts Word", "1.0").err()).contains("is a shipped version");
    assertThat(
            run(
                    "export",
                    FIRST + "facts Word",
                    "--to",
                    "json",
                    "--force",
                    "-o",
                    file("1.0").getParent())
                .exit())
        .isEqualTo(2);
    assertThat(file("1.0")).hasContent(stored);
  }

  @Test
  void aFolderThatHasLostItsGameLeavesOnlyThatGameUnproved() throws IOException {
    Run run = Run.fsmgen("check", Files.move(game, folder.resolve("bridge.game")));
    Path other =
        Files.writeString(
            folder.resolve("other.game"), FIRST.replace("Toll", "Inn").replace("Warden", "Host"));

    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.out() + run.err()).contains("not proved", "toll.shipped", "bridge.shipped");
    assertThat(Run.fsmgen("check", other).exit()).isZero();
  }

  private Run ship(String text, String version) throws IOException {
    return run("export", text, "--to", "json", "-o", file(version).getParent());
  }

  private Path file(String version) {
    return folder.resolve("toll.shipped/" + version + "/toll.game.json");
  }

  private Table shipped(String version) throws IOException {
    return CompiledGame.load(file(version));
  }

  private Table alone(String text) throws IOException {
    Path own = Files.createTempDirectory(folder, "alone");
    Run.fsmgen(
        "export", Files.writeString(own.resolve("toll.game"), text), "--to", "json", "-o", own);
    return CompiledGame.load(own.resolve("toll.game.json"));
  }

  private Run run(String command, String text, Object... more) throws IOException {
    return Run.fsmgen(
        Stream.concat(Stream.of(command, Files.writeString(game, text)), Stream.of(more))
            .toArray());
  }
}
