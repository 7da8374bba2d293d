package org.fsmgen.dsl.ide.server;

import com.google.common.util.concurrent.Uninterruptibles;
import com.google.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.eclipse.xtext.ide.server.ILanguageServerShutdownAndExitHandler;

/** Knows when the editor is done with the server, or gone. */
@Singleton
public class Lifetime implements ILanguageServerShutdownAndExitHandler {
  private final CompletableFuture<Boolean> end = new CompletableFuture<>();
  private volatile boolean shutDown;

  @Override
  public void shutdown() {
    shutDown = true;
  }

  @Override
  public void exit() {
    end.complete(shutDown);
  }

  /** Blocks until the editor's messages stop. */
  public void endAfter(Future<?> listening) {
    try {
      Uninterruptibles.getUninterruptibly(listening);
      end.complete(true);
    } catch (ExecutionException broken) {
      end.complete(false);
    }
  }

  /** An editor outside the server's container names a process that is not to be seen from here. */
  @SuppressWarnings("FutureReturnValueIgnored") // Completing a future cannot fail.
  void endWithProcess(long id) {
    ProcessHandle.of(id).ifPresent(editor -> editor.onExit().thenRun(() -> end.complete(true)));
  }

  /** Blocks, then says whether the end was orderly. */
  public boolean awaitEnd() {
    return end.join();
  }
}
