package org.fsmgen.dsl.ide.workspace;

import com.google.inject.Singleton;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.RenameCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** The editor at the other end, and what it has said that it can do. */
@Singleton
public class Editor {
  private volatile @Nullable LanguageClient client;
  private volatile ClientCapabilities abilities = new ClientCapabilities();

  public void connect(LanguageClient client) {
    this.client = client;
  }

  public void introduce(InitializeParams params) {
    abilities = Objects.requireNonNullElse(params.getCapabilities(), abilities);
  }

  public LanguageClient client() {
    return Objects.requireNonNull(client, "no editor is connected");
  }

  public boolean takesSnippets() {
    return text()
        .map(TextDocumentClientCapabilities::getCompletion)
        .map(CompletionCapabilities::getCompletionItem)
        .map(CompletionItemCapabilities::getSnippetSupport)
        .orElse(false);
  }

  public boolean preparesRenames() {
    return text()
        .map(TextDocumentClientCapabilities::getRename)
        .map(RenameCapabilities::getPrepareSupport)
        .orElse(false);
  }

  public boolean readsMarkdown() {
    return text()
        .map(TextDocumentClientCapabilities::getHover)
        .map(HoverCapabilities::getContentFormat)
        .map(formats -> formats.contains(MarkupKind.MARKDOWN))
        .orElse(true);
  }

  public boolean showsProgress() {
    return Optional.ofNullable(abilities.getWindow())
        .map(WindowClientCapabilities::getWorkDoneProgress)
        .orElse(false);
  }

  /** Has the editor ask again for lenses and hints, which can change without an edit. */
  @SuppressWarnings("FutureReturnValueIgnored") // The answers are empty.
  public void refreshMargins() {
    Optional<WorkspaceClientCapabilities> workspace = Optional.ofNullable(abilities.getWorkspace());
    if (workspace.map(it -> it.getCodeLens()).map(it -> it.getRefreshSupport()).orElse(false)) {
      client().refreshCodeLenses();
    }
    if (workspace.map(it -> it.getInlayHint()).map(it -> it.getRefreshSupport()).orElse(false)) {
      client().refreshInlayHints();
    }
  }

  public void show(MessageType type, String message) {
    client().showMessage(new MessageParams(type, message));
  }

  public void log(Throwable crash) {
    client().logMessage(new MessageParams(MessageType.Error, Refusal.describe(crash)));
  }

  private Optional<TextDocumentClientCapabilities> text() {
    return Optional.ofNullable(abilities.getTextDocument());
  }
}
