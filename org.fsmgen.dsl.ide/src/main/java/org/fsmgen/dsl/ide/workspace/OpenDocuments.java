package org.fsmgen.dsl.ide.workspace;

import com.google.inject.Singleton;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.common.util.URI;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.xtext.ide.server.Document;
import org.fsmgen.dsl.diagnostics.SourceText;

/** The text of the files that are open in the editor, saved or not. */
@Singleton
public class OpenDocuments {
  private final Map<URI, Document> documents = new LinkedHashMap<>();

  public Set<URI> files() {
    return Collections.unmodifiableSet(documents.keySet());
  }

  public Optional<Document> get(URI file) {
    return Optional.ofNullable(documents.get(file));
  }

  void open(URI file, Integer version, String text) {
    documents.put(file, new Document(version, text, false));
  }

  void edit(URI file, Integer version, Iterable<TextDocumentContentChangeEvent> changes) {
    Document before = documents.get(file);
    if (before != null) {
      String text = before.getContents();
      for (TextDocumentContentChangeEvent change : changes) {
        text = apply(change, text);
      }
      open(file, version, text);
    }
  }

  void close(URI file) {
    documents.remove(file);
  }

  /** Xtext's own way fails on a place past the end of a line, and the texts then drift apart. */
  private static String apply(TextDocumentContentChangeEvent change, String text) {
    if (change.getRange() == null) {
      return change.getText();
    }
    SourceText lines = new SourceText("", text);
    return text.substring(0, Ranges.offset(lines, change.getRange().getStart()))
        + change.getText()
        + text.substring(Ranges.offset(lines, change.getRange().getEnd()));
  }
}
