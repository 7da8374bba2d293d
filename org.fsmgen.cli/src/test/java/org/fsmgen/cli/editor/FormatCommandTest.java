package org.fsmgen.cli.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.fsmgen.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormatCommandTest {
  @TempDir Path folder;

  @Test
  void checkListsWhatFormatThenMends() throws IOException {
    Path file =
        Files.writeString(folder.resolve("my part.game"), "\uFEFFstarts   Unknown // Kept.\r\n");
    Run check = Run.fsmgen("format", "--check", file.toString());
    assertThat(check.exit()).isEqualTo(1);
    assertThat(check.out()).contains("my part.game: not formatted");
    assertThat(Files.readString(file)).contains("starts   Unknown");

    assertThat(Run.fsmgen("format", file.toString()).exit()).isZero();
    assertThat(Files.readString(file)).isEqualTo("\uFEFFstarts Unknown // Kept.\r\n");
    assertThat(Run.fsmgen("format", "--check", file.toString()).exit()).isZero();
  }

  @Test
  void aFormattedFileIsNotWritten() throws IOException {
    Path file = Files.writeString(folder.resolve("a.game"), "states A\n");
    Files.setLastModifiedTime(file, FileTime.fromMillis(0));
    assertThat(Run.fsmgen("format", file.toString()).out()).isEmpty();
    assertThat(Files.getLastModifiedTime(file).toMillis()).isZero();
  }

  @Test
  void aSyntaxErrorIsShownAndTheOtherFilesAreFormatted() throws IOException {
    Path broken = Files.writeString(folder.resolve("broken.game"), "states  A\non  ->");
    Path sound = Files.writeString(folder.resolve("sound.game"), "states  A");
    Run run = Run.fsmgen("format", broken.toString(), sound.toString());
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.err()).contains("broken.game:2:", "[syntax]");
    assertThat(Files.readString(broken)).isEqualTo("states  A\non  ->");
    assertThat(Files.readString(sound)).isEqualTo("states A\n");
  }

  @Test
  void whatIsNotUtf8TextIsAWrongCall() throws IOException {
    byte[] latin = "states  Zoë".getBytes(StandardCharsets.ISO_8859_1);
    Path file = Files.write(folder.resolve("latin.game"), latin);
    for (Path wrong : List.of(file, folder, folder.resolve("absent.game"))) {
      assertThat(Run.fsmgen("format", wrong.toString()).exit()).isEqualTo(2);
    }
    assertThat(file).hasBinaryContent(latin);
  }
}
