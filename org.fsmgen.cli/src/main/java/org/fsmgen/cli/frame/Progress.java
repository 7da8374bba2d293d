package org.fsmgen.cli.frame;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.fsmgen.jobs.report.Style;

/** A bar on standard error, shown only on a terminal and only once the work has taken a while. */
public final class Progress implements AutoCloseable {
  private static final long QUIET_MILLIS = 700;

  /** Sooner than this, the whole result is usually there. */
  private static final long NEWS_MILLIS = 2000;

  private static final long FRAME_MILLIS = 120;
  private static final int WIDTH = 20;
  private static final int RUNNER = 4;
  private static final String CLEAR = "\r\033[K";

  /**
   * How far the work has come.
   *
   * @param total 0 where the end is not known
   */
  public record Reading(long done, long total, String detail) {
    public static Reading of(String detail) {
      return new Reading(0, 0, detail);
    }
  }

  private final Terminal terminal;
  private final String label;
  private final Supplier<Reading> gauge;
  private final Supplier<List<String>> news;
  private final long began = System.nanoTime();
  private int frames;
  private boolean closed;

  private Progress(
      Terminal terminal, String label, Supplier<Reading> gauge, Supplier<List<String>> news) {
    this.news = news;
    this.terminal = terminal;
    this.label = label;
    this.gauge = gauge;
  }

  /** Shows the bar until it is closed. The gauge is read from another thread. */
  public static Progress show(Terminal terminal, String label, Supplier<Reading> gauge) {
    return show(terminal, label, gauge, List::of);
  }

  /** The same, with lines of news above the bar. Those go into a file or a pipe too. */
  static Progress show(
      Terminal terminal, String label, Supplier<Reading> gauge, Supplier<List<String>> news) {
    Progress progress = new Progress(terminal, label, gauge, news);
    Thread painter = new Thread(progress::paintUntilClosed, "fsmgen-progress");
    painter.setDaemon(true);
    painter.start();
    return progress;
  }

  /** Does the work under a bar. */
  public static <T> T during(
      Terminal terminal, String label, Supplier<Reading> gauge, Supplier<T> work) {
    Progress progress = show(terminal, label, gauge);
    try (progress) {
      return work.get();
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (frames > 0) {
      terminal.err().append(CLEAR).flush();
    }
  }

  private void paintUntilClosed() {
    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(QUIET_MILLIS));
    while (paint()) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(FRAME_MILLIS));
    }
  }

  private synchronized boolean paint() {
    if (!closed && System.nanoTime() - began > TimeUnit.MILLISECONDS.toNanos(NEWS_MILLIS)) {
      news.get().forEach(line -> terminal.err().println((frames > 0 ? CLEAR : "") + line));
    }
    if (!closed && terminal.screens().err()) {
      Reading reading = gauge.get();
      long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - began);
      String line = label + " " + bar(reading) + " " + seconds + " s  " + reading.detail();
      // Wrapping is off meanwhile, so that a narrow window does not fill with bars.
      terminal.err().append(CLEAR + "\033[?7l" + Style.harmless(line) + "\033[?7h").flush();
      frames++;
    }
    return !closed;
  }

  private String bar(Reading reading) {
    int from = 0;
    int length = RUNNER;
    if (reading.total() > 0) {
      length = (int) Math.min(WIDTH, WIDTH * reading.done() / reading.total());
    } else {
      int room = WIDTH - RUNNER;
      from = Math.abs((frames + room) % (2 * room) - room);
    }
    return "░".repeat(from) + "█".repeat(length) + "░".repeat(WIDTH - from - length);
  }
}
