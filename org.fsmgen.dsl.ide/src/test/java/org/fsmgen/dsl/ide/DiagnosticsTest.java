package org.fsmgen.dsl.ide;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosticsTest {
  @TempDir Path folder;

  @Test
  void anErrorComesAndGoesAsOneTypes() {
    try (Session session = Session.in(folder)) {
      Buffer town = session.open("town.game", Samples.WHOLE);
      town.awaitCodes();
      town.replace("victory knows Password", "victory knows Pasword");
      Diagnostic error = town.awaitCodes("unknown-name").get(0);
      assertThat(town.textOf(error.getRange())).isEqualTo("Pasword");
      assertThat(error.getSeverity()).isEqualTo(DiagnosticSeverity.Error);
      town.replace("Pasword", "Password");
      town.awaitCodes();
    }
  }

  @Test
  void editingAPartRechecksTheClosedGamesThatImportIt() {
    try (Session session = Session.in(folder)) {
      session.save("town.game", Samples.TOWN.replace("world.game", "middle.game"));
      session.save("middle.game", "import \"world.game\"");
      Buffer world = session.open("world.game", Samples.WORLD);
      session.awaitCodes(session.uri("town.game"));
      world.replace("Silent", "Mute");
      session.awaitCodes(session.uri("town.game"), "unknown-name");
      world.close();
      session.awaitCodes(session.uri("town.game"));
    }
  }

  @Test
  void anErrorInAPartStandsThereAndOnTheImport() {
    try (Session session = Session.in(folder)) {
      session.save("world.game", Samples.WORLD.replace("from Idle", "from Idel"));
      Buffer town = session.open("town.game", Samples.TOWN);
      Diagnostic onImport = town.awaitCodes("unknown-name").get(0);
      Diagnostic there = session.awaitCodes(session.uri("world.game"), "unknown-name").get(0);
      assertThat(town.textOf(onImport.getRange())).isEqualTo("\"world.game\"");
      assertThat(onImport.getRelatedInformation().get(0).getLocation())
          .isEqualTo(new Location(session.uri("world.game"), there.getRange()));
    }
  }

  @Test
  void aSyntaxErrorHidesAPartsUnknownNamesFromTheImportWhicheverWasCheckedFirst() {
    try (Session session = Session.in(folder)) {
      session
          .open("world.game", Samples.WORLD.replace("from Idle", "from Idel"))
          .awaitCodes("unknown-name");
      session.open("town.game", Samples.TOWN + "}").awaitCodes("syntax");
    }
  }

  @Test
  void aLargeGameGetsItsSlowerWarningsToo() {
    String crowd =
        IntStream.range(0, 2_000).mapToObj(n -> "agent A" + n + "\n").collect(Collectors.joining());
    try (Session session = Session.in(folder)) {
      session
          .open("town.game", Samples.WHOLE + crowd + "items Spare")
          .awaitCodes("unused", "table-missing");
    }
  }

  @Test
  void twoGamesInOneFolderDoNotSeeEachOther() {
    try (Session session = Session.in(folder)) {
      session.open("one.game", Samples.WHOLE).awaitCodes();
      session.open("twin.game", Samples.WHOLE).awaitCodes();
      session.open("bare.game", "game \"Bare\"\nvictory knows Password").awaitCodes("unknown-name");
    }
  }

  @Test
  void aFileNeedsNoWorkspaceAndItsPartFindsIt() {
    try (Session session = new Session(folder, Session.params("{}"))) {
      session.save("town.game", Samples.TOWN);
      session.save("stranger.game", "nonsense");
      Buffer world = session.open("world.game", Samples.WORLD);
      world.replace("Silent", "Mute");
      session.awaitCodes(session.uri("town.game"), "unknown-name");
      assertThat(session.inbox.diagnostics).doesNotContainKey(session.uri("stranger.game"));
    }
  }

  @Test
  void closingAFileOutsideTheWorkspaceClearsItsProblems() {
    try (Session session = new Session(folder, Session.params("{}"))) {
      Buffer town = session.open("town.game", Samples.TOWN);
      town.awaitCodes("import-not-found");
      town.close();
      session.awaitCodes(town.uri);
    }
  }

  @Test
  void anImportOutsideTheWorkspaceIsWatchedOnDisk() throws IOException {
    try (Session session = Session.in(Files.createDirectory(folder.resolve("work")))) {
      Buffer town = session.open("town.game", Samples.TOWN.replace("world.", "../lib/world."));
      town.awaitCodes("import-not-found");
      Path world = session.save("../lib/world.game", Samples.WORLD);
      town.awaitCodes();
      session.save("../lib/world.game", Samples.WORLD.replace("Silent", "Mute"));
      town.awaitCodes("unknown-name");
      Files.delete(world);
      town.awaitCodes("import-not-found");
    }
  }

  @Test
  void closedFilesOfTheWorkspaceAreCheckedUntilDeleted() throws IOException {
    Path broken = Files.createDirectories(folder.resolve("deep/down")).resolve("broken.game");
    Files.writeString(broken, "game \"Broken\"\nvictory knows Nothing");
    try (Session session = Session.in(folder)) {
      session.awaitCodes(broken.toUri().toString(), "unknown-name");
      Files.delete(broken);
      session.awaitCodes(broken.toUri().toString());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"my world", "a+b (1) #2 100% & [c]@d,e=f;g", "世界 Zoë"})
  void anImportFindsTheOpenFileHoweverItsNameIsEscaped(String name) {
    org.junit.jupiter.api.Assumptions.assumeTrue(
        java.nio.charset.Charset.forName(System.getProperty("sun.jnu.encoding"))
            .newEncoder()
            .canEncode(name));
    try (Session session = Session.in(folder)) {
      Buffer town =
          session.open(name + "/town.game", Samples.TOWN.replace("world.game", name + ".game"));
      String escaped = java.net.URLEncoder.encode(name, UTF_8).replace("+", "%20");
      Buffer world =
          new Buffer(session, folder.toUri() + escaped + "/" + escaped + ".game", Samples.WORLD);
      town.awaitCodes();
      world.replace("from Idle", "from Idel");
      world.awaitCodes("unknown-name");
      town.awaitCodes("unknown-name");
    }
  }

  @Test
  void aDocumentThatWasNeverSavedIsChecked() {
    try (Session session = Session.in(folder)) {
      Buffer fresh = new Buffer(session, "untitled:Untitled-1", Samples.WHOLE);
      fresh.awaitCodes();
      fresh.replace("-> Talking", "-> Talkin");
      fresh.awaitCodes("unknown-name");
    }
  }

  @Test
  void placesHoldWithWindowsLineEndsAndWideCharacters() {
    try (Session session = Session.in(folder)) {
      String text = "\uFEFF" + Samples.WHOLE.replace("\n", "\r\n");
      Buffer town = session.open("town.game", text);
      town.replace("victory knows Password", "/* 🗡 */ victory knows Pasword");
      assertThat(town.textOf(town.awaitCodes("unknown-name").get(0).getRange()))
          .isEqualTo("Pasword");
    }
  }
}
