package org.fsmgen.runtime.model;

/**
 * The victory, named {@link #VICTORY}, or a quest.
 *
 * @param unless {@link Condition#NEVER} where it is left out
 * @param tolerating {@link Condition#NEVER} where it is left out
 * @param allowsSoftlocks whether an {@code allow softlocks} covers it
 */
public record Objective(
    String name,
    Condition condition,
    Condition unless,
    Condition tolerating,
    boolean allowsSoftlocks,
    Position position)
    implements Declared {
  public static final String VICTORY = "victory";
}
