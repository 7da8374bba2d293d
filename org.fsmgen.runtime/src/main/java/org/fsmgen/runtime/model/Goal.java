package org.fsmgen.runtime.model;

/** One {@code wants} of a character. */
public record Goal(Condition condition, Position position) {}
