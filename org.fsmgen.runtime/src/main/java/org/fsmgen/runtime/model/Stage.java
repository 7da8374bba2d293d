package org.fsmgen.runtime.model;

/** How far a quest has come. Its text, for a journal, may be empty. */
public record Stage(String name, String text, Position position) implements Declared {
  /** Where every quest starts. */
  public static final int NONE = -1;
}
