package org.fsmgen.cli.frame;

import picocli.CommandLine.Option;

/** {@code --seed}. */
public final class SeedOption {
  @Option(
      names = "--seed",
      paramLabel = "N",
      converter = Numbers.Whole.class,
      description = "The same seed gives the same result (default: 1).")
  private long seed = 1;

  public long value() {
    return seed;
  }
}
