package org.fsmgen.dsl.validation;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Injector;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.util.LazyStringInputStream;
import org.eclipse.xtext.validation.CheckMode;
import org.eclipse.xtext.validation.IResourceValidator;
import org.eclipse.xtext.validation.Issue;
import org.fsmgen.dsl.Expect;
import org.fsmgen.dsl.GameStandaloneSetup;
import org.fsmgen.dsl.diagnostics.IssueData;
import org.fsmgen.runtime.table.Rows;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an editor sees: issues from Xtext's validator, on files in one resource set. */
class IssueDataTest {
  private static final Injector INJECTOR =
      new GameStandaloneSetup().createInjectorAndDoEMFRegistration();

  private final ResourceSet resources = INJECTOR.getInstance(XtextResourceSet.class);

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          agent A { holds Kye } ; agent A { holds Key }
          agent A : Hostile ; agent A : hostile
          traits fed agent A { wants fed } ; traits fed agent A { wants self.fed }
          valid on talk -> Done agent A { on talk -> Dead } ; valid on talk -> Done agent A { on talk -> Done }
          counter C 5..1 ; counter C 1..5
          agnet A ; agent A
          facts none ; facts ^none
          items 剣，盾 ; items 剣,盾
          agent A { holds Key, } ; agent A { holds Key }
          agent A { on talk Done } ; agent A { on talk -> Done }
          agent A { on talk => Done } ; agent A { on talk -> Done }
          agent A { on talk -> Done gains Key } ; agent A { on talk -> Done then gains Key }
          agent A { on talk -> Done then gain Key } ; agent A { on talk -> Done then gains Key }
          victory has Key && Coins > 1 ; victory has Key and Coins > 1
          victory !has Key ; victory not has Key
          """)
  void theFirstReplacementMendsTheText(String broken, String mended) throws IOException {
    String text = Expect.WORLD + broken;
    Issue issue = validate(open("a.game", text)).get(0);
    String replacement = IssueData.of(issue.getData()).replacements().get(0);
    assertThat(
            new StringBuilder(text)
                .replace(issue.getOffset(), issue.getOffset() + issue.getLength(), replacement))
        .hasToString(Expect.WORLD + mended);
  }

  @Test
  void soundNamesDoNotUseUpTheSuggestions() throws IOException {
    String text = Expect.WORLD + "victory has Kye" + " and has Key".repeat(500) + " and has Roep";
    assertThat(validate(open("a.game", text)))
        .flatExtracting(issue -> IssueData.of(issue.getData()).replacements())
        .containsExactly("Key", "Rope");
  }

  @Test
  void anUnknownNameTellsWhatToDeclare() throws IOException {
    IssueData data =
        IssueData.of(validate(open("a.game", "victory Baker is hostile")).get(0).getData());
    assertThat(data.missingName()).contains("Baker");
    assertThat(data.missingKinds()).containsExactly("agent", "group", "quest");
  }

  @Test
  void anErrorInAnUnsavedImportStandsOnTheImport() throws IOException {
    open("part.game", "\ncounter Coins 9..0");
    Resource game = open("main.game", "game \"M\"\n\nimport \"part.game\"");
    Issue issue = validate(game).get(0);
    assertThat(List.of(issue.getCode(), issue.getLineNumber(), issue.getColumn()))
        .containsExactly("empty-range", 3, 8);
    assertThat(IssueData.of(issue.getData()).origin().orElseThrow().line()).isEqualTo(2);
    assertThat(INJECTOR.getInstance(GameChecker.class).rowsOf(game)).isEmpty();
  }

  @Test
  void rowsAreKeptUntilTheFileChanges() throws IOException {
    GameChecker checker = INJECTOR.getInstance(GameChecker.class);
    XtextResource file = open("a.game", Expect.WORLD + "agent Ann");
    Rows rows = checker.rowsOf(file).orElseThrow();
    assertThat(checker.rowsOf(file)).containsSame(rows);
    file.update(0, 0, "agent Bob ");
    assertThat(checker.rowsOf(file).orElseThrow().count()).isEqualTo(2 * rows.count());
  }

  private XtextResource open(String name, String text) throws IOException {
    Resource resource = resources.createResource(URI.createURI("file:///unsaved/" + name));
    resource.load(new LazyStringInputStream(text), Map.of());
    return (XtextResource) resource;
  }

  private static List<Issue> validate(Resource resource) {
    return INJECTOR
        .getInstance(IResourceValidator.class)
        .validate(resource, CheckMode.ALL, CancelIndicator.NullImpl);
  }
}
