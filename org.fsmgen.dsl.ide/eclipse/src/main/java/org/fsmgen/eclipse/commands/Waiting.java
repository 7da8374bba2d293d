package org.fsmgen.eclipse.commands;

import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.ui.PlatformUI;
import org.fsmgen.eclipse.GamePlugin;
import org.fsmgen.eclipse.Workbench;

/**
 * Waits for the server's answer to something that the user asked for, and says why if none comes.
 */
final class Waiting {
  private static final long MILLISECONDS_BETWEEN_LOOKS = 100;

  private Waiting() {}

  /** Holds the user's keys back meanwhile, so that the answer still fits the text. */
  static <T> Optional<T> busily(Function<LanguageServer, CompletableFuture<T>> request) {
    AtomicReference<T> answer = new AtomicReference<>();
    try {
      PlatformUI.getWorkbench()
          .getProgressService()
          .busyCursorWhile(
              monitor -> until(GamePlugin.server().send(request), monitor).ifPresent(answer::set));
    } catch (InterruptedException cancelled) {
      return Optional.empty();
    } catch (InvocationTargetException unexpected) {
      throw new IllegalStateException(unexpected);
    }
    return Optional.ofNullable(answer.get());
  }

  static <T> Optional<T> until(CompletableFuture<T> answer, IProgressMonitor monitor) {
    while (!monitor.isCanceled()) {
      try {
        return Optional.ofNullable(answer.get(MILLISECONDS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS));
      } catch (TimeoutException notYet) {
        // Time to look at the monitor again.
      } catch (ExecutionException refused) {
        Workbench.warn(
            String.valueOf(Objects.requireNonNullElse(refused.getCause(), refused).getMessage()));
        return Optional.empty();
      } catch (InterruptedException interrupted) {
        Thread.currentThread().interrupt();
        break;
      }
    }
    answer.cancel(false);
    return Optional.empty();
  }
}
