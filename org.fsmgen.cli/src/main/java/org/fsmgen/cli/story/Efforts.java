package org.fsmgen.cli.story;

import java.util.concurrent.atomic.AtomicBoolean;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.cli.frame.TimeLimitOption;
import org.fsmgen.runtime.plan.Effort;

/** The limits of the story commands' searches. */
final class Efforts {
  private Efforts() {}

  /** Starts the clock. Ctrl-C ends the searches as the time limit would. */
  static Effort start(Terminal terminal, TimeLimitOption timeLimit) {
    Effort timed = Effort.ofSeconds(timeLimit.seconds());
    AtomicBoolean interrupted = new AtomicBoolean();
    terminal.onInterrupt(() -> interrupted.set(true));
    return new Effort(timed.worlds(), () -> interrupted.get() || timed.stop().getAsBoolean());
  }
}
