package org.fsmgen.runtime.author.playthrough;

/**
 * Where in a play an objective was won, failed, became late or was lost.
 *
 * @param steps how many had been taken; 0 where it was so from the first
 * @param isExact false where a limit hides whether an earlier step had already done it
 */
public record Milestone(int steps, int objective, Playthrough.Status status, boolean isExact) {}
