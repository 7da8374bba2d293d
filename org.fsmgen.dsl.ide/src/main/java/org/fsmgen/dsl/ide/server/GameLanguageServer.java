package org.fsmgen.dsl.ide.server;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.eclipse.emf.common.util.URI;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DocumentLink;
import org.eclipse.lsp4j.DocumentLinkParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameFilesParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.xtext.ide.server.LanguageServerImpl;
import org.eclipse.xtext.resource.IResourceServiceProvider;
import org.eclipse.xtext.util.CancelIndicator;
import org.fsmgen.dsl.ide.commands.Commands;
import org.fsmgen.dsl.ide.commands.RunningCommands;
import org.fsmgen.dsl.ide.completion.Completion;
import org.fsmgen.dsl.ide.fixes.QuickFixes;
import org.fsmgen.dsl.ide.names.Colours;
import org.fsmgen.dsl.ide.names.NameSearch;
import org.fsmgen.dsl.ide.names.Navigation;
import org.fsmgen.dsl.ide.names.Outline;
import org.fsmgen.dsl.ide.problems.Checks;
import org.fsmgen.dsl.ide.proof.Hints;
import org.fsmgen.dsl.ide.proof.Proofs;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.ide.workspace.DiskWatch;
import org.fsmgen.dsl.ide.workspace.Editor;
import org.fsmgen.dsl.ide.workspace.FileRenames;
import org.fsmgen.dsl.ide.workspace.RequestQueue;
import org.fsmgen.dsl.resource.GameResource;

/** Xtext's language server, with the requests that it lacks or answers from its index. */
@Singleton
public class GameLanguageServer extends LanguageServerImpl {
  @Inject private IResourceServiceProvider language;
  @Inject private Editor editor;
  @Inject private Lifetime lifetime;
  @Inject private RequestQueue queue;
  @Inject private ClientUris uris;
  @Inject private DiskWatch disk;
  @Inject private Checks checks;
  @Inject private Proofs proofs;
  @Inject private RunningCommands jobs;
  @Inject private Commands commands;
  @Inject private Completion completion;
  @Inject private Navigation navigation;
  @Inject private NameSearch search;
  @Inject private Colours colours;
  @Inject private Hints hints;
  @Inject private QuickFixes fixes;
  @Inject private FileRenames fileRenames;

  private volatile boolean hasFolders;

  @Override
  public void connect(LanguageClient client) {
    super.connect(client);
    editor.connect(client);
    queue.start();
    disk.start();
  }

  /** Ends all that runs in the background. */
  public void stop() {
    disk.stop();
    proofs.stop();
    jobs.stop();
    queue.shutdown();
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    editor.introduce(params);
    hasFolders = params.getWorkspaceFolders() != null && !params.getWorkspaceFolders().isEmpty();
    if (params.getProcessId() != null) {
      lifetime.endWithProcess(params.getProcessId());
    }
    return super.initialize(params)
        .thenApply(
            result -> new InitializeResult(result.getCapabilities(), new ServerInfo("fsmgen")));
  }

  @Override
  public void initialized(InitializedParams params) {
    queue.whenIdle(checks::step);
  }

  /** The protocol wants null for an answer, where Xtext gives an empty object. */
  @Override
  public CompletableFuture<Object> shutdown() {
    queue.whenIdle(() -> false);
    return super.shutdown().thenApply(done -> null);
  }

  @Override
  public void setTrace(SetTraceParams params) {
    // The server keeps no trace, but editors send this unasked.
  }

  @Override
  protected boolean clientSupportsWorkspaceFolders() {
    return hasFolders;
  }

  @Override
  protected ServerCapabilities createServerCapabilities(InitializeParams params) {
    return Capabilities.offeredTo(editor);
  }

  /** Whatever the editor opens here is a game, even a new document without a file name. */
  @Override
  protected IResourceServiceProvider getResourceServiceProvider(URI file) {
    return language;
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    uris.remember(params.getTextDocument().getUri());
    super.didOpen(params);
  }

  @Override
  public CompletableFuture<WorkspaceEdit> willRenameFiles(RenameFilesParams params) {
    return queue.runRead(cancel -> fileRenames.before(params));
  }

  @Override
  public void didRenameFiles(RenameFilesParams params) {
    queue.post(() -> fileRenames.after(params));
  }

  @Override
  protected Either<List<CompletionItem>, CompletionList> completion(
      CancelIndicator cancel, CompletionParams params) {
    return Either.forRight(read(params.getTextDocument(), file -> completion.at(file, params)));
  }

  @Override
  protected List<Location> definition(CancelIndicator cancel, DefinitionParams params) {
    return read(
        params.getTextDocument(), file -> navigation.definition(file, params.getPosition()));
  }

  @Override
  protected List<Location> references(ReferenceParams params, CancelIndicator cancel) {
    return read(params.getTextDocument(), file -> navigation.references(file, params));
  }

  @Override
  public CompletableFuture<List<DocumentLink>> documentLink(DocumentLinkParams params) {
    return queue.runRead(cancel -> read(params.getTextDocument(), navigation::links));
  }

  @Override
  @SuppressWarnings("deprecation") // The protocol's own type.
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams params) {
    TextDocumentIdentifier file = params.getTextDocument();
    return queue.runRead(cancel -> read(file, it -> Outline.shownIn(editor, it, file.getUri())));
  }

  @Override
  protected List<WorkspaceSymbol> symbol(WorkspaceSymbolParams params, CancelIndicator cancel) {
    return search.find(params.getQuery());
  }

  @Override
  protected SemanticTokens semanticTokensFull(SemanticTokensParams params, CancelIndicator cancel) {
    return read(params.getTextDocument(), colours::of);
  }

  @Override
  public CompletableFuture<List<InlayHint>> inlayHint(InlayHintParams params) {
    return hints.in(getURI(params.getTextDocument()), params.getRange());
  }

  /** The queue goes on while repairs are proved. */
  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The inner future is composed.
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    if (!QuickFixes.areWanted(params)) {
      return CompletableFuture.completedFuture(List.of());
    }
    return queue
        .runRead(
            cancel -> {
              CompletableFuture<?> proved = fixes.whenProved(params);
              return proved.isDone()
                  ? CompletableFuture.completedFuture(codeAction(params, cancel))
                  : proved.thenCompose(done -> super.codeAction(params));
            })
        .thenCompose(Function.identity());
  }

  @Override
  public CompletableFuture<Object> executeCommand(ExecuteCommandParams params) {
    return commands.execute(params);
  }

  @Override
  public void cancelProgress(WorkDoneProgressCancelParams params) {
    jobs.cancel(params.getToken());
  }

  private <T> T read(TextDocumentIdentifier file, Function<GameResource, T> work) {
    return getWorkspaceManager()
        .doRead(getURI(file), (text, resource) -> work.apply((GameResource) resource));
  }
}
