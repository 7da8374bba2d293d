package org.fsmgen.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fsmgen.jobs.report.Diagnostic;
import org.fsmgen.runtime.model.Fact;
import org.fsmgen.runtime.model.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameLoaderTest {
  private static final String BROKEN =
      "game \"Zoë\" agent 商人 { holds Nothing }\nstates Idle\nvictory Nobody is Idle\n";

  @TempDir private Path folder;

  @Test
  void refusesWhatIsNoTextFile() throws IOException {
    assertUnreadable(folder.resolve("missing.game"), "no such file");
    assertUnreadable(folder, "folder");
    assertUnreadable(
        Files.write(folder.resolve("a.game"), new byte[] {'P', 'K', 3, 4, 0}), "binary");
    assertUnreadable(
        Files.writeString(folder.resolve("b.game"), BROKEN, StandardCharsets.UTF_16), "UTF-16");
    assertUnreadable(
        Files.writeString(folder.resolve("c.game"), "\n\nagent Zoë", StandardCharsets.ISO_8859_1),
        "line 3");
  }

  @Test
  void byteOrderMarksAndLineEndingsChangeNothing() throws Exception {
    List<Diagnostic> plain = load("my game.txt", BROKEN).diagnostics();
    assertThat(plain)
        .extracting(diagnostic -> diagnostic.position().column())
        .containsExactly(29, 9);
    assertThat(load("my game.txt", "\uFEFF" + BROKEN.replace("\n", "\r\n")).diagnostics())
        .isEqualTo(plain);
    assertThat(load("my game.txt", BROKEN.replace("\n", "\r")).diagnostics()).isEqualTo(plain);
  }

  @Test
  void importsCountDepthFirstAndOnceEvenInACircle() throws Exception {
    write("parts #1/a b.game", "import \"c.game\" import \"../main.game\" facts A");
    write("parts #1/c.game", "import \"./a b.game\" facts C");
    write("d.game", "game \"Other\" import \"parts #1/c.game\" facts D");
    Compilation main =
        load("main.game", "game \"Main\" import \"parts #1/a b.game\" import \"d.game\" facts M");
    assertThat(main.game().facts()).extracting(Fact::name).containsExactly("M", "A", "C", "D");
    assertThat(main.game().title()).isEqualTo("Main");
    assertThat(main.files()).hasSize(4);
  }

  @Test
  void aFileSeesOnlyWhatItImports() throws Exception {
    write("sibling.game", "facts Secret");
    Path part = write("part.game", "\nplayer { knows Secret }");
    Compilation main = load("main.game", "game \"M\" import \"sibling.game\" import \"part.game\"");
    Diagnostic unknown = main.diagnostics().get(0);
    assertThat(main.diagnostics()).hasSize(1);
    assertThat(unknown.code()).isEqualTo("unknown-name");
    assertThat(unknown.position()).isEqualTo(new Position(part.toString(), 2, 16, 2, 22));
    assertThat(main.sourceLine(unknown.position())).contains("player { knows Secret }");
  }

  @Test
  void partsThatAreSoundAloneMayClash() throws Exception {
    write("a.game", "states Idle  facts Secret  player { }");
    write("b.game", "states Calm  facts Secret  player { }");
    assertThat(
            load("main.game", "game \"M\" import \"a.game\" import \"b.game\" agent Ann")
                .diagnostics())
        .extracting(Diagnostic::code)
        .containsExactly("no-start", "duplicate-name", "duplicate-declaration");
  }

  @Test
  void aBrokenImportIsTheOnlyError() throws Exception {
    write("broken.game", "facts Secret Rumour");
    for (String path : List.of("broken.game", "missing.game", ".", "/broken.game")) {
      assertThat(load("main.game", "import \"" + path + "\" player { knows Rumour }").diagnostics())
          .extracting(Diagnostic::code)
          .containsExactly(path.equals("broken.game") ? "syntax" : "import-not-found");
    }
  }

  @Test
  void theSizeLimitCountsImports() throws Exception {
    String half = "/*" + " ".repeat(9 << 20) + "*/";
    write("a.game", half);
    write("b.game", half);
    assertThat(load("main.game", "import \"a.game\"\nimport \"b.game\"").diagnostics())
        .singleElement()
        .matches(
            diagnostic ->
                diagnostic.code().equals("too-large") && diagnostic.position().line() == 2);
  }

  private static void assertUnreadable(Path file, String cause) {
    assertThatThrownBy(() -> new GameLoader().load(file))
        .isInstanceOf(UnreadableGameException.class)
        .hasMessageContainingAll(file.toString(), cause)
        .hasMessageNotContaining("\n");
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Compilation load(String name, String text) throws Exception {
    return new GameLoader().load(write(name, text));
  }
}
