package org.fsmgen.runtime.analysis;

/**
 * One link in the chain of reasons why an objective is out of reach.
 *
 * @param missing a condition that no play can bring about, such as {@code has Crossbow}
 * @param reason why not, such as {@code trade Smith Gold for Crossbow needs Smith is Idle}
 * @param isRoot whether the chain ends here
 */
public record Obstacle(String missing, String reason, boolean isRoot) {}
