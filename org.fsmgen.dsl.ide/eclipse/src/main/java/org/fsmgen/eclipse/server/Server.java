package org.fsmgen.eclipse.server;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.fsmgen.eclipse.Workbench;
import org.jspecify.annotations.Nullable;

/**
 * The language server, as editors see it. All that is sent goes through one thread, in order, so
 * the workbench never waits for the pipe. A server that has ended is started again and told what is
 * open.
 */
public final class Server {
  /** So that a server which keeps failing is not started for ever. */
  private static final int MOST_STARTS = 5;

  private final ExecutorService sender = Executors.newSingleThreadExecutor(Server::daemon);
  private final LanguageClient client;

  // Only the sender's thread touches these.
  private final Map<URI, TextDocumentItem> open = new LinkedHashMap<>();
  private final Set<WorkspaceFolder> folders = new LinkedHashSet<>();
  private int starts;

  private volatile @Nullable Connection connection;
  private volatile boolean stopped;

  public Server(LanguageClient client) {
    this.client = client;
  }

  /**
   * The answer fails if the server is not running, or ends first. Cancelling it tells the server.
   */
  public <T> CompletableFuture<T> send(Function<LanguageServer, CompletableFuture<T>> request) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    sender.execute(
        () -> {
          startIfNeeded();
          running()
              .ifPresentOrElse(
                  to -> to.relay(request, answer),
                  () -> answer.completeExceptionally(Connection.ended()));
        });
    return answer;
  }

  /** For help that is worth nothing if it comes late: empty unless there is an answer in time. */
  public <T> Optional<T> ask(
      Duration patience, Function<TextDocumentService, CompletableFuture<T>> request) {
    CompletableFuture<T> answer = send(server -> request.apply(server.getTextDocumentService()));
    try {
      return Optional.ofNullable(answer.get(patience.toMillis(), TimeUnit.MILLISECONDS));
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    } catch (ExecutionException | TimeoutException unanswered) {
      return Optional.empty();
    } finally {
      answer.cancel(false);
    }
  }

  public void stop() {
    stopped = true;
    running().ifPresent(Connection::end);
  }

  /** From now on, the games in this folder are checked and searched, whether open or not. */
  void include(WorkspaceFolder folder) {
    sender.execute(
        () -> {
          if (folders.add(folder)) {
            running().ifPresent(to -> to.include(folder));
          }
        });
  }

  /** The file is open in an editor, and now has this text. */
  void update(URI file, String text) {
    sender.execute(
        () -> {
          TextDocumentItem before = open.get(file);
          int version = before == null ? 1 : before.getVersion() + 1;
          TextDocumentItem now = new TextDocumentItem(file.toString(), "game", version, text);
          open.put(file, now);
          running().ifPresent(to -> to.update(now));
          startIfNeeded();
        });
  }

  void close(URI file) {
    sender.execute(
        () -> {
          open.remove(file);
          running().ifPresent(to -> to.close(file.toString()));
        });
  }

  private Optional<Connection> running() {
    return Optional.ofNullable(connection).filter(Connection::isAlive);
  }

  private void startIfNeeded() {
    if (stopped || running().isPresent() || ++starts > MOST_STARTS + 1) {
      return;
    }
    if (starts > MOST_STARTS) {
      Workbench.warn(
          "The language server keeps failing, so games are no longer checked. Restart Eclipse to try again. The server's log is "
              + Connection.logFile());
      return;
    }
    try {
      Connection started = Connection.open(client, folders);
      connection = started;
      open.values().forEach(started::update);
    } catch (IOException failure) {
      Workbench.log().warn("The language server could not be started", failure);
      startIfNeeded();
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "fsmgen language client");
    thread.setDaemon(true);
    return thread;
  }
}
