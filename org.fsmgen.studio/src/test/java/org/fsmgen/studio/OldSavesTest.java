package org.fsmgen.studio;

import static org.fsmgen.studio.Visitor.at;
import static org.fsmgen.studio.Visitor.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fsmgen.dsl.GameLoader;
import org.fsmgen.runtime.io.compiled.CompiledGame;
import org.fsmgen.runtime.save.Campaign;
import org.fsmgen.runtime.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the page is told of the saves of shipped versions, and how it plays on from one. */
class OldSavesTest {
  private static final String FIRST =
      """
      game "G" generate none states Idle, Done action ask facts Word
      agent Spy { on ask from Idle -> Done }
      agent Door { on ask -> Done }
      victory Door is Done
      """;
  private static final String LOCKED =
      FIRST
          .replace("Idle -> Done", "Idle -> Done then learns Word")
          .replace("ask -> Done", "ask if knows Word -> Done");

  @TempDir private Path folder;

  @Test
  void aStuckSaveIsShownPlayedOnAndMended() throws Exception {
    try (Visitor studio = patching(FIRST, "\uFEFF" + LOCKED)) {
      JsonElement report = finalReport(studio);
      assertEquals("'stuck'", text(report, "objectives.0.saves"));
      assertEquals(
          "[{'version':'1.0','steps':['ask Spy'],'stretches':[{'first':0,'length':1,'times':1}]}]",
          text(report, "stuckSaves.0.legs"));
      String save = at(report, "stuckSaves.0.save").getAsString();
      assertEquals("'lost'", text(play(studio, save), "objectives.0.status"));
      assertEquals("'open'", text(play(studio, ""), "objectives.0.status"));

      assertEquals(409, studio.call("patch", "line", "allow softlocks").status());
      String line = at(report, "stuckSaves.0.lines.0").getAsString();
      studio.ask("patch", "line", line);
      assertEquals("\uFEFF" + LOCKED + line + "\n", Files.readString(folder.resolve("a.game")));
      assertEquals("'sound'", text(finalReport(studio), "objectives.0.saves"));
      assertEquals("'learns Word'", text(play(studio, save), "loading.changes.0.text"));
      assertEquals("'won'", text(play(studio, save, "ask Door"), "objectives.0.status"));
    }
  }

  @Test
  void aSaveGoesOnFromAWorldThatNoNewPlayerReaches() throws Exception {
    String first = FIRST.replace("Idle -> Done", "Idle -> Done then learns Word");
    String patch =
        FIRST.replace("on ask -> Done", "on ask if knows Word or Spy is Idle -> Done")
            + "quest Told: Spy is Done";
    try (Visitor studio = patching(first, patch)) {
      Campaign old = Campaign.start(Table.written(new GameLoader().parse(first).rows()));
      old.take(old.possible().get(0));
      JsonElement world = play(studio, old.save());
      assertEquals("'open'", text(world, "objectives.0.status"));
      assertEquals("'won'", text(world, "objectives.1.status"));
      JsonElement risks =
          studio.ask("risks", "save", old.save(), "steps", List.of(), "next", List.of("ask Door"));
      assertEquals("['victory']", text(risks, "0.wins"));
      assertTrue(text(play(studio, "no save"), "refusal").contains("the save is refused"));
    }
  }

  @Test
  void aNeverThatOnlyASaveBreaksIsNotShownAsMet() throws Exception {
    String patch = FIRST.replace("Idle -> Done", "Idle -> Done then learns Word");
    try (Visitor studio = patching(FIRST, patch + "never Mute: Spy is Done and not knows Word")) {
      JsonElement report = finalReport(studio);
      assertEquals("'harmed'", text(report, "objectives.0.saves"));
      assertEquals("['Mute']", text(report, "stuckSaves.0.subjects"));
      assertFalse(text(report, "demands").contains("Mute never happens"));
    }
  }

  private Visitor patching(String first, String patch) throws Exception {
    Files.writeString(
        Files.createDirectories(folder.resolve("a.shipped/1.0")).resolve("a.game.json"),
        CompiledGame.text(Table.written(new GameLoader().parse(first).rows())));
    return new Visitor(StudioGames.write(folder, patch));
  }

  private static JsonElement finalReport(Visitor studio) throws IOException {
    JsonElement report = studio.ask("report");
    return at(report, "done").getAsBoolean() ? report : finalReport(studio);
  }

  private static JsonElement play(Visitor studio, String save, String... steps) throws IOException {
    return studio.ask("play", "save", save, "steps", List.of(steps));
  }
}
