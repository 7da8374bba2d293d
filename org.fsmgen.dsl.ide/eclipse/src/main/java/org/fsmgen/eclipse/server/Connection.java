package org.fsmgen.eclipse.server;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.Platform;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.ClientInfo;
import org.eclipse.lsp4j.CodeActionCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionKindCapabilities;
import org.eclipse.lsp4j.CodeActionLiteralSupportCapabilities;
import org.eclipse.lsp4j.CodeLensWorkspaceCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionItemKindCapabilities;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.InlayHintWorkspaceCapabilities;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.PublishDiagnosticsCapabilities;
import org.eclipse.lsp4j.RenameCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersChangeEvent;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** One run of the language server that is packed in the plug-in. */
@SuppressWarnings(
    "FutureReturnValueIgnored") // Each failure reaches the one who waits for an answer.
final class Connection {
  private static final long SECONDS_TO_START = 120;

  private final Process process;
  private final LanguageServer server;
  private final Set<CompletableFuture<?>> unanswered = ConcurrentHashMap.newKeySet();
  private final Set<String> opened = new HashSet<>();

  private Connection(Process process, LanguageServer server) {
    this.process = process;
    this.server = server;
    process
        .onExit()
        .thenRun(() -> unanswered.forEach(answer -> answer.completeExceptionally(ended())));
  }

  static Connection open(LanguageClient client, Collection<WorkspaceFolder> folders)
      throws IOException, InterruptedException {
    Process process = launch();
    Launcher<LanguageServer> launcher =
        LSPLauncher.createClientLauncher(
            client, process.getInputStream(), process.getOutputStream());
    launcher.startListening();
    LanguageServer server = launcher.getRemoteProxy();
    try {
      CompletableFuture.anyOf(server.initialize(introduction(folders)), process.onExit())
          .get(SECONDS_TO_START, TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException failure) {
      process.destroy();
      throw new IOException("it did not answer", failure);
    }
    if (!process.isAlive()) {
      throw new IOException("it ended at once");
    }
    server.initialized(new InitializedParams());
    return new Connection(process, server);
  }

  static IOException ended() {
    return new IOException("The language server has ended.");
  }

  boolean isAlive() {
    return process.isAlive();
  }

  /** The server keeps nothing that it would have to save. */
  void end() {
    process.destroy();
  }

  @SuppressWarnings("CollectionUndefinedEquality") // Answers are told apart by identity.
  <T> void relay(
      Function<LanguageServer, CompletableFuture<T>> request, CompletableFuture<T> answer) {
    unanswered.add(answer);
    CompletableFuture<T> sent = request.apply(server);
    sent.handle(
        (value, failure) ->
            failure == null ? answer.complete(value) : answer.completeExceptionally(failure));
    answer.whenComplete(
        (value, failure) -> {
          unanswered.remove(answer);
          if (answer.isCancelled() && !sent.isDone()) {
            sent.cancel(false);
          }
        });
  }

  void include(WorkspaceFolder folder) {
    var change = new WorkspaceFoldersChangeEvent(List.of(folder), List.of());
    server
        .getWorkspaceService()
        .didChangeWorkspaceFolders(new DidChangeWorkspaceFoldersParams(change));
  }

  void update(TextDocumentItem file) {
    if (opened.add(file.getUri())) {
      server.getTextDocumentService().didOpen(new DidOpenTextDocumentParams(file));
    } else {
      var id = new VersionedTextDocumentIdentifier(file.getUri(), file.getVersion());
      var whole = new TextDocumentContentChangeEvent(file.getText());
      server
          .getTextDocumentService()
          .didChange(new DidChangeTextDocumentParams(id, List.of(whole)));
    }
  }

  void close(String uri) {
    if (opened.remove(uri)) {
      server
          .getTextDocumentService()
          .didClose(new DidCloseTextDocumentParams(new TextDocumentIdentifier(uri)));
    }
  }

  static Path logFile() {
    return Platform.getStateLocation(bundle()).append("server.log").toPath();
  }

  /** The Java that runs Eclipse is new enough, or this plug-in would not have been loaded. */
  private static Process launch() throws IOException {
    URL packed = FileLocator.toFileURL(bundle().getEntry("server/fsmgen.jar"));
    File jar = new File(packed.getPath());
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            // Java's own messages would otherwise go to standard output, into the protocol.
            "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr",
            "-Dfile.encoding=UTF-8",
            "-jar",
            jar.getPath(),
            "lsp")
        .directory(jar.getParentFile())
        .redirectError(logFile().toFile())
        .start();
  }

  private static Bundle bundle() {
    return FrameworkUtil.getBundle(Connection.class);
  }

  private static InitializeParams introduction(Collection<WorkspaceFolder> folders) {
    TextDocumentClientCapabilities text = new TextDocumentClientCapabilities();
    text.setCompletion(new CompletionCapabilities(new CompletionItemCapabilities(true)));
    text.getCompletion()
        .setCompletionItemKind(
            new CompletionItemKindCapabilities(List.of(CompletionItemKind.values())));
    text.setHover(new HoverCapabilities(List.of(MarkupKind.MARKDOWN), false));
    text.setPublishDiagnostics(new PublishDiagnosticsCapabilities(true));
    text.setRename(new RenameCapabilities(true, false));
    text.setCodeAction(
        new CodeActionCapabilities(
            new CodeActionLiteralSupportCapabilities(
                new CodeActionKindCapabilities(List.of(CodeActionKind.QuickFix))),
            false));
    WorkspaceClientCapabilities workspace = new WorkspaceClientCapabilities();
    workspace.setWorkspaceFolders(true);
    workspace.setCodeLens(new CodeLensWorkspaceCapabilities(true));
    workspace.setInlayHint(new InlayHintWorkspaceCapabilities(true));

    InitializeParams introduction = new InitializeParams();
    introduction.setProcessId((int) ProcessHandle.current().pid());
    introduction.setClientInfo(new ClientInfo("Eclipse"));
    introduction.setWorkspaceFolders(List.copyOf(folders));
    introduction.setCapabilities(new ClientCapabilities(workspace, text, null));
    return introduction;
  }
}
