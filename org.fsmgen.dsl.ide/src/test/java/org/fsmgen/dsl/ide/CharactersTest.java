package org.fsmgen.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Deeds, goals and turns, in the editor. */
class CharactersTest {
  private static final String WRECK =
      """
      game "Wreck"
      generate none
      states Idle, Done
      places Quay, Reef  player at Quay  road Quay <-> Reef
      items Compass  traits proud  counter Oil 0..1
      action search { yields items }  action give
      ability salvage  ability trim cost 2
      item Lamp { flags lit  to trim if not lit then lit, Oil += 1 }
      to salvage Hulk if Hulk has Compass
        then self gains Compass, self.proud
      fixed agent Hulk at Reef { holds Compass  on search -> same }
      fixed agent Pilot at Quay { on give from Idle if Oil == 1 or not Mab.proud -> Done then gives Compass }
      fixed agent Mab at Quay { roams  can salvage, trim  wants self has Compass  keeps Lamp.lit }
      victory Pilot is Done
      """;

  private static final String BRED =
      """
      game "Lamp"
      generate none
      states Idle, Done
      action ask  ability trim : good  ability nap : bad
      item Lamp { flags lit  to trim then lit }
      fixed agent Keeper { orientation good  keeps Lamp.lit  on ask if Lamp.lit -> Done }
      victory Keeper is Done
      """;

  @TempDir Path folder;
  private Session session;

  @BeforeEach
  void start() {
    session = Session.in(folder);
  }

  @AfterEach
  void close() {
    session.close();
  }

  @Test
  void completionKnowsDeedsAndGoals() {
    Buffer game = session.open("wreck.game", WRECK);
    assertThat(proposed(game, "§"))
        .contains("to", "to ability Target if condition then effect")
        .doesNotContain("keeps", "to ability then flag");
    assertThat(proposed(game, "item Net {\n  §")).contains("to ability then flag");
    assertThat(proposed(game, "agent A {\n  §")).contains("roams", "keeps", "keeps condition");
    assertThat(proposed(game, "player {\n  §")).doesNotContain("roams", "keeps");
    assertThat(proposed(game, "to §")).containsExactlyInAnyOrder("salvage", "trim");
    assertThat(proposed(game, "to trim §"))
        .containsExactlyInAnyOrder("Compass", "Lamp", "Hulk", "Pilot", "Mab");
    assertThat(proposed(game, "to trim Lamp if §")).contains("lit", "self", "has", "Oil");
    assertThat(proposed(game, "to trim Lamp then §"))
        .contains("lit", "not", "gains", "pays", "says", "self", "Mab")
        .doesNotContain("gives");
    assertThat(proposed(game, "to trim Hulk then §")).contains("Lamp").doesNotContain("lit");
    assertThat(proposed(game, "agent A { may m then Oil += 1  keeps §")).contains("Lamp", "has");
  }

  @Test
  void anythingMayNameAFlagOrATrait() {
    Buffer game = session.open("wreck.game", WRECK);
    for (String line : List.of("quest Q: §", "on give if §", "on give -> same then §")) {
      assertThat(proposed(game, line)).as(line).contains("Lamp", "not").doesNotContain("lit");
    }
    assertThat(proposed(game, "road Quay -> Reef if Lamp.§")).containsExactly("lit");
    assertThat(proposed(game, "may m then not Mab.§")).containsExactly("proud");
    assertThat(proposed(game, "renamed flag Lamp.on to §")).containsExactly("Lamp.lit");
  }

  @Test
  void aHoverTellsOfDeedsAndGoals() {
    Buffer game = session.open("wreck.game", WRECK);
    assertThat(Requests.hover(game, "§to salvage"))
        .contains("at the agent's place", "**Costs** 1", "**Able** Mab");
    assertThat(Requests.hover(game, "§to trim")).contains("**Costs** 2").doesNotContain("place");
    assertThat(Requests.hover(game, "§keeps")).contains("open whenever it does not hold");
    assertThat(Requests.hover(game, "§wants")).contains("done for good");
    assertThat(Requests.hover(game, "§roams")).contains("each road");
    assertThat(Requests.hover(game, "agent §Mab"))
        .contains("can salvage, trim\nroams\nwants self has Compass\nkeeps Lamp.lit\n");
    assertThat(Requests.hover(game, "agent §Hulk")).contains("**Deeds on it** to salvage Hulk");
    assertThat(Requests.hover(game, "ability §trim"))
        .contains("**Deeds** Lamp (to trim)", "**Able** Mab");
    assertThat(Requests.hover(game, "item §Lamp")).contains("**Deeds on it** to trim");
    assertThat(Requests.hover(game, "counter §Oil")).contains("**Provided by** Lamp (to trim)");
    assertThat(Requests.hover(game, "items §Compass"))
        .contains("**Provided by** Hulk\n", "Mab (wants)", "**Taken away by** to salvage Hulk");

    game.replace("player at Quay", "player at Quay { can salvage }");
    assertThat(Requests.hover(game, "items §Compass"))
        .contains("**Provided by** to salvage Hulk, Hulk\n");
  }

  @Test
  void theOutlineAndTheFoldsHaveDeedsAndGoals() {
    Buffer game = session.open("wreck.game", WRECK);
    List<DocumentSymbol> outline = Requests.outline(game);
    assertThat(outline)
        .extracting(DocumentSymbol::getName)
        .contains("to salvage Hulk if Hulk has Compass then self gains Compass, self.proud");
    assertThat(outline.stream().filter(it -> it.getName().equals("Mab")))
        .flatExtracting(DocumentSymbol::getChildren)
        .extracting(DocumentSymbol::getName)
        .containsExactly("wants self has Compass", "keeps Lamp.lit");
    assertThat(Session.answer(game.service.foldingRange(new FoldingRangeRequestParams(game.id))))
        .extracting(FoldingRange::getStartLine)
        .containsExactly(game.at("to salvage").getLine());
  }

  @Test
  void theTargetOfADeedIsAUseOfItsName() throws IOException {
    Buffer game = session.open("wreck.game", WRECK);
    assertThat(Requests.definition(game, "salvage §Hulk").get(0).getRange().getStart())
        .isEqualTo(game.at("agent §Hulk"));
    assertThat(Requests.references(game, "agent §Hulk", false)).hasSize(2);

    new Renamer(game).rename("salvage §Hulk", "roams").rename("to §salvage", "keeps");

    assertThat(game.text()).isEqualTo(WRECK.replace("Hulk", "roams").replace("salvage", "keeps"));
  }

  @Test
  void aRenameTellsAFlagFromItsNamesakesInATable() throws IOException {
    Buffer game =
        session.open(
            "hall.game",
            """
            game "Hall"  generate none  states Idle, Glad  action ask  traits lit
            item Lamp { flags lit  with lit }  item Fire { flags lit  with lit }
            agent Host { with lit  on ask if Lamp.lit and Fire.lit and self.lit -> Idle | Glad }
            victory Host is Glad
            """);
    session.execute("fsmgen.evolve", game.uri);

    new Renamer(game)
        .rename("Lamp.§lit", "trimmed")
        .rename("traits §lit", "merry")
        .rename("item §Fire", "Hearth")
        .saveAll();

    assertThat(folder.resolve("hall.table.json"))
        .content()
        .contains("Lamp.trimmed and Hearth.lit and self.merry");
  }

  @Test
  void aTrapStandsAtItsDeedWithItsTurnsAndItsRepairs() {
    Buffer game = session.open("wreck.game", WRECK);
    List<Diagnostic> found = game.awaitProblems(all -> Session.codesOf(all).contains("trap"));
    Diagnostic trap = found.get(Session.codesOf(found).indexOf("trap"));

    assertThat(trap.getRange().getStart()).isEqualTo(game.at("to salvage"));
    assertThat(trap.getRelatedInformation())
        .extracting(it -> it.getMessage() + " @ " + game.textOf(it.getLocation().getRange()))
        .satisfiesExactly(
            walk -> assertThat(walk).startsWith("1. Mab: go Reef: ").contains("Quay <-> Reef"),
            deed -> assertThat(deed).startsWith("2. Mab: salvage Hulk: ").contains("@ to salvage"));
    CodeAction best = Requests.fixes(game, trap.getRange()).get(0);
    assertThat(best.getTitle()).isEqualTo("Let Mab hand over Compass at 'search Mab'");

    game.apply(best.getEdit().getChanges().get(game.uri));
    awaitLens(game, "no softlock");
  }

  @Test
  void abilitiesThatMatterAreEvolvedShownAndRenamed() throws IOException {
    Buffer game = session.open("lamp.game", BRED);
    List<Diagnostic> found = game.awaitProblems(all -> all.toString().contains("to breed"));
    Diagnostic missing =
        found.stream().filter(it -> it.toString().contains("to breed")).findFirst().orElseThrow();
    assertThat(Requests.fixes(game, missing.getRange()))
        .extracting(CodeAction::getTitle)
        .contains("Evolve a table");
    awaitLens(game, "not proved: evolve a table");
    assertThat(Requests.hover(game, "§to trim")).contains("**Left to breeding** Keeper");

    session.execute("fsmgen.evolve", game.uri);
    awaitLens(game, "no softlock");
    assertThat(Requests.hints(game))
        .extracting(hint -> hint.getLabel().getLeft())
        .containsExactly("= trim");
    assertThat(Requests.hover(game, "agent §Keeper"))
        .contains("orientation good\ncan trim // evolved\nkeeps Lamp.lit");

    new Renamer(game).rename("ability §trim", "kindle").rename("agent §Keeper", "Ida").saveAll();
    assertThat(folder.resolve("lamp.table.json"))
        .content()
        .contains("kindle", "Ida")
        .doesNotContain("trim", "Keeper");
  }

  @Test
  void aShippedGameKeepsItsFlagsAndTraitsThroughRenames() throws IOException {
    Buffer game =
        session.open(
            "inn.game",
            """
      game "Inn"  generate none  states Idle, Glad  action ask  action rub  traits merry
      item Lamp { flags lit }  item Fire { flags lit  with lit }
      fixed agent Wick { on rub from Idle -> Glad then Lamp.lit, Host.merry }
      fixed agent Host { on ask if Lamp.lit and Fire.lit and self.merry -> Glad }
      victory Host is Glad""");
    assertThat(session.execute("fsmgen.export", game.uri, "json", session.uri("inn.shipped/1")))
        .asString()
        .contains("ok=true");

    new Renamer(game)
        .rename("Lamp.§lit", "trimmed")
        .rename("traits §merry", "warm")
        .rename("item §Lamp", "Torch");

    assertThat(game.text())
        .endsWith(
            """
      renamed flag Torch.lit to Torch.trimmed
      renamed trait merry to warm
      renamed item Lamp to Torch
      """);
    awaitLens(game, "saves go on");

    game.replace("renamed flag Torch.lit to Torch.trimmed", "");
    awaitLens(game, "a save can be stuck");
  }

  private static void awaitLens(Buffer game, String words) {
    Session.await(() -> Requests.lensTitles(game), titles -> titles.toString().contains(words));
  }

  private static List<String> proposed(Buffer game, String line) {
    game.replace(game.text(), WRECK + line.replace("§", ""));
    return Requests.complete(game, game.at(game.text() + "§")).stream()
        .map(CompletionItem::getLabel)
        .toList();
  }
}
