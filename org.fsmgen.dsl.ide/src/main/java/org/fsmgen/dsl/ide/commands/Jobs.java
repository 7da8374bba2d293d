package org.fsmgen.dsl.ide.commands;

import com.google.common.util.concurrent.Uninterruptibles;
import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.fsmgen.dsl.ide.proof.SoundGame;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.ide.workspace.Editor;
import org.fsmgen.dsl.ide.workspace.Refusal;
import org.fsmgen.dsl.ide.workspace.Threads;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.io.TableException;
import org.jspecify.annotations.Nullable;

/** Runs jobs beside the queue, so that editing goes on, each with a bar that can cancel it. */
@Singleton
public class Jobs {
  private static final long MILLIS_BETWEEN_REPORTS = 250;

  private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("command"));
  private final Map<Either<String, Integer>, Limits> byToken = new ConcurrentHashMap<>();

  /** By what they do and to which game, so that a second click starts no second search. */
  private final Map<String, Limits> running = new ConcurrentHashMap<>();

  @Inject private Editor editor;

  public void cancel(Either<String, Integer> token) {
    Optional.ofNullable(byToken.get(token)).ifPresent(Limits::cancel);
  }

  public void stop() {
    running.values().forEach(Limits::cancel);
  }

  CompletableFuture<Outcome> start(
      Job job, SoundGame game, Limits limits, @Nullable Either<String, Integer> token) {
    String title = job.title() + " " + ClientUris.nameOf(game.file());
    String key = job.title() + game.file();
    if (running.putIfAbsent(key, limits) != null) {
      throw new Refusal(title + " is already under way");
    }
    return CompletableFuture.supplyAsync(
            () -> {
              Optional<ProgressBar> bar = ProgressBar.open(editor, token);
              CompletableFuture<Outcome> work =
                  CompletableFuture.supplyAsync(() -> run(job, game, limits), threads);
              bar.ifPresent(it -> follow(it, title, job, limits, work));
              return work.join();
            },
            threads)
        .whenComplete((outcome, crash) -> running.remove(key));
  }

  private void follow(
      ProgressBar bar, String title, Job job, Limits limits, CompletableFuture<?> work) {
    CountDownLatch done = new CountDownLatch(1);
    var unused = work.whenComplete((outcome, crash) -> done.countDown());
    byToken.put(bar.token(), limits);
    bar.begin(title);
    while (!Uninterruptibles.awaitUninterruptibly(
        done, MILLIS_BETWEEN_REPORTS, TimeUnit.MILLISECONDS)) {
      bar.report(limits.isCancelled() ? "stopping" : job.status(limits));
    }
    bar.end();
    byToken.remove(bar.token());
  }

  private static Outcome run(Job job, SoundGame game, Limits limits) {
    try {
      return job.run(game, limits);
    } catch (TableException unusable) {
      return Outcome.failed(unusable.getMessage());
    }
  }
}
