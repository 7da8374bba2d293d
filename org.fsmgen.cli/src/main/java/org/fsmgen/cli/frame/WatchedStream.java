package org.fsmgen.cli.frame;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Remembers why writing failed, which a {@link java.io.PrintWriter} does not. */
final class WatchedStream extends FilterOutputStream {
  private @Nullable IOException failure;

  WatchedStream(OutputStream out) {
    super(out);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      out.write(bytes, offset, length);
    } catch (IOException trouble) {
      failure = trouble;
      throw trouble;
    }
  }

  /** The failure, unless the reader had merely seen enough, as {@code head} does. */
  Optional<IOException> loss() {
    return Optional.ofNullable(failure)
        .filter(trouble -> !String.valueOf(trouble.getMessage()).contains("pipe"));
  }
}
