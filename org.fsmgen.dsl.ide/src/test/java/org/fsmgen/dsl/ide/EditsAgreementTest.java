package org.fsmgen.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Injector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.resource.IResourceFactory;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.util.LazyStringInputStream;
import org.fsmgen.dsl.GameStandaloneSetup;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.validation.GameChecker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** After any edits, what was kept must come to the same as a fresh load. */
class EditsAgreementTest {
  private static final int TIMES = Boolean.getBoolean("thorough") ? 5 : 1;
  private static final Injector LANGUAGE =
      new GameStandaloneSetup().createInjectorAndDoEMFRegistration();

  /** What these names stand for depends on their owners, and on what else has the name. */
  private static final String TALE =
      """
      ability pry
      facts Café
      item Chest { flags open  to pry if not open then open }
      to pry Chest if open then learns Café
      quest Errand: Chest.open unless Gold > 3 { stage Begun }
      whenever has Stone then Errand becomes Begun
      condition Late: Errand is failed or Errand is Begun
      counter Tips 0..1 road Inn -> Mill if Late then Tips += 1
      player at Mill { can pry }
      quest Drink: knows Café and ^Late // The last.
      """;

  private static final String MILL = Samples.LIVING.replace("player at Mill\n", "");

  /** It keeps a row open, so that no analysis gets further than the missing table. */
  private static final String IDLER =
      "final states Up, Down  action nudge  agent Idler { on nudge -> Up | Down }";

  @TempDir Path folder;

  @Test
  void aRevisedTreeIsTheTreeOfItsText() throws IOException {
    RandomEdits edits = new RandomEdits(MILL + TALE, 1);
    SplittableRandom random = new SplittableRandom(2);
    GameResource kept = load(MILL + TALE);
    int revised = 0;
    int sound = 0;
    for (int edit = 0; edit < 500 * TIMES; edit++) {
      String text = edits.next();
      if (!kept.revise(text)) {
        GameResource whole = load(text);
        kept = whole.isWellFormed() ? whole : kept;
      } else if (random.nextInt(4) > 0) {
        // The others stay unchecked and unlinked, as in a burst of keys.
        assertThat(describe(kept)).as(text).isEqualTo(describe(load(text)));
        revised++;
        sound += LANGUAGE.getInstance(GameChecker.class).rowsOf(kept).isPresent() ? 1 : 0;
      }
    }
    assertThat(revised).isGreaterThan(100 * TIMES);
    assertThat(sound).isGreaterThan(30 * TIMES);
  }

  @Test
  void anEditLeavesFarDeclarationsAsTheyAre() throws IOException {
    GameResource kept = load(MILL + TALE);
    List<EObject> before = List.copyOf(kept.file().orElseThrow().getDeclarations());

    assertThat(kept.revise(MILL + "items Spare\n" + TALE)).isTrue();

    List<EObject> after = new ArrayList<>(kept.file().orElseThrow().getDeclarations());
    after.removeAll(before);
    assertThat(after).hasSizeBetween(1, 7);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "import \"tale.game\"\n"})
  void theEditorShowsWhatItWouldForFilesJustOpened(String circle) throws IOException {
    List<Path> files = List.of(folder.resolve("tale.game"), folder.resolve("mill.game"));
    List<String> heads = List.of("game \"Tale\"\nimport \"idler.game\"\n", "");
    List<String> texts =
        List.of("import \"mill.game\"\n" + TALE, circle + MILL.substring(MILL.indexOf('\n') + 1));
    Files.writeString(folder.resolve("idler.game"), IDLER);
    for (int file = 0; file < files.size(); file++) {
      Files.writeString(files.get(file), heads.get(file) + texts.get(file));
    }
    Set<String> codes = new HashSet<>();
    try (Session typing = Session.in(folder);
        Session fresh = Session.in(folder)) {
      List<Buffer> buffers = new ArrayList<>();
      for (Path file : files) {
        buffers.add(new Buffer(typing, file.toUri().toString(), Files.readString(file)));
      }
      List<RandomEdits> edits =
          List.of(new RandomEdits(texts.get(0), 3), new RandomEdits(texts.get(1), 4));
      SplittableRandom random = new SplittableRandom(5);
      for (int edit = 0; edit < 60 * TIMES; edit++) {
        int file = random.nextInt(files.size());
        retype(buffers.get(file), heads.get(file) + edits.get(file).next());
        List<Buffer> opened =
            buffers.stream().map(it -> new Buffer(fresh, it.uri, it.text())).toList();
        List<Set<Diagnostic>> shown = shown(typing, buffers);
        assertThat(shown).as(buffers.get(file).text()).isEqualTo(shown(fresh, opened));
        opened.forEach(Buffer::close);
        shown.forEach(found -> codes.addAll(Session.codesOf(List.copyOf(found))));
      }
    }
    assertThat(codes).contains("syntax", "unknown-name", "unused");
  }

  private static void retype(Buffer buffer, String text) {
    Position end = new Document(1, buffer.text()).getPosition(buffer.text().length());
    buffer.apply(List.of(new TextEdit(new Range(new Position(0, 0), end), text)));
  }

  /** A request for quick fixes is answered only when the file's checks are done and sent. */
  private static List<Set<Diagnostic>> shown(Session session, List<Buffer> buffers) {
    Range top = new Range(new Position(0, 0), new Position(0, 0));
    for (Buffer buffer : buffers) {
      Session.answer(
          buffer.service.codeAction(
              new CodeActionParams(buffer.id, top, new CodeActionContext(List.of()))));
    }
    List<Set<Diagnostic>> shown = new ArrayList<>();
    for (Buffer buffer : buffers) {
      Set<Diagnostic> found =
          new HashSet<>(session.inbox.diagnostics.get(buffer.uri).getDiagnostics());
      found.removeIf(it -> it.getCode().getLeft().equals("table-missing"));
      shown.add(found);
    }
    return shown;
  }

  private static GameResource load(String text) throws IOException {
    GameResource resource =
        (GameResource)
            LANGUAGE.getInstance(IResourceFactory.class).createResource(URI.createURI("a.game"));
    new XtextResourceSet().getResources().add(resource);
    resource.load(new LazyStringInputStream(text), Map.of());
    return resource;
  }

  /** Its findings, its errors, each node, and where each link leads. */
  private static List<String> describe(GameResource resource) {
    List<String> lines = new ArrayList<>();
    LANGUAGE
        .getInstance(GameChecker.class)
        .check(resource)
        .findings()
        .forEach(it -> lines.add(it.code() + " " + it.position() + " " + it.message()));
    resource.getErrors().forEach(it -> lines.add(it.getLine() + " " + it.getMessage()));
    for (INode node : resource.getParseResult().getRootNode().getAsTreeIterable()) {
      lines.add(node.getTotalTextRegionWithLineInformation() + " " + node.getGrammarElement());
    }
    resource
        .getAllContents()
        .forEachRemaining(
            object -> {
              lines.add(object.eClass().getName() + " " + NodeModelUtils.getNode(object).getText());
              for (EObject target : object.eCrossReferences()) {
                lines.add(
                    target.eIsProxy() ? "unknown" : target.eResource().getURIFragment(target));
              }
            });
    return lines;
  }
}
