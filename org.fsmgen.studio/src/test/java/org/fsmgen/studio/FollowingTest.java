package org.fsmgen.studio;

import static org.fsmgen.studio.Visitor.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The studio keeps up with the files. */
class FollowingTest {
  @TempDir private Path folder;

  @Test
  void keepsTheLastGoodGameWhileAnImportIsMissingOrBroken() throws Exception {
    Path game = StudioGames.write(folder, "game \"One\"");
    try (Visitor studio = new Visitor(game)) {
      Files.writeString(game, "game \"Two\" import \"part.game\"");
      assertEquals("1", text(studio.status(), "errors"));
      Path part = Files.writeString(folder.resolve("part.game"), "agent");
      assertTrue(text(studio.status(), "problems.0.file").contains("part.game"));
      assertEquals("'One'", text(studio.ask("outline"), "title"));
      Files.writeString(part, "agent Smith");
      assertEquals("'Smith'", text(studio.ask("outline"), "agents.0.name"));
      assertEquals(410, studio.call("outline", "edition", 1).status());
    }
  }

  @Test
  void startsOnErrorsAndOutlastsADeletedFile() throws Exception {
    Path game = StudioGames.write(folder, "game");
    try (Visitor studio = new Visitor(game)) {
      assertEquals("0", text(studio.status(), "edition"));
      Files.delete(game);
      assertTrue(text(studio.status(), "problems.0.message").contains("no such file"));
      Files.writeString(game, StudioGames.DOOR);
      assertEquals("'The door'", text(studio.ask("outline"), "title"));
    }
  }

  @Test
  void takesUpATableThatAnotherProgramWrote() throws Exception {
    Path game = StudioGames.write(folder, StudioGames.INN);
    try (Visitor studio = new Visitor(game)) {
      assertEquals("'table-missing'", text(studio.ask("outline"), "trouble.code"));
      StudioGames.evolve(game, folder.resolve("a.table.json"));
      assertEquals("0", text(studio.ask("report"), "penalty"));
    }
  }

  @Test
  void aFileFromAClockThatRunsAheadIsNotReadAgainAndAgain() throws Exception {
    Path part = Files.writeString(folder.resolve("part.game"), "agent Smith");
    Files.setLastModifiedTime(part, FileTime.from(Instant.now().plus(Duration.ofHours(1))));
    try (Visitor studio =
        new Visitor(StudioGames.write(folder, "game \"A\" import \"part.game\""))) {
      assertEquals(studio.status(), studio.status());
    }
  }
}
