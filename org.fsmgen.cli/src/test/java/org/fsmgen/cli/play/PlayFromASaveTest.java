package org.fsmgen.cli.play;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fsmgen.cli.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayFromASaveTest {
  private static final String LAIR =
      """
      game "The lair" generate none states Idle, Done final states Dead facts Lair
      action ask action attack action rest
      agent Scout { on ask from Idle -> same then learns Lair  on attack -> Dead }
      agent Wolf { on attack if knows Lair -> Dead }
      agent Bed { on rest from Idle -> Done  on rest from Done -> Idle }
      quest Nap: Bed is Done
      quest Watch: Wolf is Dead unless Bed is Done
      victory Wolf is Dead
      """;

  @TempDir private Path folder;
  private Path game;
  private Path save;

  @BeforeEach
  void write() throws IOException {
    game = Files.writeString(folder.resolve("a.game"), LAIR);
    save = folder.resolve("bug #7.save");
  }

  @Test
  void tellsWhatASaveCanStillWinAndWhyNot() {
    keep("rest Bed\nrest Bed\nattack Scout\n");

    Run run = resume("victory\n");

    assertThat(run.exit()).isZero();
    assertThat(run.out())
        .containsSubsequence(
            "Won: Nap\nFailed: Watch\nvictory is lost",
            "It lacks 'knows Lair': ask Scout needs Scout is Idle.",
            "Scout is Dead, and no step brings that about.",
            "victory: lost\n  It lacks");
    assertThat(resume("", "--json").json().get("reasons").toString()).contains("Scout is Dead");
  }

  @Test
  void aStepAfterTheSaveGetsItsReason() {
    keep("rest Bed\n");

    assertThat(resume("attack Scout\nrestart\n").out())
        .containsSubsequence(
            "Can still be won: victory",
            "Scout is now Dead, which is final.",
            "Back at the save.\nvictory is open again.");
  }

  @Test
  void aSaveSurvivesABugReport() throws IOException {
    keep("ask Scout\n");
    String line = Files.readString(save).strip();

    for (String space : List.of("\r\n  ", "\u00A0", "\u200B\t")) {
      Files.writeString(save, "\uFEFF\r\n " + line.replace(" ", space) + " \r\n");
      assertThat(resume("", "--json").json().get("save").getAsString()).isEqualTo(line);
    }
    Files.writeString(save, line, UTF_16);
    assertThat(resume("").err()).contains("it is binary or UTF-16, not UTF-8 text");
  }

  @Test
  void saysWhyASaveDoesNotLoad() throws IOException {
    assertThat(resume("").err()).contains("cannot read " + save);
    keep("");
    String line = Files.readString(save);
    Map.of(
            line.substring(0, line.length() / 2),
            "the save is cut off or damaged",
            line.replace("lair", "moor"),
            "the save is of another game",
            line.replace("Wolf=Idle", "Wolf=Asleep"),
            "the state Asleep is gone",
            LAIR,
            "this is not a save")
        .forEach(
            (text, why) -> {
              Run run = resumeFrom(text);
              assertThat(run.exit()).isEqualTo(2);
              assertThat(run.err()).contains("cannot load " + save + ": " + why);
            });
  }

  @Test
  void aSaveOfAShippedVersionIsMended() throws IOException {
    keep("attack Scout\n");
    String shipped = folder.resolve("a.shipped").resolve("1.0").toString();
    Files.writeString(game, LAIR + "allow softlocks\n");
    assertThat(Run.piped("", "export", game.toString(), "--to", "json", "-o", shipped).exit())
        .isZero();
    Files.writeString(game, LAIR + "mend if Scout is Dead then learns Lair\n");

    JsonObject json = resume("", "--json").json();

    assertThat(json.get("mended")).hasToString("[\"learns Lair\"]");
    assertThat(json.getAsJsonObject("objectives").get("victory").getAsString()).isEqualTo("open");
  }

  @Test
  void replacesASaveButNoOtherFile() throws IOException {
    keep("");
    keep("ask Scout\n");
    assertThat(Files.readString(save)).contains("fact:Lair=true");

    Run run = Run.piped("save " + game + " // oops\n", "play", game.toString());

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.err()).contains("is not a save, so it is not replaced");
    assertThat(game).hasContent(LAIR);
  }

  @Test
  void anActionNamedSaveStaysAStep() throws IOException {
    Files.writeString(game, LAIR.replace("rest", "save"));

    keep("save Bed // not a file.\n");

    assertThat(Files.readString(save)).contains("quest:Nap=won");
    assertThat(Run.piped("save Bad\n", "play", game.toString()).err()).contains("did you mean Bed");
  }

  private void keep(String steps) {
    Run run = Run.piped(steps + "save \"" + save + "\"\n", "play", game.toString());
    assertThat(run.exit()).as(run.err()).isZero();
  }

  private Run resumeFrom(String text) {
    try {
      Files.writeString(save, text);
    } catch (IOException trouble) {
      throw new UncheckedIOException(trouble);
    }
    return resume("");
  }

  private Run resume(String steps, String... options) {
    Stream<String> call = Stream.of("play", game.toString(), "--save", save.toString());
    return Run.piped(steps, Stream.concat(call, Stream.of(options)).toArray());
  }
}
