package org.fsmgen.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HoverTest {
  private static final String GAME =
      """
      game "Hover"
      states Idle, Dead // Not about Idle.
      // Forged *long* ago,
      // by <b>[dwarves](x)</b>.
      items Sword, Gold
      exchange Gold for Sword
      action attack { from Idle  yields items }

      // A heading for the section.

      /**
       * Keeps the forge.
       */
      agent Smith {
        holds Sword
        on attack when hostile -> none
        on attack if has Gold -> Dead then loses Sword
        on attack -> Idle | Dead
      }
      agent Ghost { requires not has Sword }
      quest Armed: has Sword
      """;

  @TempDir Path folder;
  private Session session;
  private Buffer game;

  @BeforeEach
  void open() {
    session = Session.in(folder);
    game = session.open("hover.game", GAME);
  }

  @AfterEach
  void close() {
    session.close();
  }

  @Test
  void anAgentShowsItsCommentAndItsRows() {
    assertThat(Requests.hover(game, "Smith"))
        .isEqualTo(
            """
            ```game
            agent Smith
            ```

            Keeps the forge.

            ```game
            on attack from Idle when friendly, neutral if has Gold -> Dead then loses Sword
            on attack from Idle when friendly, neutral -> Idle | Dead
            on attack from Idle when hostile -> none
            ```""");
  }

  @Test
  void anItemShowsWhoProvidesAndWhoNeedsIt() {
    assertThat(Requests.hover(game, "holds §Sword"))
        .contains("**Provided by** exchange Gold for Sword, Smith\n")
        .contains("**Needed by** quest Armed\n")
        .contains("**Tested by** Ghost\n")
        .endsWith("**Taken away by** Smith (on attack)");
    assertThat(Requests.hover(game, "Gold")).contains("**Provided by** nobody");
  }

  @Test
  void placesAndLinesShowWhoDealsWithThem() {
    Buffer rpg =
        session.open(
            "rpg.game",
            "places Inn, Keep  road Inn <-> Keep  agent Tam at Inn  build A then says hi \"*Hi.*\"  build B then says hi");
    assertThat(Requests.hover(rpg, "at §Inn"))
        .contains("**Here at the start** Tam", "**Roads** road Inn");
    assertThat(Requests.hover(rpg, "B then says §hi"))
        .contains("\\*Hi.\\*", "**Said by** build A, build B");
  }

  @Test
  void aCommentStaysText() {
    assertThat(Requests.hover(game, "Sword"))
        .contains("Forged \\*long\\* ago,\nby \\<b\\>\\[dwarves\\](x)\\</b\\>.");
  }

  @Test
  void aCommentAtTheEndOfALineIsAboutItsLastName() {
    assertThat(Requests.hover(game, "Dead")).contains("Not about Idle.");
    assertThat(Requests.hover(game, "Idle")).doesNotContain("Not about");
    assertThat(Requests.hover(game, "Sword")).doesNotContain("Not about");
  }

  @Test
  void aFactInAPartKnowsItsGames() {
    session.open("town.game", Samples.TOWN);
    assertThat(Requests.hover(session.open("world.game", Samples.WORLD), "facts §Password"))
        .contains("What opens the gate.", "**Provided by** Spy", "**Needed by** victory");
  }

  @Test
  void rowsAreShownWhileAnotherLineIsHalfTyped() {
    game.replace("quest Armed: has Sword", "quest Armed: has");
    assertThat(Requests.hover(game, "Smith")).contains("when hostile -> none");
  }
}
