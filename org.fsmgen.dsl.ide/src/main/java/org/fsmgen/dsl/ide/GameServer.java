package org.fsmgen.dsl.ide;

import com.google.inject.Guice;
import com.google.inject.Injector;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.xtext.util.Modules2;
import org.fsmgen.dsl.GameRuntimeModule;
import org.fsmgen.dsl.GameStandaloneSetup;
import org.fsmgen.dsl.ide.server.GameLanguageServer;
import org.fsmgen.dsl.ide.server.Lifetime;
import org.fsmgen.dsl.ide.workspace.Refusal;
import org.fsmgen.dsl.ide.workspace.Threads;

/** Runs the language server on a pair of streams. */
public final class GameServer {
  private GameServer() {}

  /**
   * Serves one editor until it says to exit, closes the input or dies.
   *
   * @return false if it said to exit without asking for a shutdown first
   */
  public static boolean serve(InputStream in, OutputStream out) {
    Injector injector = new Setup().createInjectorAndDoEMFRegistration();
    GameLanguageServer server = injector.getInstance(GameLanguageServer.class);
    Lifetime lifetime = injector.getInstance(Lifetime.class);
    ExecutorService reader = Executors.newCachedThreadPool(Threads.named("protocol"));
    Launcher<LanguageClient> launcher =
        new Launcher.Builder<LanguageClient>()
            .setLocalService(server)
            .setRemoteInterface(LanguageClient.class)
            .setInput(in)
            .setOutput(out)
            .setExecutorService(reader)
            .setExceptionHandler(Refusal::toError)
            .create();
    server.connect(launcher.getRemoteProxy());
    Future<Void> listening = launcher.startListening();
    reader.execute(() -> lifetime.endAfter(listening));
    try {
      return lifetime.awaitEnd();
    } finally {
      server.stop();
      reader.shutdown();
    }
  }

  private static final class Setup extends GameStandaloneSetup {
    @Override
    public Injector createInjector() {
      return Guice.createInjector(Modules2.mixin(new GameRuntimeModule(), new GameIdeModule()));
    }
  }
}
