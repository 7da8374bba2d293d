package org.fsmgen.dsl.resource;

import com.google.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.InternalEObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.IGrammarAccess;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.util.LazyStringInputStream;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.diagnostics.Finding;
import org.fsmgen.dsl.diagnostics.SourceText;
import org.fsmgen.dsl.game.Declaration;
import org.fsmgen.dsl.game.GameFile;
import org.fsmgen.dsl.syntax.SyntaxErrors;
import org.jspecify.annotations.Nullable;

/** One {@code .game} file. Bytes that are not text, or too many, leave it empty, with a fault. */
public class GameResource extends LinearLinkingResource {
  /**
   * Why a file gave no text.
   *
   * @param cause a clause about the file: "it is a folder"
   */
  public record ReadFault(Code code, String cause) {
    static final ReadFault TOO_LARGE =
        new ReadFault(
            Code.TOO_LARGE,
            "a game and its imports may hold 16 MB at most, and this goes past that");
  }

  public static final int MOST_BYTES = 16 << 20;
  public static final String BYTE_ORDER_MARK = "\uFEFF";

  /** A load option of the resource set, under this class: what positions call a file. */
  public interface Naming {
    String nameOf(URI uri);
  }

  @Inject private IGrammarAccess grammar;
  private @Nullable ReadFault fault;
  private @Nullable SourceText text;
  private int size;

  /** After an edit, the only declarations that can have lazy links. */
  private @Nullable List<Declaration> relinked;

  public Optional<ReadFault> fault() {
    return Optional.ofNullable(fault);
  }

  public Optional<GameFile> file() {
    return getContents().stream().findFirst().map(GameFile.class::cast);
  }

  public SourceText text() {
    if (text == null) {
      IParseResult parsed = getParseResult();
      text = new SourceText(name(), parsed == null ? "" : parsed.getRootNode().getText());
    }
    return text;
  }

  /** Whether all of the file was read and parsed. */
  public boolean isWellFormed() {
    return fault == null && getParseResult() != null && !getParseResult().hasSyntaxErrors();
  }

  /**
   * Takes on a new text, parsing and linking only what the difference touches. What imports the
   * file must be loaded again.
   *
   * @return false if the file itself must be loaded again; it is then left as it was
   */
  public boolean revise(String typed) {
    if (!isWellFormed() || typed.length() > MOST_BYTES) {
      return false;
    }
    GameFile file = file().orElseThrow();
    Passage passage = Passage.around(file, text().content(), typed, getParser()).orElse(null);
    if (passage == null) {
      return false;
    }
    List<Declaration> gone = passage.former();
    List<Declaration> fresh = passage.splice();
    text = null;
    size = typed.length();
    clearCache();
    clearErrorsAndWarnings();
    List<Declaration> lazy = relinked == null ? file.getDeclarations() : relinked;
    relinked = ((DeclarationLinker) getLinker()).relink(file, typed, gone, fresh, lazy);
    return true;
  }

  @Override
  public void resolveLazyCrossReferences(CancelIndicator cancel) {
    if (relinked == null) {
      super.resolveLazyCrossReferences(cancel);
      return;
    }
    for (Declaration declaration : relinked) {
      for (EObject object : EcoreUtil2.eAllContents(declaration)) {
        for (EReference reference : object.eClass().getEAllReferences()) {
          resolveLazyCrossReference((InternalEObject) object, reference);
        }
      }
    }
  }

  int size() {
    return size;
  }

  @Override
  protected Reader createReader(InputStream input) throws IOException {
    fault = null;
    if (input instanceof LazyStringInputStream typed) {
      size = typed.getString().length();
      return size > MOST_BYTES ? refuse(ReadFault.TOO_LARGE) : new StringReader(typed.getString());
    }
    byte[] bytes = input.readNBytes(MOST_BYTES + 1);
    size = bytes.length;
    return size > MOST_BYTES ? refuse(ReadFault.TOO_LARGE) : decode(bytes);
  }

  @Override
  protected void updateInternalState(IParseResult parsed) {
    text = null;
    relinked = null;
    super.updateInternalState(parsed);
  }

  /** Replaces the parser's own errors, which speak of tokens and come in cascades. */
  @Override
  protected void addSyntaxErrors() {
    if (!isValidationDisabled() && getParseResult().hasSyntaxErrors()) {
      INode root = getParseResult().getRootNode();
      for (Finding error : SyntaxErrors.in(text(), grammar.getGrammar())) {
        getErrors().add(new SyntaxDiagnostic(error, text(), root));
      }
    }
  }

  private Reader decode(byte[] bytes) {
    for (byte value : bytes) {
      if (value == 0) {
        return refuse(unreadable("it is binary or UTF-16, not UTF-8 text; save it as UTF-8"));
      }
    }
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    try {
      String decoded = StandardCharsets.UTF_8.newDecoder().decode(buffer).toString();
      // Editors do not count the mark as a column.
      return new StringReader(decoded.startsWith(BYTE_ORDER_MARK) ? decoded.substring(1) : decoded);
    } catch (CharacterCodingException malformed) {
      String before = new String(bytes, 0, buffer.position(), StandardCharsets.UTF_8);
      int line = new SourceText("", before).lineAt(before.length());
      return refuse(unreadable("line " + line + " is not UTF-8 text; save the file as UTF-8"));
    }
  }

  private static ReadFault unreadable(String cause) {
    return new ReadFault(Code.UNREADABLE_FILE, cause);
  }

  private Reader refuse(ReadFault reason) {
    fault = reason;
    return Reader.nullReader();
  }

  private String name() {
    ResourceSet resources = getResourceSet();
    if (resources != null
        && resources.getLoadOptions().get(Naming.class) instanceof Naming naming) {
      return naming.nameOf(getURI());
    }
    return getURI().isFile() ? getURI().toFileString() : getURI().toString();
  }
}
