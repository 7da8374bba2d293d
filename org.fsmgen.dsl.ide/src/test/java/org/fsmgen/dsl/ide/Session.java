package org.fsmgen.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageServer;

/** An editor that speaks the protocol, byte for byte, to a server of its own. */
final class Session implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  static final String ABLE =
      """
      {"window": {"workDoneProgress": true},
       "workspace": {"workspaceFolders": true, "codeLens": {"refreshSupport": true}},
       "textDocument": {"completion": {"completionItem": {"snippetSupport": true}},
                        "documentSymbol": {"hierarchicalDocumentSymbolSupport": true, "symbolKind": {"valueSet": [22, 23, 24, 25]}},
                        "hover": {"contentFormat": ["markdown"]},
                        "publishDiagnostics": {"relatedInformation": true, "tagSupport": {"valueSet": [1]}},
                        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}},
                        "rename": {"prepareSupport": true}}}
      """;

  /** It complains of each message that is under way when a test ends. */
  private static final Logger PROTOCOL_LOG = Logger.getLogger("org.eclipse.lsp4j");

  static {
    PROTOCOL_LOG.setLevel(Level.OFF);
  }

  final Inbox inbox = new Inbox();
  final LanguageServer server;
  final ServerCapabilities offer;
  final CompletableFuture<Boolean> ended;
  final OutputStream toServer;

  private final Path folder;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  /** With the folder as its workspace. */
  static Session in(Path folder) {
    InitializeParams params = params(ABLE);
    params.setWorkspaceFolders(List.of(new WorkspaceFolder(folder.toUri().toString(), "work")));
    return new Session(folder, params);
  }

  static InitializeParams params(String abilities) {
    InitializeParams params = new InitializeParams();
    params.setCapabilities(
        new MessageJsonHandler(Map.of()).getGson().fromJson(abilities, ClientCapabilities.class));
    return params;
  }

  /** Files are named relative to the folder. */
  Session(Path folder, InitializeParams params) {
    this.folder = folder;
    try {
      Pipe up = Pipe.open();
      Pipe down = Pipe.open();
      toServer = Channels.newOutputStream(up.sink());
      InputStream serverIn = Channels.newInputStream(up.source());
      OutputStream serverOut = Channels.newOutputStream(down.sink());
      ended = CompletableFuture.supplyAsync(() -> GameServer.serve(serverIn, serverOut), threads);
      ended.whenComplete((orderly, crash) -> closeQuietly(serverOut));
      Launcher<LanguageServer> launcher =
          LSPLauncher.createClientLauncher(
              inbox, Channels.newInputStream(down.source()), toServer, threads, same -> same);
      launcher.startListening();
      server = launcher.getRemoteProxy();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    offer = answer(server.initialize(params)).getCapabilities();
    server.initialized(new InitializedParams());
  }

  String uri(String name) {
    return folder.resolve(name).normalize().toUri().toString();
  }

  Path save(String name, String text) {
    try {
      Path file = folder.resolve(name);
      Files.createDirectories(file.getParent());
      return Files.writeString(file, text);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Saves the text and opens it. */
  Buffer open(String name, String text) {
    save(name, text);
    return new Buffer(this, uri(name), text);
  }

  /** Waits until the file shows problems with just these codes. */
  List<Diagnostic> awaitCodes(String uri, String... codes) {
    return await(
            () -> inbox.diagnostics.get(uri),
            news -> news != null && codesOf(news.getDiagnostics()).equals(List.of(codes)))
        .getDiagnostics();
  }

  static List<String> codesOf(List<Diagnostic> diagnostics) {
    return diagnostics.stream().map(it -> it.getCode().getLeft()).toList();
  }

  Object execute(String command, Object... arguments) {
    return answer(start(command, arguments));
  }

  CompletableFuture<Object> start(String command, Object... arguments) {
    return server
        .getWorkspaceService()
        .executeCommand(new ExecuteCommandParams(command, List.of(arguments)));
  }

  static <T> T answer(CompletableFuture<T> request) {
    return request.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
  }

  static <T> T await(Supplier<T> look, Predicate<T> isThere) {
    long deadline = System.nanoTime() + PATIENCE.toNanos() / 3;
    T seen = look.get();
    while (!isThere.test(seen)) {
      if (System.nanoTime() > deadline) {
        throw new AssertionError("gave up waiting, and last saw " + seen);
      }
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(10));
      seen = look.get();
    }
    return seen;
  }

  @Override
  public void close() {
    closeQuietly(toServer);
    answer(ended);
    threads.shutdown();
    assertThat(inbox.logged).as("crashes").isEmpty();
  }

  private static void closeQuietly(OutputStream stream) {
    try {
      stream.close();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
