package org.fsmgen.tests.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.ExportOptions;
import org.fsmgen.export.Exporter;
import org.fsmgen.export.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExportFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void theSameGameGivesTheSameTextInAnyLocale(Format format) throws ExportException {
    Map<String, String> first = Sample.stored("awkward.game").export(format);
    Locale usual = Locale.getDefault();
    try {
      for (String tag : List.of("tr", "ar-EG")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        assertThat(Sample.stored("awkward.game").export(format)).isEqualTo(first);
      }
    } finally {
      Locale.setDefault(usual);
    }
    assertThat(first.keySet().stream().map(name -> name.toUpperCase(Locale.ROOT)))
        .isNotEmpty()
        .doesNotHaveDuplicates();
  }

  @Test
  void aSpreadsheetHasALineForEachRow() throws ExportException {
    Sample sample = Sample.stored("awkward.game");
    List<String> lines = List.of(sample.export(Format.CSV).get("game.csv").split("\r\n"));
    assertThat(lines)
        .hasSize(1 + sample.table().rows().count())
        .startsWith("\uFEFFagent,state,action,relation,if,next,then,source")
        .contains("商人,^none,話す,neutral,,^none,int += 1,written")
        .noneMatch(line -> line.matches("(.*,)?\"?[=+@-].*"));
    assertThat(Sample.stored("sample.game").export(Format.CSV).get("game.csv"))
        .contains("Pedlar,Idle,rob,neutral,self has Lamp,Alarmed,\"learns Rumour, gains Ring\",")
        .contains("Spy,Idle,buy,hostile,,none,,written");
  }

  @Test
  void replacesItsOwnFilesAndRemovesThoseLeftOver() throws Exception {
    export("One", "Ann", "Bob");
    Path ann = folder.resolve("game.agent.Ann.dot");
    Files.writeString(ann, Files.readString(ann).replace("\n", "\r\n"));
    export("Two", "Ann", "Cy");
    assertThat(ann).content().contains("Two: Ann");
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder(".game.dot.fsmgen", "game.agent.Ann.dot", "game.agent.Cy.dot");
  }

  @Test
  void writesNothingWhereSomeoneElsesFileIsInTheWay() throws Exception {
    Path theirs = Files.writeString(folder.resolve("game.agent.Bob.dot"), "mine");
    assertThatThrownBy(() -> export("One", "Ann", "Bob")).hasMessageContaining(theirs.toString());
    assertThat(theirs).hasContent("mine");
    assertThat(folder.toFile().list()).hasSize(1);
  }

  @Test
  void neitherReplacesNorRemovesAFileThatWasEdited() throws Exception {
    Path ann = export("One", "Ann").get(0);
    Files.writeString(ann, Files.readString(ann) + "// a note");
    assertThatThrownBy(() -> export("Two", "Ann")).hasMessageContaining("has been edited");
    export("Two", "Bob");
    assertThat(ann).content().endsWith("// a note");
  }

  @Test
  void removesNothingOutsideItsFolder() throws Exception {
    Path ann = export("One", "Ann").get(0);
    Path inner = Files.createDirectory(folder.resolve("inner"));
    String receipt = Files.readString(folder.resolve(".game.dot.fsmgen"));
    Files.writeString(inner.resolve(".game.dot.fsmgen"), receipt.replace(" game.", " ../game."));
    folder = inner;
    export("One", "Bob");
    assertThat(ann).exists();
  }

  @Test
  void choosingOneAgentLeavesTheOthersFiles() throws Exception {
    List<Path> files = export("One", "Ann", "Bob");
    ExportOptions.Selection bob = new ExportOptions.Selection(List.of("Bob"), List.of());
    ExportOptions options =
        new ExportOptions(
            "game", "", bob, false, Sample.OPTIONS.game(), Sample.OPTIONS.history(), 1);
    Exporter.export(game("Two", "Ann", "Bob").table(), Format.DOT, options, folder);
    assertThat(files.get(0)).content().contains("One: Ann");
    assertThat(files.get(1)).content().contains("Two: Bob");
  }

  @Test
  void readsAStoredReceipt() throws Exception {
    Files.writeString(folder.resolve("game.agent.Ann.dot"), "abc");
    Files.writeString(
        folder.resolve(".game.dot.fsmgen"),
        """
        fsmgen-receipt 1
        ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad game.agent.Ann.dot
        """);
    assertThat(export("One", "Ann").get(0)).content().contains("One: Ann");
  }

  private List<Path> export(String title, String... agents) throws ExportException {
    return Exporter.export(game(title, agents).table(), Format.DOT, Sample.OPTIONS, folder);
  }

  private static Sample game(String title, String... agents) {
    return Sample.of(
        title, "game \"" + title + "\" states Idle agent " + String.join(" agent ", agents));
  }
}
