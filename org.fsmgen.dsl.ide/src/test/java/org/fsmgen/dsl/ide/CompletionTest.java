package org.fsmgen.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.CompletionContext;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.CompletionTriggerKind;
import org.eclipse.lsp4j.Position;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompletionTest {
  private static final String WORLD =
      """
      game "Completion"
      states Idle, Flee, Answer, Abstain, ^any
      final states Dead
      items Sword
      /** Opens the gate. */
      facts Password, 秘密
      counter Coins 0..9
      traits fed
      ability eat
      action attack { from Idle, Flee }
      action ask { from Idle }
      action wave
      valid on attack -> Flee | Dead | Abstain
      valid on ask -> Answer | Abstain | same
      valid on attack from Flee when hostile -> Dead
      group Guards : hostile
      condition Armed: has Sword
      item Loaf { flags baked, taken }
      item Ale { flags poured }
      """;

  @TempDir static Path folder;
  private static Session session;
  private static int files;

  @BeforeAll
  static void start() {
    session = Session.in(folder);
  }

  @AfterAll
  static void stop() {
    session.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          on attack from Idle -> §                ; Flee Abstain Dead
          on attack -> §                          ; Dead
          on attack when neutral -> §             ; Flee Abstain Dead
          on ask -> §                             ; Idle Answer Abstain
          on ask, attack from Idle -> §           ; Abstain
          on ask if has Sword -> Answer | §       ; Idle Abstain
          on ask -> An§                           ; Answer Abstain
          on ask ->§                              ; Idle Answer Abstain
          on wave -> §                            ; Idle Flee Answer Abstain any Dead
          on attack from §                        ; Idle Flee
          on §                                    ; attack ask wave
          on ask, §                               ; attack wave
          knows §                                 ; Password 秘密
          knows 秘§                               ; 秘密
          holds §                                 ; Sword Loaf Ale
          requires §                              ; Guards Smith Later Loaf Ale Coins Armed
          wants Loaf.§                            ; baked taken
          wants self.§                            ; fed
          on ask -> Answer then pays 2 §          ; Coins
          """)
  void proposesTheNamesThatFit(String line, String names) {
    String text = WORLD + "agent Smith {\n  " + line + "\n  on wave -> Idle\n}\nagent Later\n";
    assertThat(names(text)).containsExactlyInAnyOrder(names.split(" "));
  }

  @Test
  void proposesPlacesStagesKindsAndLines() {
    String rpg =
        WORLD
            + "places Inn, road  kind Mortal {}  quest Q: at Inn { stage Asked }  build Monk then says hello\n";
    assertThat(names(rpg + "whenever at §")).containsExactly("Inn", "road");
    assertThat(names(rpg + "agent A like §")).containsExactly("Mortal");
    assertThat(labels(rpg + "whenever Q is §"))
        .containsExactlyInAnyOrder("Asked", "failed", "none", "not");
    assertThat(labels(rpg + "whenever Monk then Q becomes §")).containsExactly("Asked");
    assertThat(names(rpg + "whenever Monk then says h§")).contains("hello");
    assertThat(labels(rpg + "whenever Monk then §"))
        .contains("Q", "enters", "says")
        .doesNotContain("self", "gives", "pays");
  }

  @Test
  void allowGoesOnWithWhatAndForWhom() {
    String quest = WORLD + "counter Days 0..1  quest Wait: Days == 1\n";
    assertThat(labels(quest + "allow §")).containsExactly("softlocks", "unknown");
    assertThat(labels(quest + "allow unknown for §")).containsExactlyInAnyOrder("Wait", "victory");
  }

  @Test
  void sameIsProposedOnlyWhereStayingIsValid() {
    assertThat(labels(WORLD + "on ask -> §")).contains("same", "any", "none");
    assertThat(labels(WORLD + "on attack -> §")).contains("none").doesNotContain("same");
  }

  @Test
  void aValidLineMayNameAnyState() {
    assertThat(names(WORLD + "valid on attack -> §")).hasSize(6);
  }

  @Test
  void aDeedSetsItsOwnItemsFlags() {
    assertThat(labels(WORLD + "item Pie {\n  flags hot\n  to eat then §\n}"))
        .contains("hot", "Loaf", "self", "not", "gains")
        .doesNotContain("baked", "Armed", "gives");
  }

  @Test
  void aMistakeElsewhereHidesNoName() {
    String text =
        "game \"G\"\nagent A : {\n  holds\n  knows §\n\nstates Idle,\nfacts Late\nagent B { on }";
    assertThat(names(text)).containsExactly("Late");
  }

  @Test
  void keywordsSuitTheBlock() {
    assertThat(labels(WORLD + "action steal {\n  §\n}"))
        .containsExactly("from", "success", "yields", "requires", "then");
    assertThat(labels(WORLD + "agent A {\n  §\n}")).contains("holds", "on").doesNotContain("agent");
    assertThat(labels(WORLD + "agent A : §"))
        .containsExactly("Guards", "neutral", "friendly", "hostile");
  }

  @Test
  void aReservedNameGetsItsMarkAndACommentIsShown() {
    assertThat(at(WORLD + "starts an§"))
        .filteredOn(item -> item.getLabel().equals("any"))
        .singleElement()
        .satisfies(item -> assertThat(item.getTextEdit().getLeft().getNewText()).isEqualTo("^any"));
    assertThat(at(WORLD + "victory knows Pass§").get(0).getDocumentation().getLeft())
        .isEqualTo("Opens the gate.");
  }

  @Test
  void aPatchLineIsOfferedItsKindsAndThePresentNames() {
    assertThat(labels(WORLD + "removed §"))
        .contains("counter", "relation")
        .doesNotContain("action");
    assertThat(labels(WORLD + "renamed §")).contains("game", "action").doesNotContain("relation");
    assertThat(labels(WORLD + "renamed counter Gold to §")).containsExactly("Coins");
    assertThat(labels(WORLD + "agent Ann removed relation §")).containsExactly("Ann");
    assertThat(labels(WORLD + "quest Q: Armed { stage Met } renamed stage Q.Seen to §"))
        .containsExactly("Q.Met");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "// on §",
        "/* on § */",
        "/* on §",
        "game \"on §\"",
        "agent §",
        "agent A1 { reluctance 1§"
      })
  void nothingIsProposedInProseOrForANewName(String text) {
    assertThat(labels(text)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "game \"Title\", 0",
    "counter C 0., 0",
    "states A /, 0",
    "item I { flags f } victory I., 1"
  })
  void aSignOpensTheListOnlyBeforeAFlag(String text, int proposals) {
    Buffer file = session.open("game" + files++ + ".game", text);
    CompletionContext sign = new CompletionContext(CompletionTriggerKind.TriggerCharacter);
    CompletionParams params = new CompletionParams(file.id, file.at(text + "§"), sign);
    assertThat(Session.answer(file.service.completion(params)).getRight().getItems())
        .hasSize(proposals);
  }

  @Test
  void aLongListIsCutButKeepsItsKeywords() {
    String crowd =
        IntStream.range(0, 600)
            .mapToObj(n -> "group G" + n + " : neutral\n")
            .collect(Collectors.joining());
    assertThat(labels(crowd + "agent A : §")).hasSize(503).contains("hostile");
    assertThat(labels(crowd + "agent A : G599§")).containsExactly("G599");
  }

  @Test
  void everySnippetParsesAsItStands() {
    List<CompletionItem> snippets =
        at("§").stream().filter(item -> item.getKind() == CompletionItemKind.Snippet).toList();
    assertThat(snippets)
        .extracting(CompletionItem::getFilterText)
        .contains("game", "agent", "quest", "item");
    for (CompletionItem snippet : snippets) {
      String filled =
          snippet
              .getTextEdit()
              .getLeft()
              .getNewText()
              .replaceAll("\\$\\{\\d[:|](\\w+)[^}]*}", "$1")
              .replaceAll("\\$\\d", "");
      Buffer file = session.open("snippet" + files++ + ".game", filled);
      assertThat(Session.codesOf(file.awaitProblems(any -> true)))
          .as(filled)
          .doesNotContain("syntax");
    }
  }

  @Test
  void anEditorWithoutSnippetsGetsNone() {
    try (Session plain = new Session(folder, Session.params("{}"))) {
      assertThat(Requests.complete(plain.open("plain.game", ""), new Position(0, 0)))
          .extracting(CompletionItem::getKind)
          .containsOnly(CompletionItemKind.Keyword);
    }
  }

  @Test
  void anImportProposesFilesAndFolders() {
    session.save("lib/people.game", "");
    session.save("lib/notes.txt", "");
    session.save("lib/more/places.game", "");
    assertThat(labels("import \"lib/§\"")).containsExactly("more/", "people.game");
  }

  @Test
  void aPartHeedsTheValidLinesOfItsGame() {
    session.open("whole.game", "game \"W\"\nimport \"part.game\"\nvalid on go -> B");
    Buffer part = session.open("part.game", "states A, B\naction go\non go -> ");
    assertThat(Requests.complete(part, part.at("-> §")))
        .extracting(CompletionItem::getLabel)
        .contains("B")
        .doesNotContain("A");
  }

  private static List<CompletionItem> at(String marked) {
    Buffer file = session.open("game" + files++ + ".game", marked.replace("§", ""));
    return Requests.complete(file, file.at(marked));
  }

  private static List<String> labels(String marked) {
    return at(marked).stream().map(CompletionItem::getLabel).toList();
  }

  private static List<String> names(String marked) {
    return at(marked).stream()
        .filter(item -> item.getDetail() != null)
        .map(CompletionItem::getLabel)
        .toList();
  }
}
