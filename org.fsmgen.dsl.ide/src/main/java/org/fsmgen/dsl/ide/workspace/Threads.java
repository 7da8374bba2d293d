package org.fsmgen.dsl.ide.workspace;

import java.util.concurrent.ThreadFactory;

/** The server's threads, none of which keeps the process alive. */
public final class Threads {
  /** Room for the parsers and checks at the deepest nesting that the language allows. */
  private static final long STACK_BYTES = 64L << 20;

  private Threads() {}

  public static ThreadFactory named(String job) {
    return work -> {
      Thread thread = new Thread(null, work, "fsmgen-" + job, STACK_BYTES);
      thread.setDaemon(true);
      return thread;
    };
  }
}
