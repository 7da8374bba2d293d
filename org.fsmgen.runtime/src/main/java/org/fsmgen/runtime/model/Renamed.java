package org.fsmgen.runtime.model;

import java.util.Optional;

/**
 * A name that stored files may still have. A stage or a flag is spelt with its owner's present
 * name.
 *
 * @param to the present name, however many renames lie between
 */
public record Renamed(Kind kind, String from, String to) {
  /** What tables, histories and saves name. */
  public enum Kind {
    AGENT,
    GROUP,
    ITEM,
    FACT,
    COUNTER,
    STATE,
    ACTION,
    PLACE,
    BUILD,
    QUEST,
    STAGE,
    CONDITION,
    ABILITY,
    PART,
    NUMBER,
    OUTCOME,
    FLAG,
    TRAIT;

    /** The kind whose name stands before a dot in the names of this one. */
    public Optional<Kind> owner() {
      return Optional.ofNullable(this == STAGE ? QUEST : this == FLAG ? ITEM : null);
    }
  }
}
