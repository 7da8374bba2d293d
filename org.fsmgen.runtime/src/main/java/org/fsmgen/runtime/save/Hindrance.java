package org.fsmgen.runtime.save;

/**
 * One thing that stands in the way of a step, in the author's names.
 *
 * @param kind as for a change
 * @param test {@code is}, {@code is not}, {@code >=}, {@code <=}, {@code costs}, {@code no road to}
 *     or {@code no reaction to}
 * @param actual for a price, what the player has to spend
 */
public record Hindrance(String kind, String subject, String test, String wanted, String actual) {}
