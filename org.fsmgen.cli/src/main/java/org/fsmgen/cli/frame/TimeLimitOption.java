package org.fsmgen.cli.frame;

import java.math.BigDecimal;
import org.fsmgen.runtime.author.analysis.limit.LimitException;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import picocli.CommandLine.Option;

/** {@code --time-limit}. */
public final class TimeLimitOption {
  private static final int USUAL_SECONDS = 60;

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      converter = Numbers.Seconds.class,
      description = "Give up a search after this long (default: ${DEFAULT-VALUE}).")
  private BigDecimal seconds;

  public TimeLimitOption() {
    this(USUAL_SECONDS);
  }

  public TimeLimitOption(int defaultSeconds) {
    this.seconds = BigDecimal.valueOf(defaultSeconds);
  }

  public double seconds() {
    return seconds.doubleValue();
  }

  /**
   * Starts the clock. From now on Ctrl-C ends the searches, and the command reports what it has.
   */
  public Limits start(Terminal terminal) {
    Limits limits = Limits.ofSeconds(seconds());
    terminal.onInterrupt(limits::cancel);
    return limits;
  }

  /** What to try when a search has met a limit of time or memory. */
  public static String remedy(LimitException.Kind limit) {
    return switch (limit) {
      case MEMORY -> "allow more memory with -Xmx in JAVA_OPTS";
      case SIZE, CHARACTER -> "simplify the game";
      case MISPLACED -> "give it the game's name";
      default -> "raise --time-limit";
    };
  }
}
