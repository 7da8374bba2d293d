package org.fsmgen.dsl.ide.server;

import java.util.List;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CodeLensOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DocumentLinkOptions;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.FileOperationFilter;
import org.eclipse.lsp4j.FileOperationOptions;
import org.eclipse.lsp4j.FileOperationPattern;
import org.eclipse.lsp4j.FileOperationsServerCapabilities;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.fsmgen.dsl.ide.commands.Commands;
import org.fsmgen.dsl.ide.names.Colours;
import org.fsmgen.dsl.ide.workspace.Editor;
import org.fsmgen.dsl.ide.workspace.FileRenames;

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
    offer.getWorkspace().setFileOperations(fileOperations(editor));
    offer.setCompletionProvider(new CompletionOptions(false, List.of(".", "\"", "/")));
    offer.setHoverProvider(true);
    offer.setDefinitionProvider(true);
    offer.setReferencesProvider(true);
    offer.setDocumentHighlightProvider(true);
    offer.setRenameProvider(
        editor.preparesRenames() ? Either.forRight(new RenameOptions(true)) : Either.forLeft(true));
    offer.setDocumentSymbolProvider(true);
    offer.setWorkspaceSymbolProvider(true);
    offer.setFoldingRangeProvider(true);
    offer.setSemanticTokensProvider(
        new SemanticTokensWithRegistrationOptions(Colours.legend(), true));
    offer.setDocumentLinkProvider(new DocumentLinkOptions(false));
    offer.setCodeActionProvider(
        editor.takesCodeActions()
            ? Either.forRight(new CodeActionOptions(List.of(CodeActionKind.QuickFix)))
            : Either.forLeft(true));
    offer.setCodeLensProvider(new CodeLensOptions(false));
    offer.setInlayHintProvider(true);
    offer.setDocumentFormattingProvider(true);
    offer.setDocumentRangeFormattingProvider(true);
    ExecuteCommandOptions commands = new ExecuteCommandOptions(Commands.ALL);
    commands.setWorkDoneProgress(true);
    offer.setExecuteCommandProvider(commands);
    return offer;
  }

  /** Never both, or what the author declines to move beforehand would be moved afterwards. */
  private static FileOperationsServerCapabilities fileOperations(Editor editor) {
    FileOperationsServerCapabilities operations = new FileOperationsServerCapabilities();
    FileOperationOptions files =
        new FileOperationOptions(
            List.of(
                new FileOperationFilter(
                    new FileOperationPattern(FileRenames.OF_INTEREST), "file")));
    if (editor.renamesFiles()) {
      operations.setWillRename(files);
    } else {
      operations.setDidRename(files);
    }
    return operations;
  }
}
