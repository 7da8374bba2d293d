package org.fsmgen.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentLink;
import org.eclipse.lsp4j.DocumentLinkParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.fsmgen.dsl.ide.names.Colours;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
  @TempDir Path folder;
  private Session session;
  private Buffer world;
  private Buffer town;

  @BeforeEach
  void open() {
    session = Session.in(folder);
    world = session.open("world.game", Samples.WORLD);
    town = session.open("town.game", Samples.TOWN);
  }

  @AfterEach
  void close() {
    session.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
    places §Inn ; road ; places road  player at ^road  road road -> road
    says §hi    ; quest ; says ^quest "Hi.", Q becomes Asked  build B then says ^quest
    quest §Q    ; Job ; quest Job: Job is Asked  never N: Job is failed
    stage §Asked; Told ; Q is Told  never
    """)
  void renameKnowsPlacesLinesAndStages(String place, String name, String expected) {
    Buffer game =
        session.open(
            "rpg.game",
            """
    places Inn  player at Inn  road Inn -> Inn
    quest Q: Q is Asked { stage Asked }  never N: Q is failed  quest R: Q { stage Other }
    build A then says hi "Hi.", Q becomes Asked  build B then says hi
    """);
    game.apply(Requests.rename(game, place, name).get(game.uri));
    assertThat(game.text().replaceAll(" \\{ stage (Asked|Told) }", "")).contains(expected);
    game.awaitCodes();
  }

  @Test
  void definitionCrossesImports() {
    Range declared = new Range(world.at("Password"), world.at("Password§"));
    assertThat(Requests.definition(town, "knows Pass§word"))
        .singleElement()
        .isEqualTo(new Location(world.uri, declared));
    assertThat(Requests.definition(town, "wor§ld.game"))
        .extracting(Location::getUri)
        .containsExactly(world.uri);
    assertThat(Requests.definition(town, "vic§tory")).isEmpty();
  }

  @Test
  void referencesReachClosedGamesButNoStranger() {
    session.save(
        "sub/sequel.game", "game \"Two\"\nimport \"../world.game\"\nvictory knows Password");
    session.save("stranger.game", Samples.WHOLE);
    session
        .server
        .getWorkspaceService()
        .didChangeWatchedFiles(
            new DidChangeWatchedFilesParams(
                List.of(new FileEvent(session.uri("sub/sequel.game"), FileChangeType.Created))));
    assertThat(Requests.references(world, "Password", false))
        .extracting(Location::getUri)
        .containsExactlyInAnyOrder(town.uri, town.uri, session.uri("sub/sequel.game"));
    assertThat(Requests.references(town, "Password", true)).hasSize(4);
  }

  @Test
  void namesAreFoundPastHalfTypedLines() {
    world.replace("Silent\n", "Silent,\n");
    town.replace(
        "agent Spy {\n",
        "agent Rogue : {\n  on ask ->\n  on ask -> Idle\n}\nagent Spy {\n  holds\n");
    assertThat(Requests.definition(town, "victory knows §Password")).hasSize(1);
    assertThat(Requests.references(world, "Password", true)).hasSize(3);
    assertThat(Requests.outline(town))
        .extracting(DocumentSymbol::getName)
        .containsExactly("Rogue", "Spy", "victory");
    assertThat(Requests.outline(town).get(0).getChildren())
        .extracting(DocumentSymbol::getName)
        .containsExactly("on ask -> Idle");
  }

  @Test
  void renameChangesEveryUseAndMarksAReservedWord() {
    session.save(
        "new/folder/sequel.game",
        "game \"Two\"\nimport \"../../world.game\"\nvictory knows Password");
    Map<String, List<TextEdit>> edits = Requests.rename(town, "Password", "none");
    assertThat(edits).containsOnlyKeys(world.uri, town.uri, session.uri("new/folder/sequel.game"));
    world.apply(edits.get(world.uri));
    town.apply(edits.get(town.uri));
    assertThat(town.text()).isEqualTo(Samples.TOWN.replace("Password", "^none"));
    town.awaitCodes();
  }

  @ParameterizedTest
  @CsvSource({
    "Silent, already the name of a state",
    "two words, is not a name",
    "9lives, is not a name"
  })
  void renameRefusesANameThatWouldBreakTheGame(String name, String reason) {
    assertThatThrownBy(() -> Requests.rename(town, "Talking", name)).hasMessageContaining(reason);
  }

  @Test
  void renameRefusesAFlagThatWouldHideACondition() {
    Buffer story =
        session.open(
            "story.game",
            "ability eat\ncondition Ready: Loaf.hot\nitem Loaf { flags hot  to eat if Ready then hot }");
    assertThatThrownBy(() -> Requests.rename(story, "flags §hot", "Ready"))
        .hasMessageContaining("a condition");
  }

  @Test
  void renameWaitsForASyntaxErrorToBeMended() {
    town.replace("victory knows Password", "victory (knows Password");
    assertThatThrownBy(() -> Requests.rename(world, "Password", "Key"))
        .hasMessageContaining("town.game has a syntax error");
  }

  @Test
  void aStateAndAnActionOfOneNameAreRenamedApart() {
    Buffer twins = session.open("twins.game", "states Attack\naction Attack\non Attack -> Attack");
    twins.apply(Requests.rename(twins, "on §Attack", "hit").get(twins.uri));
    assertThat(twins.text()).isEqualTo("states Attack\naction hit\non hit -> Attack");
  }

  @Test
  void workspaceSymbolsMatchLoosely() {
    Either<?, List<? extends WorkspaceSymbol>> found =
        Session.answer(
            session.server.getWorkspaceService().symbol(new WorkspaceSymbolParams("pwd")));
    assertThat(found.get().toString()).contains("Password", world.uri).doesNotContain("Spy");
  }

  @Test
  void importsAreLinks() {
    assertThat(Session.answer(town.service.documentLink(new DocumentLinkParams(town.id))))
        .extracting(link -> town.textOf(link.getRange()), DocumentLink::getTarget)
        .containsExactly(tuple("\"world.game\"", world.uri));
  }

  @Test
  void blocksAndCommentsFold() {
    town.replace("victory", "// One.\n// Two.\nvictory");
    assertThat(Session.answer(town.service.foldingRange(new FoldingRangeRequestParams(town.id))))
        .extracting(FoldingRange::getStartLine, FoldingRange::getEndLine)
        .containsExactly(tuple(3, 6), tuple(8, 9));
  }

  @Test
  void namesAreColouredByKindEvenIfTheyAreKeywords() {
    Buffer file = session.open("colours.game", "states good\nagent item { starts good }");
    List<String> types = Colours.legend().getTokenTypes();
    int state = types.indexOf("enumMember");
    assertThat(
            Session.answer(file.service.semanticTokensFull(new SemanticTokensParams(file.id)))
                .getData())
        .containsExactly(0, 7, 4, state, 1, 1, 6, 4, types.indexOf("class"), 1, 0, 14, 4, state, 0);
  }

  @Test
  void usesInTheFileAreHighlighted() {
    List<? extends DocumentHighlight> uses =
        Session.answer(
            town.service.documentHighlight(new DocumentHighlightParams(town.id, town.at("ask"))));
    assertThat(uses)
        .extracting(it -> it.getRange().getStart())
        .containsExactly(town.at("ask when"), town.at("ask from"));
  }
}
