package org.fsmgen.studio;

import static org.fsmgen.studio.Visitor.at;
import static org.fsmgen.studio.Visitor.text;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.io.HistoryFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the studio writes, and what it leaves alone. */
class WritingTest {
  @TempDir private Path folder;
  private Path game;
  private Visitor studio;

  @BeforeEach
  void start() throws Exception {
    game = StudioGames.write(folder, StudioGames.INN);
    studio = new Visitor(game);
  }

  @AfterEach
  void stop() {
    studio.close();
  }

  @Test
  void writesOnlyTheTableAndTheHistoryAndOnlyWhenAsked() throws Exception {
    studio.ask("story/start");
    change("breed", "generations", 3);
    assertEquals(List.of("a.game"), files());
    studio.evolve();
    change("finalise");
    assertEquals(List.of("a.game", "a.history.json", "a.table.json"), files());
    assertEquals(StudioGames.INN, Files.readString(game));
  }

  @Test
  void evolvesTheTableOfTheDefaultSettings() throws Exception {
    assertEquals("'solved'", text(studio.evolve(), "ending"));
    Path other = folder.resolve("other.json");
    StudioGames.evolve(game, other);
    assertEquals(Files.readString(other), Files.readString(folder.resolve("a.table.json")));
    assertEquals("0", text(studio.evolve(), "changed"));
  }

  @Test
  void keepsTheTableWhenNoSolutionExistsOrTheGameHasErrors() throws Exception {
    studio.evolve();
    String table = Files.readString(folder.resolve("a.table.json"));
    Files.writeString(game, StudioGames.INN + "never Told : Keeper is Talking");
    assertEquals("'impossible'", text(studio.evolve(), "ending"));
    Files.writeString(game, StudioGames.INN + "agent");
    assertEquals(409, studio.call("evolution/start").status());
    assertEquals(table, Files.readString(folder.resolve("a.table.json")));
  }

  @Test
  void neverWritesOverAFileThatItCannotRead() throws IOException {
    Path table = Files.writeString(folder.resolve("a.table.json"), "notes");
    Path history = Files.writeString(folder.resolve("a.history.json"), "notes");
    assertEquals(409, studio.call("evolution/start", "fresh", true).status());
    assertEquals(409, studio.call("cast/change", "character", 0, "change", "finalise").status());
    assertEquals("notes", Files.readString(table));
    assertEquals("notes", Files.readString(history));
  }

  @Test
  void storesFinalisedCharactersWhereTheCastCommandReadsThem() throws Exception {
    change("part", "part", 0, "type", 7);
    change("abilities", "orientation", "bad");
    change("finalise");
    History.Finalised kept = HistoryFile.read(HistoryFile.beside(game)).finalised().get("Keeper");
    assertEquals(7, kept.appearance().parts().get("Hair"));
    assertEquals(List.of("steal"), kept.abilities());
  }

  @Test
  void aDraftOutlastsASaveUntilItIsDiscarded() throws IOException {
    change("abilities", "orientation", "bad");
    Files.writeString(game, StudioGames.INN + "// saved");
    assertEquals("'bad'", text(studio.ask("story/start"), "playbill.characters.1.orientation"));
    assertEquals("'good'", text(change("discard"), "characters.1.role.orientation"));
  }

  @Test
  void finalisingOneCharacterLeavesTheOthersAsTheyLook() throws IOException {
    String player = text(studio.ask("cast"), "characters.0.role.look");
    assertEquals(player, text(change("finalise"), "characters.0.role.look"));
  }

  @Test
  void storesWhatWasShownAndUndoesWhatWasTakenOut() throws Exception {
    Path file = HistoryFile.beside(game);
    change("part", "part", 0, "type", 7);
    JsonElement shown = at(studio.ask("cast"), "characters.1.role.look");
    change("part", "part", 0, "type", 9);
    change("finalise", "look", shown);
    String stored = Files.readString(file);
    assertEquals(
        7, HistoryFile.read(file).finalised().get("Keeper").appearance().parts().get("Hair"));

    change("remove-parent", "parent", at(change("release"), "parents.0.key"));
    assertEquals(History.EMPTY, HistoryFile.read(file));
    change("undo", "number", 2);
    change("undo", "number", 1);
    assertEquals(stored, Files.readString(file));
  }

  private JsonElement change(String change, Object... fields) throws IOException {
    JsonElement role = at(studio.ask("cast"), "characters.1.role");
    return studio.ask(
        "cast/change",
        Stream.concat(
                Stream.of(
                    "character",
                    0,
                    "change",
                    change,
                    "look",
                    at(role, "look"),
                    "abilities",
                    at(role, "abilities")),
                Stream.of(fields))
            .toArray());
  }

  private List<String> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }
}
