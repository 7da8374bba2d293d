package org.fsmgen.cli.frame;

import picocli.CommandLine.Option;

/** {@code --time-limit}. */
public final class TimeLimitOption {
  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      converter = Numbers.Seconds.class,
      description = "Give up searching after this long (default: 300).")
  private double seconds = 300;

  public double seconds() {
    return seconds;
  }
}
