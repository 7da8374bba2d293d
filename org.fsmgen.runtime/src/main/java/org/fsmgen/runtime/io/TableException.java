package org.fsmgen.runtime.io;

import java.nio.file.Path;
import org.fsmgen.runtime.model.ExplainedException;

/**
 * There is no table to play a game by. The message is one line that names the cause and the fix.
 */
public final class TableException extends ExplainedException {
  private static final long serialVersionUID = 1L;

  /** What is wrong, each with the code of its diagnostic. */
  public enum Kind {
    MISSING("table-missing"),
    /** Cut off, damaged, from a newer version, or no table at all: never to be overwritten. */
    UNREADABLE("table-unreadable"),
    /** A whole table, but not for the game as it is now. */
    OUTDATED("table-outdated");

    private final String code;

    Kind(String code) {
      this.code = code;
    }

    public String code() {
      return code;
    }
  }

  private final Kind kind;
  private final transient Path file;

  TableException(Kind kind, Path file, String message) {
    super(message);
    this.kind = kind;
    this.file = file;
  }

  public Kind kind() {
    return kind;
  }

  public Path file() {
    return file;
  }
}
