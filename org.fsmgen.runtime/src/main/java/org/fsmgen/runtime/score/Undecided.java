package org.fsmgen.runtime.score;

/** Something that a limit kept from being found out. */
public record Undecided(Demand.Kind kind, String subject, String reason) {}
