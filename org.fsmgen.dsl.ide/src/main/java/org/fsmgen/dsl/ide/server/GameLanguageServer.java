package org.fsmgen.dsl.ide.server;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import org.eclipse.emf.common.util.URI;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.xtext.ide.server.LanguageServerImpl;
import org.eclipse.xtext.resource.IResourceServiceProvider;
import org.fsmgen.dsl.ide.problems.Checks;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.ide.workspace.DiskWatch;
import org.fsmgen.dsl.ide.workspace.Editor;
import org.fsmgen.dsl.ide.workspace.RequestQueue;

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
}
