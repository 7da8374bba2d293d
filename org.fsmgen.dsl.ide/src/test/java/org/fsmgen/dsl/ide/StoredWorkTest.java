package org.fsmgen.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Range;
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

  private static final String HISTORY =
      """
      {"format": "fsmgen-history", "version": 1, "parents": [], "finalised": [{"name": "Host", "written": "can cook", "abilities": ["cook"], "appearance": {}}]}""";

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
      Path history = session.save("a.history.json", HISTORY);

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

  @Test
  void renamesInARowAddUpInFilesThatTheEditorHasNotSaved() throws IOException {
    try (Session session = Session.in(folder)) {
      Buffer file = session.open("a.game", GAME);
      session.execute("fsmgen.evolve", file.uri);
      Path table = folder.resolve("a.table.json");
      Path history = session.save("a.history.json", HISTORY);
      String first = Files.readString(table);
      Renamer editor = new Renamer(file);

      editor.rename("Idle, §Open", "Chatty");
      editor.rename("action §ask", "greet");
      editor.rename("agent §Host", "Innkeeper");
      editor.rename("ability §cook", "stew");
      assertThat(editor.unsaved(table))
          .contains("greet", "not knows Open and Innkeeper is not Chatty")
          .doesNotContain("ask", "Host");
      assertThat(editor.unsaved(history)).contains("Innkeeper", "can stew");

      editor.rename("agent §Innkeeper", "Host");
      editor.rename("Idle, §Chatty", "Open");
      editor.rename("action §greet", "ask");
      assertThat(editor.unsaved(table)).isEqualTo(first);
    }
  }

  @Test
  void aTableThatARenameOrItsUndoingLeftUnsavedIsToBeSavedAndNotEvolved() throws IOException {
    try (Session session = Session.in(folder)) {
      Buffer file = session.open("a.game", GAME);
      session.execute("fsmgen.evolve", file.uri);
      Renamer editor = new Renamer(file).rename("agent §Host", "Ann");
      awaitAdviceToSave(file);
      editor.saveAll();
      Session.await(
          () -> Requests.lensTitles(file), titles -> titles.toString().contains("no softlock"));

      file.replace(file.text(), GAME);
      awaitAdviceToSave(file);

      file.replace(GAME, GAME.replace("Host", "Bea"));
      file.awaitProblems(found -> Session.codesOf(found).contains("table-outdated"));
    }
  }

  private static void awaitAdviceToSave(Buffer file) {
    List<Diagnostic> problems =
        file.awaitProblems(found -> Session.codesOf(found).contains("table-unsaved"));
    assertThat(problems.toString())
        .contains("rename of Host to Ann", "save that table")
        .doesNotContain("evolve");
    assertThat(Requests.lensTitles(file)).contains("not proved: save the table");
    assertThat(Requests.fixes(file, new Range(file.at("game"), file.at("game")))).isEmpty();
  }

  @Test
  void aRenameThatWasUndoneStaysUndone() throws IOException {
    try (Session session = Session.in(folder)) {
      Buffer file = session.open("a.game", GAME);
      session.execute("fsmgen.evolve", file.uri);
      Requests.rename(file, "action §ask", "greet");
      rename(file, "Idle, §Open", "Chatty");
      assertThat(folder.resolve("a.table.json")).content().contains("ask").doesNotContain("greet");
    }
  }

  @Test
  void aRenameBesideAnErrorCarriesEachNameInTheTablesConditions() throws IOException {
    String guard =
        "not knows Met and Host is not Met and Stay is not Met and Stay is not failed and not Host"
            + " and not has Key and Gold < 3 and at Yard and not Rich and Host is not failed";
    try (Session session = Session.in(folder)) {
      Buffer file =
          session.open(
              "a.game",
              """
              game "Inn"
              generate none
              states Idle, Met
              facts Met
              items Key
              counter Gold 0..5
              places Yard
              player at Yard
              condition Rich: Gold > 3
              action ask
              agent Host { on ask if %s -> Idle | Met }
              quest Host: Host is Met unless Rich
              quest Stay: Host is Met unless Rich { stage Met }
              """
                  .formatted(guard));
      session.execute("fsmgen.evolve", file.uri);
      file.replace("action ask", "action ask { requires has Nothing }");
      rename(file, "Idle, §Met", "Glad");
      rename(file, "stage §Met", "Begun");
      rename(file, "facts §Met", "News");
      rename(file, "quest §Host", "Charm");
      rename(file, "agent §Host", "Ann");
      rename(file, "quest §Stay", "Rest");
      rename(file, "items §Key", "none");
      rename(file, "counter §Gold", "Coins");
      rename(file, "places §Yard", "road");
      rename(file, "condition §Rich", "Wealthy");
      assertThat(folder.resolve("a.table.json"))
          .content()
          .contains(
              "not knows News and Ann is not Glad and Rest is not Begun and Rest is not failed and"
                  + " not Charm and not has ^none and Coins < 3 and at ^road and not Wealthy and"
                  + " Charm is not failed");
    }
  }

  private static void rename(Buffer file, String place, String name) throws IOException {
    new Renamer(file).rename(place, name).saveAll();
  }
}
