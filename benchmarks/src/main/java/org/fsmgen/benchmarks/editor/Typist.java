package org.fsmgen.benchmarks.editor;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import org.eclipse.emf.common.util.URI;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.fsmgen.dsl.ide.GameServer;
import org.fsmgen.dsl.ide.workspace.Threads;

/** An editor with one document open, which speaks the protocol to a server over pipes. */
final class Typist implements LanguageClient, AutoCloseable {
  private static final String URI = "untitled:world";

  private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("benchmark"));
  private final BlockingQueue<PublishDiagnosticsParams> news = new LinkedBlockingQueue<>();
  private final LanguageServer server;
  private final OutputStream toServer;
  private int version = 1;

  @SuppressWarnings("FutureReturnValueIgnored") // It listens until the pipe closes.
  Typist(String text) throws IOException {
    Pipe up = Pipe.open();
    Pipe down = Pipe.open();
    toServer = Channels.newOutputStream(up.sink());
    threads.execute(
        () ->
            GameServer.serve(
                Channels.newInputStream(up.source()), Channels.newOutputStream(down.sink())));
    Launcher<LanguageServer> launcher =
        LSPLauncher.createClientLauncher(
            this, Channels.newInputStream(down.source()), toServer, threads, same -> same);
    launcher.startListening();
    server = launcher.getRemoteProxy();
    InitializeParams params = new InitializeParams();
    params.setCapabilities(new ClientCapabilities());
    server.initialize(params).join();
    server.initialized(new InitializedParams());
    documents()
        .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(URI, "game", version, text)));
    awaitDiagnostics();
  }

  /** Types at the start of a line, and returns the first diagnostics for the new text. */
  List<Diagnostic> type(int line, String text) {
    Position start = new Position(line, 0);
    documents()
        .didChange(
            new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(URI, ++version),
                List.of(new TextDocumentContentChangeEvent(new Range(start, start), text))));
    return awaitDiagnostics();
  }

  List<CompletionItem> complete(Position caret) {
    CompletionParams params = new CompletionParams(new TextDocumentIdentifier(URI), caret);
    return documents().completion(params).join().getRight().getItems();
  }

  /** Returns when the server has done all its checks of the text. */
  void awaitLaterChecks() {
    Position top = new Position(0, 0);
    CodeActionContext context = new CodeActionContext(List.of());
    documents()
        .codeAction(
            new CodeActionParams(new TextDocumentIdentifier(URI), new Range(top, top), context))
        .join();
  }

  boolean isAnalysing() {
    return documents().codeLens(new CodeLensParams(new TextDocumentIdentifier(URI))).join().stream()
        .anyMatch(lens -> lens.getCommand().getTitle().equals("analysing…"));
  }

  private List<Diagnostic> awaitDiagnostics() {
    PublishDiagnosticsParams latest = Uninterruptibles.takeUninterruptibly(news);
    return latest.getVersion() == version ? latest.getDiagnostics() : awaitDiagnostics();
  }

  private TextDocumentService documents() {
    return server.getTextDocumentService();
  }

  @Override
  public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
    news.add(diagnostics);
  }

  @Override
  public void logMessage(MessageParams message) {
    System.err.println(message.getMessage());
  }

  @Override
  public void showMessage(MessageParams message) {
    logMessage(message);
  }

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams ask) {
    throw new UnsupportedOperationException("the server asks no questions");
  }

  @Override
  public void telemetryEvent(Object event) {
    throw new UnsupportedOperationException("the server sends no telemetry");
  }

  @Override
  public void close() throws IOException {
    toServer.close();
    threads.shutdown();
  }
}
