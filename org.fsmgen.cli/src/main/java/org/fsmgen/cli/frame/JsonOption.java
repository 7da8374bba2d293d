package org.fsmgen.cli.frame;

import picocli.CommandLine.Option;

/** {@code --json}. The subcommand prints its document with {@link Terminal#json}. */
public final class JsonOption {
  @Option(names = "--json", description = "Print one JSON document instead of text.")
  private boolean on;

  public boolean isOn() {
    return on;
  }
}
