package org.fsmgen.runtime.io.compiled;

import java.io.IOException;

/** The text is no compiled game that this version can read. The message names the cause. */
public final class CompiledGameException extends IOException {
  private static final long serialVersionUID = 1L;

  CompiledGameException(String message, Throwable cause) {
    super(message, cause);
  }
}
