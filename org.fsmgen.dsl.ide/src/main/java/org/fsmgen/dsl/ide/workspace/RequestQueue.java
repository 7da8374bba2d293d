package org.fsmgen.dsl.ide.workspace;

import com.google.common.util.concurrent.Uninterruptibles;
import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.xtext.ide.server.concurrent.IRequestManager;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.xbase.lib.Functions.Function0;
import org.eclipse.xtext.xbase.lib.Functions.Function1;
import org.eclipse.xtext.xbase.lib.Functions.Function2;

/**
 * The one thread that touches syntax trees, which link lazily and so change even when read.
 *
 * <p>Edits and requests run in the order in which they came, so each sees the text that the editor
 * meant. Checks run only while none is waiting, and so a burst of keys is checked once.
 */
@Singleton
public class RequestQueue implements IRequestManager {
  private final BlockingQueue<Runnable> waiting = new LinkedBlockingQueue<>();
  private final Thread worker = Threads.named("requests").newThread(this::work);
  private BooleanSupplier chore = () -> false;
  private volatile boolean stopped;

  @Inject private Editor editor;

  public void start() {
    worker.start();
  }

  /** Sets what to do in idle moments: a short step, which says whether more may follow. */
  public void whenIdle(BooleanSupplier step) {
    post(() -> chore = step);
  }

  /** Hands work to the queue's thread from any other. */
  public void post(Runnable work) {
    waiting.add(work);
  }

  @Override
  public <V> CompletableFuture<V> runRead(Function1<? super CancelIndicator, ? extends V> read) {
    CompletableFuture<V> answer = new CompletableFuture<>();
    post(
        () -> {
          if (!answer.isCancelled()) {
            complete(answer, () -> read.apply((CancelIndicator) answer::isCancelled));
          }
        });
    return answer;
  }

  @Override
  public <U, V> CompletableFuture<V> runWrite(
      Function0<? extends U> write,
      Function2<? super CancelIndicator, ? super U, ? extends V> build) {
    CompletableFuture<V> answer = new CompletableFuture<>();
    post(() -> complete(answer, () -> build.apply(CancelIndicator.NullImpl, write.apply())));
    return answer;
  }

  @Override
  public void shutdown() {
    stopped = true;
    post(() -> {});
  }

  private <V> void complete(CompletableFuture<V> answer, Supplier<? extends V> work) {
    try {
      answer.complete(work.get());
    } catch (RuntimeException | Error failure) {
      if (answer.completeExceptionally(failure) && !(failure instanceof Refusal)) {
        editor.log(failure);
      }
    }
  }

  private void work() {
    while (!stopped) {
      try {
        if (!waiting.isEmpty() || !chore.getAsBoolean()) {
          Uninterruptibles.takeUninterruptibly(waiting).run();
        }
      } catch (RuntimeException | Error crash) {
        editor.log(crash);
      }
    }
  }
}
