package org.fsmgen.runtime.analysis.limit;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.LongAdder;

/**
 * The time and memory that searches may take. Any thread may cancel them or watch their progress.
 * Limits made from these share their clock, their cancelling and their count of worlds.
 */
public final class Limits {
  /** A search's tables are copied as they grow, and the game itself needs room too. */
  private static final int HEAP_SHARES = 4;

  private final long began;
  private final long nanos;
  private final long bytes;
  private final AtomicBoolean cancelled;
  private final LongAdder worlds;

  private Limits(long began, long nanos, long bytes, AtomicBoolean cancelled, LongAdder worlds) {
    this.began = began;
    this.nanos = nanos;
    this.bytes = bytes;
    this.cancelled = cancelled;
    this.worlds = worlds;
  }

  /** No time limit, and as much memory as the heap can spare. */
  public static Limits none() {
    return ofSeconds(Double.POSITIVE_INFINITY);
  }

  /** That many seconds from now, and as much memory as the heap can spare. */
  public static Limits ofSeconds(double seconds) {
    return new Limits(
        System.nanoTime(),
        (long) (seconds * 1e9),
        heapShare(),
        new AtomicBoolean(),
        new LongAdder());
  }

  /** These limits with so many bytes for each search, or as many as the heap can spare. */
  public Limits withBytes(long most) {
    return new Limits(began, nanos, Math.min(heapShare(), most), cancelled, worlds);
  }

  /** These limits, ending no later than so many seconds from now. */
  public Limits within(double seconds) {
    long end = System.nanoTime() - began + (long) (seconds * 1e9);
    // Whole seconds, since a message may quote the limit.
    long rounded = TimeUnit.SECONDS.toNanos(TimeUnit.NANOSECONDS.toSeconds(end) + 1);
    return new Limits(began, Math.min(nanos, rounded), bytes, cancelled, worlds);
  }

  /** So many seconds from now and the same memory, even if these limits are over. */
  public Limits renewed(double seconds) {
    return ofSeconds(seconds).withBytes(bytes);
  }

  /** The bytes that each search may take while all threads of the current pool run one. */
  public static long threadShare() {
    ForkJoinPool pool = ForkJoinTask.getPool();
    int threads = pool == null ? ForkJoinPool.getCommonPoolParallelism() : pool.getParallelism();
    return heapShare() / (threads + 1);
  }

  private static long heapShare() {
    return Runtime.getRuntime().maxMemory() / HEAP_SHARES;
  }

  public long bytes() {
    return bytes;
  }

  public void cancel() {
    cancelled.set(true);
  }

  public boolean isCancelled() {
    return cancelled.get();
  }

  /** Whether time is up or the work was cancelled. */
  public boolean isOver() {
    return cancelled.get() || System.nanoTime() - began >= nanos;
  }

  /** How many worlds have been searched so far. */
  public long worlds() {
    return worlds.sum();
  }

  public void countWorlds(int more) {
    worlds.add(more);
  }

  /** Stops a search that is out of time or cancelled. */
  public void check() {
    if (cancelled.get()) {
      throw new LimitException(LimitException.Kind.CANCELLED, "the search was stopped");
    }
    if (isOver()) {
      String seconds = BigDecimal.valueOf(nanos, 9).stripTrailingZeros().toPlainString();
      throw new LimitException(
          LimitException.Kind.TIME, "the time limit of " + seconds + " s was reached");
    }
  }

  public boolean allows(long usedBytes) {
    // The second bound keeps every array of a search within Java's largest.
    return usedBytes <= Math.min(bytes, 4L << 30);
  }

  /** Also stops a search whose {@code count} {@code things} take too many bytes. */
  public void check(long usedBytes, int count, String things) {
    check();
    if (!allows(usedBytes)) {
      throw new LimitException(
          LimitException.Kind.MEMORY,
          String.format(Locale.ROOT, "memory ran out after %,d %s", count, things));
    }
  }
}
