package org.fsmgen.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.xtext.ide.server.Document;

/** A document that is open in a {@link Session}. */
final class Buffer {
  final String uri;
  final TextDocumentIdentifier id;
  final TextDocumentService service;

  private final Session session;
  private String text;
  private int version = 1;

  Buffer(Session session, String uri, String text) {
    this.session = session;
    this.uri = uri;
    this.id = new TextDocumentIdentifier(uri);
    this.service = session.server.getTextDocumentService();
    this.text = text;
    service.didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "game", 1, text)));
  }

  String text() {
    return text;
  }

  /** The place of the {@code §} in a piece of the text, or else the start of the piece. */
  Position at(String piece) {
    int start = text.indexOf(piece.replace("§", ""));
    assertThat(start).as("where '%s' is", piece).isNotNegative();
    return new Document(1, text).getPosition(start + Math.max(0, piece.indexOf('§')));
  }

  String textOf(Range range) {
    return new Document(1, text).getSubstring(range);
  }

  void replace(String old, String typed) {
    apply(List.of(new TextEdit(new Range(at(old), at(old + "§")), typed)));
  }

  void apply(List<? extends TextEdit> edits) {
    Document before = new Document(1, text);
    List<TextEdit> lastFirst = new ArrayList<>(edits);
    lastFirst.sort(Comparator.comparingInt(edit -> -before.getOffSet(edit.getRange().getStart())));
    text = before.applyChanges(lastFirst).getContents();
    service.didChange(
        new DidChangeTextDocumentParams(
            new VersionedTextDocumentIdentifier(uri, ++version),
            lastFirst.stream()
                .map(edit -> new TextDocumentContentChangeEvent(edit.getRange(), edit.getNewText()))
                .toList()));
  }

  /** Waits until this very version shows problems with just these codes. */
  List<Diagnostic> awaitCodes(String... codes) {
    awaitProblems(found -> Session.codesOf(found).equals(List.of(codes)));
    return session.awaitCodes(uri, codes);
  }

  List<Diagnostic> awaitProblems(Predicate<List<Diagnostic>> wanted) {
    return Session.await(
            () -> session.inbox.diagnostics.get(uri),
            news ->
                news != null
                    && Objects.equals(news.getVersion(), version)
                    && wanted.test(news.getDiagnostics()))
        .getDiagnostics();
  }

  void close() {
    service.didClose(new DidCloseTextDocumentParams(id));
  }
}
