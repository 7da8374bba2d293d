package org.fsmgen.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Range;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuickFixTest {
  @TempDir Path folder;
  private Session session;
  private Buffer town;

  @BeforeEach
  void open() {
    session = Session.in(folder);
    town = session.open("town.game", Samples.WHOLE);
  }

  @AfterEach
  void close() {
    session.close();
  }

  @Test
  void aMisspeltNameIsChanged() {
    town.replace("-> Talking", "-> Talkin");
    fix("unknown-name", "Change to 'Talking'");
    assertThat(town.text()).isEqualTo(Samples.WHOLE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          starts Asleep                        ; Declare state 'Asleep'  ; Silent, Asleep
          knows Route                          ; Declare fact 'Route'    ; facts Password, Route
          holds Map                            ; Declare item 'Map'      ; items Map
          requires Coins > 1                   ; Declare counter 'Coins' ; counter Coins 0..9
          on wave -> same                      ; Declare action 'wave'   ; action wave
          requires 1 + Toll > 1                ; Declare number 'Toll'   ; number Toll: 0
          requires Queen is hostile            ; Declare agent 'Queen'   ; agent Queen
          requires Court is hostile            ; Declare group 'Court'   ; group Court : neutral
          requires at Inn                      ; Declare place 'Inn'     ; places Inn
          with tired                           ; Declare trait 'tired'   ; traits tired
          can ^not                             ; Declare ability '^not'  ; ability ^not
          """)
  void aMissingNameIsDeclared(String use, String title, String declaration) {
    town.replace("victory", "// About the rogue.\nfixed agent Rogue { " + use + " }\nvictory");
    fix("unknown-name", title);
    assertThat(town.text()).contains(declaration + "\n", "// About the rogue.\nfixed agent Rogue");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          never N: Gold + 1             ; number-as-condition ; never N: Gold + 1 >= 1
          number N: 2 + (knows Password); condition-as-number ; number N: 2 + (1 if knows Password)
          number N: knows Password      ; condition-as-number ; number N: (1 if knows Password)
          limit L: Gold < 5             ; invalid-limit       ; limit L: Gold <= 4
          limit L: 5 >= Gold + 1        ; invalid-limit       ; limit L: Gold + 1 <= 5
          limit L: Gold > 2 * Gold      ; invalid-limit       ; limit L: 2 * Gold <= Gold - 1
          clock Hour 0..3 wraps         ; invalid-wrap        ; counter Hour 0..3 wraps
          repeatable                    ; repeatable-victory  ; counter Gold 0..9 victory
          """)
  void aMisuseWithOneCureIsCorrected(String line, String code, String corrected) {
    town.replace("victory", "counter Gold 0..9 " + line + " victory");
    Diagnostic problem = town.awaitCodes(code).get(0);

    fix(code, Requests.fixes(town, problem.getRange()).get(0).getTitle());

    assertThat(town.text()).contains(corrected + " ");
  }

  @Test
  void aRoutineThatNeverFiresIsRemoved() {
    String placed =
        Samples.WHOLE.replace("agent Spy", "places Inn player at Inn\nagent Spy at Inn");
    town.replace(town.text(), placed.replace("{\n", "{\n  routine Inn if self is hostile\n"));

    fix("idle-routine", "Remove this routine");

    assertThat(town.text()).isEqualTo(placed);
  }

  @Test
  void aStageIsDeclaredInItsQuest() {
    town.replace("victory", "quest Q: Q is Asked\nvictory");
    fix("unknown-name", "Declare stage 'Asked'");
    assertThat(town.text()).contains("quest Q: Q is Asked { stage Asked }");
  }

  @Test
  void aFlagIsDeclaredInItsItem() {
    town.replace("victory", "ability eat\nitem Loaf {\n  to eat then gone\n}\nvictory");
    fix("unknown-name", "Declare flag 'gone'");
    assertThat(town.text()).contains("{\n  flags gone\n  to eat");
  }

  @Test
  void aNewStateJoinsTheImportedOnesSoThatNobodyStartsInIt() {
    Buffer world = session.open("world.game", Samples.WORLD);
    town.replace(Samples.WHOLE, Samples.TOWN.replace("-> Silent", "-> Furious"));
    CodeAction declare = offered("unknown-name", "Declare state 'Furious' in world.game");
    world.apply(declare.getEdit().getChanges().get(world.uri));
    town.awaitCodes();
  }

  @Test
  void onlyStatesThatAreValidForAllCellsAreOffered() {
    town.replace(
        "agent Spy",
        "valid on ask -> Idle | Talking\nvalid on ask when hostile -> Talking\nagent Spy");
    town.replace("ask when neutral, friendly -> Talking", "ask -> Silent");
    Range range = town.awaitCodes("invalid-transition").get(0).getRange();
    assertThat(Requests.fixes(town, range))
        .extracting(CodeAction::getTitle)
        .containsExactly("Use the valid state 'Talking'");
    fix("invalid-transition", "Use the valid state 'Talking'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          on ask -> Talking | Talkin              ; unknown-name       ; Talkin ; on ask -> Talking
          on ask -> Talkin | Talking              ; unknown-name       ; Talkin ; on ask -> Talking
          on ask from Idle, Idl -> Talking        ; unknown-name       ; Idl    ; on ask from Idle -> Talking
          prefer on ask -> Talking, Talkin | Idle ; unknown-name       ; Talkin ; prefer on ask -> Talking, Idle
          on ask -> Talking | Silent              ; invalid-transition ; Silent ; on ask -> Talking
          """)
  void noFixWritesAStateTwice(String line, String code, String wrong, String mended) {
    String game =
        """
        game "Town" states Idle, Talking, Silent action ask
        valid on ask -> Talking
        agent Spy {
          %s
        }
        """;
    town.replace(town.text(), game.formatted(line));
    Range range = town.awaitCodes(code).get(0).getRange();
    List<CodeAction> fixes = Requests.fixes(town, range);
    assertThat(fixes)
        .extracting(CodeAction::getTitle)
        .filteredOn(title -> !title.startsWith("Declare"))
        .containsExactly("Remove '" + wrong + "'");
    town.apply(fixes.get(0).getEdit().getChanges().get(town.uri));
    assertThat(town.text()).isEqualTo(game.formatted(mended));
  }

  @Test
  void fixesOfOneTitleSayWhereTheirProblemIs() {
    town.replace(town.text(), "game \"Town\" items Key\nvictory has Kye or has Kye\n");
    Range range = town.awaitCodes("unknown-name", "unknown-name").get(0).getRange();
    assertThat(Requests.fixes(town, range))
        .extracting(CodeAction::getTitle)
        .containsExactly(
            "Change to 'Key' (line 2, column 13)",
            "Change to 'Key' (line 2, column 24)",
            "Declare item 'Kye'");
  }

  @Test
  void aRequestForOtherKindsWaitsForNoRepairs() {
    assertThat(session.offer.getCodeActionProvider().getRight().getCodeActionKinds())
        .containsExactly("quickfix");
    town.replace(Samples.WHOLE, Samples.SOFTLOCKED);
    Range trap =
        town.awaitProblems(found -> Session.codesOf(found).contains("trap")).get(0).getRange();
    Function<String, CodeActionParams> only =
        kind ->
            new CodeActionParams(town.id, trap, new CodeActionContext(List.of(), List.of(kind)));

    var onSave = town.service.codeAction(only.apply("source.fixAll"));
    session.execute("fsmgen.exportFormats");

    assertThat(onSave).as("answered before the next request").isCompletedWithValue(List.of());
    assertThat(Session.answer(town.service.codeAction(only.apply("quickfix")))).isNotEmpty();
  }

  @Test
  void aHiddenRuleIsRemovedWithItsLine() {
    town.replace("Silent\n}", "Silent\n  on ask -> Idle // Never.\n}");
    fix("hidden-rule", "Remove this rule");
    assertThat(town.text()).isEqualTo(Samples.WHOLE);
  }

  @Test
  void oneSoftlockIsAllowed() {
    town.replace(Samples.WHOLE, Samples.SOFTLOCKED);
    fix("softlock", "Allow softlocks for victory");
    assertThat(town.text())
        .contains("victory knows Password // The goal.\nallow softlocks for victory\n");
    Session.await(
        () -> Requests.lensTitles(town),
        titles -> titles.contains("1 way · shortest 1 · softlock allowed"));
  }

  @Test
  void anObjectiveIsAllowedToStayUnknown() {
    // No proof follows so many prices.
    town.replace(
        town.text(),
        """
        game "Fair" states Idle action ask action sell
        counter Gold 0..1000000  counter Price 0..1000000
        fixed agent Crier { on ask -> same then Price += 1  on sell -> same then Gold += Price }
        quest Rich: Gold >= 9000
        """);
    Session.await(() -> Requests.lensTitles(town), it -> it.get(2).startsWith("unknown: "));

    town.apply(offered("undecided", "Allow unknown for Rich").getEdit().getChanges().get(town.uri));

    assertThat(town.text()).endsWith("Gold >= 9000\nallow unknown for Rich\n");
    Session.await(() -> Requests.lensTitles(town), it -> it.get(2).startsWith("unknown (allowed)"));
  }

  private CodeAction offered(String code, String title) {
    List<Diagnostic> problems = town.awaitProblems(found -> Session.codesOf(found).contains(code));
    Range range = problems.get(Session.codesOf(problems).indexOf(code)).getRange();
    List<CodeAction> fixes = Requests.fixes(town, range);
    assertThat(fixes).extracting(CodeAction::getTitle).contains(title);
    return fixes.stream().filter(fix -> fix.getTitle().equals(title)).findFirst().orElseThrow();
  }

  @Test
  void aTrapIsMarkedAtItsRuleAndRepaired() {
    town.replace(
        town.text(),
        """
      game "Lair" generate none states Idle final states Dead facts Lair
      action ask { yields facts } action attack
      agent Scout { knows Lair  on ask -> same
        on attack -> Dead }
      agent Wolf { on attack if knows Lair -> Dead }
      victory Wolf is Dead
      """);
    Diagnostic trap =
        town.awaitCodes("softlock", "trap").stream()
            .filter(each -> each.getCode().getLeft().equals("trap"))
            .findFirst()
            .orElseThrow();
    assertThat(trap.getRange().getStart().getLine()).isEqualTo(3);
    assertThat(trap.getMessage().getLeft())
        .startsWith("'attack Scout' can softlock victory")
        .endsWith("Only Scout knows Lair.");
    assertThat(
            offered("trap", "Bar 'attack Scout' while not knows Lair and Wolf is not Dead")
                .getEdit())
        .isNotNull();

    town.apply(
        offered("softlock", "Let the player come by Lair once Scout is Dead")
            .getEdit()
            .getChanges()
            .get(town.uri));

    assertThat(town.text()).endsWith("whenever Scout is Dead then learns Lair\n");
  }

  private void fix(String code, String title) {
    town.apply(offered(code, title).getEdit().getChanges().get(town.uri));
    assertThat(Session.codesOf(town.awaitProblems(any -> true))).doesNotContain(code, "syntax");
  }
}
