package org.fsmgen.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fsmgen.studio.Visitor.at;
import static org.fsmgen.studio.Visitor.text;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonElement;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the page is told about characters who plan. */
class CharacterAnswersTest {
  private static final String SMITHY =
      """
      game "The smithy"
      states Idle, Done
      places Forge, Well
      player at Forge
      road Forge <-> Well
      items Sword
      traits rested
      action take { yields items }
      ability nap : good
      ability forge : good
      ability loaf : bad
      item Bench { to nap then self.rested }
      to forge Anvil if not Anvil has Sword then Anvil gains Sword
      fixed agent Anvil at Forge { on take if self has Sword -> same }
      fixed agent Smith at Well { roams  can nap, forge, loaf  wants self.rested  wants Anvil has Sword }
      quest Armed: has Sword
      """;

  @TempDir private Path folder;

  @Test
  void aPlayOffersEachDeedOnceAndDrawsOneByTheSeed() throws Exception {
    try (Visitor studio = new Visitor(StudioGames.write(folder, SMITHY))) {
      JsonElement smith = at(studio.ask("play", "steps", List.of("Smith: nap Bench")), "agents.1");
      assertEquals("['rested']", text(smith, "traits"));
      assertEquals("'wants Anvil has Sword'", text(smith, "intent.goal"));
      assertEquals("'Smith: go Forge'", text(smith, "intent.turns.0.step.text"));

      Set<String> drawn = new HashSet<>();
      for (int tries = 0; tries < 20; tries++) {
        drawn.add(text(studio.ask("turn", "steps", List.of(), "agent", 1, "tries", tries), "step"));
      }
      assertEquals(Set.of("'Smith: nap Bench'", "null"), drawn);
    }
  }

  @Test
  void aWayLightsEachOfItsTurnsInTheChart() throws Exception {
    try (Visitor studio = new Visitor(StudioGames.write(folder, SMITHY))) {
      List<String> play =
          List.of("Smith: nap Bench", "Smith: go Forge", "Smith: forge Anvil", "take Anvil");
      JsonElement numbers = at(studio.ask("progress", "objective", 0, "steps", play), "numbers");
      assertThat(numbers.getAsJsonObject().asMap().values().stream().map(JsonElement::getAsInt))
          .contains(1, 2, 3, 4);
    }
  }

  @Test
  void onlyFinalisedAbilitiesOutdateAnEdition() throws Exception {
    String bred =
        SMITHY.replace("can nap, forge, loaf", "orientation good") + "appearance { Hat 9 }";
    try (Visitor studio = new Visitor(StudioGames.write(folder, bred))) {
      for (String change : List.of("add-parent", "finalise")) {
        int before = studio.status().get("edition").getAsInt();
        studio.ask(
            "cast/change",
            "change",
            change,
            "character",
            1,
            "look",
            List.of(3),
            "abilities",
            List.of(0, 1));
        assertEquals(
            change.equals("finalise") ? before + 1 : before,
            studio.status().get("edition").getAsInt(),
            change);
      }
    }
  }

  @Test
  void abilitiesThatMatterNeedATableAndThenComeFromIt() throws Exception {
    String bred = SMITHY.replace("can nap, forge, loaf", "orientation good");
    try (Visitor studio = new Visitor(StudioGames.write(folder, bred))) {
      assertEquals("['Smith']", text(studio.ask("outline"), "picked"));
      assertEquals("'table-missing'", text(studio.ask("outline"), "trouble.code"));
      assertEquals("'unbred'", text(studio.ask("plans", "agent", 1), "source"));

      assertEquals("'solved'", text(studio.evolve(), "ending"));
      JsonElement plans = studio.ask("plans", "agent", 1);
      assertEquals("'table'", text(plans, "source"));
      assertEquals("'forge Anvil'", text(plans, "goals.1.rows.0.deed"));
      Set<String> casts = new HashSet<>();
      for (int seed = 1; seed <= 8; seed++) {
        casts.add(text(studio.ask("cast", "seed", seed), "characters.2.role.abilities"));
      }
      assertThat(casts).singleElement().asString().startsWith("[0,1");
    }
  }
}
