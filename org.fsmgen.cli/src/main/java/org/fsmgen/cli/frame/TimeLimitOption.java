package org.fsmgen.cli.frame;

import java.math.BigDecimal;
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
}
