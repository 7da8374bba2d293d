package org.fsmgen.dsl.ide.server;

import java.util.List;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.fsmgen.dsl.ide.workspace.Editor;

/** What the server tells an editor that it can do. */
final class Capabilities {
  private Capabilities() {}

  static ServerCapabilities offeredTo(Editor editor) {
    ServerCapabilities offer = new ServerCapabilities();
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Incremental);
    offer.setTextDocumentSync(sync);
    WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
    folders.setSupported(true);
    folders.setChangeNotifications(true);
    offer.setWorkspace(new WorkspaceServerCapabilities(folders));
    offer.setCompletionProvider(new CompletionOptions(false, List.of(".")));
    offer.setHoverProvider(true);
    offer.setDocumentSymbolProvider(true);
    return offer;
  }
}
