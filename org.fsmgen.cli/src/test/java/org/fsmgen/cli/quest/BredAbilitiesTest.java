package org.fsmgen.cli.quest;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.fsmgen.cli.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A table's abilities, as the commands show them. */
class BredAbilitiesTest {
  private static final Path SAMPLES = Path.of("src", "test", "resources", "bred");

  @TempDir Path folder;
  private Path game;
  private Path table;
  private String source;

  @BeforeEach
  void writeTheGame() throws IOException {
    source = Files.readString(SAMPLES.resolve("cup.game"));
    game = Files.writeString(folder.resolve("cup.game"), source);
    table = folder.resolve("cup.table.json");
  }

  @Test
  void aGameWithPicksNeedsATableThoughEveryRowIsWritten() throws IOException {
    Run check = Run.fsmgen("check", game);
    assertThat(check.exit()).isEqualTo(3);
    assertThat(check.err()).contains("the game has abilities to breed but no table");

    Run evolve = Run.fsmgen("evolve", game);
    assertThat(evolve.out())
        .contains("Bred abilities\n  Odo can sweep, pray\n", "and the abilities of Odo.");
    assertThat(table).hasSameTextualContentAs(SAMPLES.resolve("version-3.table.json"));
    assertThat(Run.fsmgen("evolve", game, "--seed", 5).out()).contains("which is still a solution");
  }

  @Test
  void opensVersionThree() throws IOException {
    storeTheSample();
    Run run = Run.fsmgen("analyze", game, "--json");

    assertThat(run.exit()).isZero();
    assertThat(run.json().get("abilities").toString()).isEqualTo("{\"Odo\":[\"sweep\",\"pray\"]}");
  }

  @Test
  void aCharacterThatCannotMatterIsNoPick() throws IOException {
    edit(" if Shrine has Cup then self gains Cup,", " then");

    assertThat(Run.fsmgen("check", game).exit()).isZero();
    Run.fsmgen("evolve", game);
    assertThat(table).content().contains("\"version\": 1").doesNotContain("abilities");
  }

  @Test
  void saysWhyAPickNoLongerFits() throws IOException {
    storeTheSample();
    edit("orientation random", "orientation bad");
    assertThat(misfit())
        .contains("it gives Odo 'sweep, pray', which 'orientation bad' cannot breed");
    edit("pray", "chant");
    assertThat(misfit()).contains("it gives Odo the ability pray, which the game does not have");
    edit("Odo", "Udo");
    assertThat(misfit()).contains("it lacks the abilities of Udo");
  }

  @Test
  void aTableThatLacksARowStillShowsTheTrapOfAKeptCast() throws IOException {
    Files.writeString(
        table, Files.readString(SAMPLES.resolve("version-3.table.json")).replace("pray", "pawn"));
    edit(
        "generate none",
        "generate none\nstates Gone\nagent Cat { on ask when neutral -> Idle | Gone }");
    Run check = Run.fsmgen("check", game);

    assertThat(check.exit()).isEqualTo(1);
    assertThat(check.err()).contains("[table-outdated]", "[softlock]", "Odo: pawn Shrine");
  }

  @Test
  void followsRenamedLines() throws IOException {
    storeTheSample();
    Files.writeString(
        game,
        source.replace("pray", "chant").replace("Odo", "Udo")
            + "renamed ability pray to chant\nrenamed agent Odo to Udo\n");

    assertThat(Run.fsmgen("analyze", game).out()).contains("Udo can sweep, chant", "Penalty 0");
  }

  @Test
  void aFinalisedCastBindsTheTableAndIsNamedInTheClash() throws IOException {

    int seed =
        IntStream.range(1, 20)
            .filter(it -> !abilities("--seed", it).equals("[\"sweep\",\"pray\"]"))
            .findFirst()
            .orElseThrow();
    Run.fsmgen("cast", game, "--seed", seed, "--finalise", "Odo");
    storeTheSample();

    assertThat(misfit()).contains("but Odo is finalised with");
    Run evolve = Run.fsmgen("evolve", game);
    assertThat(evolve.exit()).isEqualTo(1);
    assertThat(evolve.out())
        .contains("No solution exists.", "Odo: finalised", "Toast is lost by 'Odo: ");
    Run.fsmgen("cast", game, "--release", "Odo");
    assertThat(Run.fsmgen("check", game).exit()).isZero();
  }

  @Test
  void namesTheClashWhereNoSetWillDo() throws IOException {
    edit("orientation random", "orientation 3");
    JsonObject clash = Run.fsmgen("evolve", game, "--json").json().getAsJsonObject("clash");

    assertThat(clash.get("characters").toString())
        .contains("\"name\":\"Odo\",\"bredBy\":\"orientation 3\",\"finalised\":false");
    assertThat(clash.getAsJsonArray("cases").asList())
        .extracting(each -> each.getAsJsonObject().get("play").toString())
        .containsExactlyInAnyOrder("[\"Odo: pawn Shrine\"]", "[\"Odo: sell Shrine\"]");
    assertThat(table).doesNotExist();
  }

  @Test
  void storiesAreCastFromTheTable() throws IOException {
    assertThat(Run.fsmgen("cast", game).err()).contains("come from no table");
    assertThat(Run.fsmgen("cast", game, "--table", table).exit()).isEqualTo(2);
    storeTheSample();

    for (int seed = 1; seed < 4; seed++) {
      assertThat(abilities("--seed", seed)).isEqualTo("[\"sweep\",\"pray\"]");
      Run plan = Run.fsmgen("plan", game, "--agent", "Odo", "--seed", seed, "--json");
      assertThat(plan.json().get("plan").toString()).isEqualTo("[\"sweep Porch\"]");
      Run story = Run.fsmgen("simulate", game, "--seed", seed);
      assertThat(story.out()).contains("Odo sweeps");
      assertThat(story.err()).contains("the abilities of Odo are those of the table");
    }
  }

  @Test
  void aPatchStartsFromTheShippedPicks() throws IOException {
    edit("ability pawn", "ability sing : good\nability dig : good\nability pawn");
    JsonElement shipped = Run.fsmgen("evolve", game, "--json").json().get("abilities");
    Run.fsmgen("export", game, "--to", "json", "-o", folder.resolve("old"));

    for (int seed = 2; seed < 5; seed++) {
      Files.delete(table);
      Run patch =
          Run.fsmgen(
              "evolve",
              game,
              "--seed",
              seed,
              "--json",
              "--after",
              folder.resolve("old/cup.game.json"));
      assertThat(patch.json().get("abilities")).isEqualTo(shipped);
    }
  }

  private String abilities(Object option, Object value) {
    JsonObject agents =
        Run.fsmgen("cast", game, "--json", option, value).json().getAsJsonObject("agents");
    return agents.getAsJsonObject("Odo").get("abilities").toString();
  }

  private String misfit() {
    Run check = Run.fsmgen("check", game);
    assertThat(check.exit()).isEqualTo(3);
    assertThat(check.err()).contains("[table-outdated]");
    return check.err();
  }

  private void storeTheSample() throws IOException {
    Files.copy(SAMPLES.resolve("version-3.table.json"), table);
  }

  private void edit(String old, String now) throws IOException {
    Files.writeString(game, source.replace(old, now));
  }
}
