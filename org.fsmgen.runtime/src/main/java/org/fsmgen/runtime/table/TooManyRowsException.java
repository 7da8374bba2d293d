package org.fsmgen.runtime.table;

import java.util.Locale;
import org.fsmgen.runtime.model.Position;

/** The game has more than {@link Rows#LIMIT} rows. */
public final class TooManyRowsException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Position position;

  TooManyRowsException(Position position) {
    super(String.format(Locale.ROOT, "the game has more than %,d rows", Rows.LIMIT));
    this.position = position;
  }

  /** The agent whose rows pass the limit. */
  public Position position() {
    return position;
  }
}
