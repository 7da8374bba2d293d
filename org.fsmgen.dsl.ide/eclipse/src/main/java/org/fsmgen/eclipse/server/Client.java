package org.fsmgen.eclipse.server;

import java.net.URI;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.fsmgen.eclipse.Workbench;
import org.fsmgen.eclipse.assist.Margins;
import org.fsmgen.eclipse.problems.Problems;

/** What the server can tell Eclipse. */
public final class Client implements LanguageClient {
  private final Problems problems;
  private final Progress progress;

  public Client(Problems problems, Progress progress) {
    this.problems = problems;
    this.progress = progress;
  }

  @Override
  public void publishDiagnostics(PublishDiagnosticsParams news) {
    problems.show(URI.create(news.getUri()), news.getDiagnostics());
  }

  @Override
  public void notifyProgress(ProgressParams news) {
    progress.show(news);
  }

  @Override
  public CompletableFuture<Void> refreshCodeLenses() {
    Workbench.later(Margins::refresh);
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public CompletableFuture<Void> refreshInlayHints() {
    return refreshCodeLenses();
  }

  @Override
  public void showMessage(MessageParams message) {
    // The pop-up's title already names the sender.
    String text = message.getMessage().replaceFirst("^fsmgen: ", "");
    if (isTrouble(message)) {
      Workbench.warn(text);
    } else {
      Workbench.tell(text);
    }
  }

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams message) {
    showMessage(message);
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void logMessage(MessageParams message) {
    if (isTrouble(message)) {
      Workbench.log().warn(message.getMessage());
    }
  }

  @Override
  public void telemetryEvent(Object event) {
    // Nothing is collected.
  }

  private static boolean isTrouble(MessageParams message) {
    return message.getType() == MessageType.Error || message.getType() == MessageType.Warning;
  }
}
