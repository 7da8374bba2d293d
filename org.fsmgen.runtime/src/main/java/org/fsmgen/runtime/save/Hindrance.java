package org.fsmgen.runtime.save;

/**
 * One thing that stands in the way of a step, in the author's names.
 *
 * @param kind as for a change; or limit, outcome, move or deed
 * @param test {@code is}, {@code is not}, {@code >=}, {@code <=}, {@code costs}, {@code exceeds},
 *     {@code is one of}, {@code no road to}, {@code no reaction to} or {@code cannot happen}
 * @param actual for a price, what the player has to spend; for a limit, how far above its capacity
 *     the step would leave the load
 */
public record Hindrance(String kind, String subject, String test, String wanted, String actual) {}
