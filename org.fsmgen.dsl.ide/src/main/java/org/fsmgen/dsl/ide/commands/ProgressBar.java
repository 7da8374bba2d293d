package org.fsmgen.dsl.ide.commands;

import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.WorkDoneProgressBegin;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.WorkDoneProgressNotification;
import org.eclipse.lsp4j.WorkDoneProgressReport;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;
import org.fsmgen.dsl.ide.workspace.Editor;
import org.jspecify.annotations.Nullable;

/** Shows in the editor how a job is getting on. */
final class ProgressBar {
  private static final long SECONDS_FOR_A_TOKEN = 5;

  private final LanguageClient client;
  private final Either<String, Integer> token;

  private ProgressBar(LanguageClient client, Either<String, Integer> token) {
    this.client = client;
    this.token = token;
  }

  /** On the token that came with the request, or on a new one. Empty if the editor has no bars. */
  static Optional<ProgressBar> open(Editor editor, @Nullable Either<String, Integer> given) {
    LanguageClient client = editor.client();
    if (given != null || !editor.showsProgress()) {
      return Optional.ofNullable(given).map(token -> new ProgressBar(client, token));
    }
    Either<String, Integer> token = Either.forLeft(UUID.randomUUID().toString());
    return client
        .createProgress(new WorkDoneProgressCreateParams(token))
        .orTimeout(SECONDS_FOR_A_TOKEN, TimeUnit.SECONDS)
        .handle(
            (created, refused) ->
                Optional.of(new ProgressBar(client, token)).filter(bar -> refused == null))
        .join();
  }

  Either<String, Integer> token() {
    return token;
  }

  void begin(String title) {
    WorkDoneProgressBegin begin = new WorkDoneProgressBegin();
    begin.setTitle(title);
    begin.setCancellable(true);
    send(begin);
  }

  void report(String status) {
    WorkDoneProgressReport report = new WorkDoneProgressReport();
    report.setMessage(status);
    report.setCancellable(true);
    send(report);
  }

  void end() {
    send(new WorkDoneProgressEnd());
  }

  private void send(WorkDoneProgressNotification news) {
    client.notifyProgress(new ProgressParams(token, Either.forLeft(news)));
  }
}
