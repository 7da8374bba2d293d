package org.fsmgen.cli.story;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.fsmgen.cli.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CastCommandTest {
  @TempDir Path folder;
  private Path game;
  private Path history;

  @BeforeEach
  void copyTheTroupe() throws IOException {
    game = Files.copy(Path.of("..", "examples", "troupe.game"), folder.resolve("troupe.game"));
    history = folder.resolve("troupe.history.json");
  }

  @Test
  void meetsTheSumsAndWritesNothing() {
    JsonObject cast = cast().json();

    assertThat(
            Stream.of("Saint", "Drifter", "Fiend")
                .map(name -> of(cast, name).get("sum").getAsInt()))
        .containsExactly(45, 95, 145);
    assertThat(of(cast, "Wild").getAsJsonObject("appearance").size()).isEqualTo(11);
    assertThat(cast().json()).isEqualTo(cast);
    assertThat(cast("--seed", 2).json()).isNotEqualTo(cast);
    assertThat(history).doesNotExist();
  }

  @Test
  void keepsWhatItShowedAndReusesIt() {
    JsonElement shown = of(cast("--seed", 4).json(), "Wild").get("appearance");
    cast("--seed", 4, "--keep", "Wild,Saint");

    JsonObject later = cast("--reuse", "Knight=1", "--set", "Fiend.Hat=50").json();

    assertThat(of(later, "Knight").get("appearance")).isEqualTo(shown);
    assertThat(of(later, "Fiend").getAsJsonObject("appearance").get("Hat").getAsInt())
        .isEqualTo(50);
    assertThat(later.getAsJsonArray("parents")).hasSize(2);
    assertThat(cast("--forget", 1).json().getAsJsonArray("parents")).hasSize(1);
  }

  @Test
  void forgettingAParentChangesNobodyInThatCastButFreesTheOthers() {
    JsonElement unbred = cast("--seed", 6).json().get("agents");
    cast("--seed", 4, "--keep", "Wild,Saint");
    JsonElement shown = cast("--seed", 5, "--keep", "Fiend").json().get("agents");

    for (int left = 3; left > 0; left--) {
      cast("--seed", 5, "--forget", 1);
      assertThat(cast("--seed", 5).json().get("agents")).isEqualTo(shown);
    }
    assertThat(cast("--seed", 6).json().get("agents")).isEqualTo(unbred);
  }

  @Test
  void aFinalisedCharacterStaysForEverySeedUntilItIsReleased() {
    JsonObject wild = of(cast("--finalise", "Wild").json(), "Wild");

    assertThat(of(cast("--seed", 9).json(), "Wild")).isEqualTo(wild);
    assertThat(
            Stream.of(2, 3, 4, 5)
                .map(seed -> Run.fsmgen("plan", game, "--agent", "Wild", "--json", "--seed", seed)))
        .allMatch(run -> run.json().get("orientation").equals(wild.get("orientation")));
    assertThat(of(cast("--seed", 9, "--release", "Wild").json(), "Wild").get("abilities"))
        .isNotEqualTo(wild.get("abilities"));
  }

  @Test
  void aWrongCallChangesNothing() {
    for (String wrong :
        List.of(
            "--reuse=Wild=1",
            "--set=Wild.Hat=51",
            "--set=Wild.Hut=1",
            "--set=Wild=1",
            "--finalise=Nobody",
            "--release=Wild",
            "--forget=0",
            "--generations=1001")) {
      assertThat(cast("--keep", "Saint", wrong).exit()).as(wrong).isEqualTo(2);
    }
    assertThat(history).doesNotExist();
  }

  @Test
  void aDamagedHistoryIsReportedAndKept() throws IOException {
    Files.writeString(history, "{\"format\": \"fsmgen-history\", \"vers");

    for (Run run :
        List.of(
            cast(),
            cast("--keep", "Wild"),
            cast("--fresh", "--keep", "Wild"),
            Run.fsmgen("simulate", game))) {
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.err()).contains("cannot read the history", "damaged at line 1");
    }
    assertThat(history).hasContent("{\"format\": \"fsmgen-history\", \"vers");
  }

  private Run cast(Object... options) {
    return Run.fsmgen(
        Stream.concat(Stream.of("cast", game, "--json"), Stream.of(options)).toArray());
  }

  private static JsonObject of(JsonObject cast, String agent) {
    return cast.getAsJsonObject("agents").getAsJsonObject(agent);
  }
}
