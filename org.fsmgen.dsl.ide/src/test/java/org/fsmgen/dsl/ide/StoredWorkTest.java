package org.fsmgen.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.xtext.ide.server.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What lies on disk beside the text that is being edited. */
class StoredWorkTest {
  private static final String GAME =
      """
      game "Inn"
      generate none
      states Idle, Open
      facts Open
      ability cook
      action ask { yields facts }
      agent Host { knows Open  can cook  on ask if not knows Open and Host is not Open -> Idle | Open }
      victory Host is Open
      """;

  @TempDir Path folder;

  @Test
  void aRenameKeepsRenamedLinesLeadingToTheThing() throws IOException {
    try (Session session = Session.in(folder)) {
      Buffer file =
          session.open(
              "a.game",
              GAME
                  + "quest Stay: knows Open { stage Met }\nrenamed agent Keeper to Host\nrenamed stage Stay.Seen to Stay.Met\n");

      rename(file, "agent §Host", "Innkeeper");
      rename(file, "quest §Stay", "Rest");
      rename(file, "stage §Met", "Greeted");

      assertThat(file.text())
          .endsWith("renamed agent Keeper to Innkeeper\nrenamed stage Rest.Seen to Rest.Greeted\n");
    }
  }

  @Test
  void aRenameCarriesTheTableAndTheHistory() throws IOException {
    try (Session session = Session.in(folder)) {
      Buffer file = session.open("a.game", GAME);
      session.execute("fsmgen.evolve", file.uri);
      Path history =
          session.save(
              "a.history.json",
              """
          {"format": "fsmgen-history", "version": 1, "parents": [], "finalised": [{"name": "Host", "written": "can cook", "abilities": ["cook"], "appearance": {}}]}""");

      rename(file, "Idle, §Open", "Chatty");
      rename(file, "agent §Host", "Innkeeper");
      rename(file, "ability §cook", "stew");

      assertThat(folder.resolve("a.table.json"))
          .content()
          .contains("not knows Open and Innkeeper is not Chatty")
          .doesNotContain("Host");
      assertThat(history)
          .content()
          .contains("Innkeeper", "can stew")
          .doesNotContain("Host", "cook");
      Session.await(
          () -> Requests.lensTitles(file), titles -> titles.toString().contains("no softlock"));
    }
  }

  @Test
  void theLensGoesWhenTheOnlyPartIsMoved() throws IOException {
    try (Session session = Session.in(folder)) {
      Path part =
          session.save("part.game", "states Idle, Done action ask agent Ann { on ask -> Done }");
      Buffer file = session.open("a.game", "game \"A\" import \"part.game\" victory Ann is Done");
      Session.await(
          () -> Requests.lensTitles(file), titles -> titles.toString().contains("no softlock"));
      int refreshes = session.inbox.refreshes.get();

      Files.move(part, folder.resolve("moved.game"));

      file.awaitCodes("import-not-found");
      Session.await(session.inbox.refreshes::get, count -> count > refreshes);
      assertThat(Requests.lensTitles(file).toString()).doesNotContain("no softlock");
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void editsAndRenamesReachAGameThatImportsThroughALink() throws IOException {
    try (Session session = Session.in(folder)) {
      Buffer part =
          session.open(
              "shared/part.game", "states Idle, Done action ask agent Ann { on ask -> Done }");
      Files.createSymbolicLink(folder.resolve("link"), folder.resolve("shared"));
      Buffer game =
          session.open("a.game", "game \"A\" import \"link/part.game\" victory Ann is Done");
      game.awaitCodes();

      assertThat(Requests.rename(part, "Ann", "Bea")).containsOnlyKeys(part.uri, game.uri);
      assertThat(Requests.rename(game, "Ann", "Bea")).containsOnlyKeys(part.uri, game.uri);
      part.replace("Ann", "Bea");
      game.awaitCodes("unknown-name");
    }
  }

  private static void rename(Buffer file, String place, String name) throws IOException {
    for (Map.Entry<String, List<TextEdit>> edits : Requests.rename(file, place, name).entrySet()) {
      if (edits.getKey().equals(file.uri)) {
        file.apply(edits.getValue());
      } else {
        Path stored = Path.of(URI.create(edits.getKey()));
        Files.writeString(
            stored,
            new Document(1, Files.readString(stored))
                .applyChanges(Lists.reverse(edits.getValue()))
                .getContents());
      }
    }
  }
}
