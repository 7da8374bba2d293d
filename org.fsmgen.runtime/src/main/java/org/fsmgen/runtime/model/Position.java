package org.fsmgen.runtime.model;

/**
 * Where something was written. Lines and columns count from 1, columns in UTF-16 units, and the end
 * is the first place after the text.
 */
public record Position(String file, int line, int column, int endLine, int endColumn) {
  /** For a game that was not read from source. */
  public static final Position NOWHERE = new Position("", 0, 0, 0, 0);
}
