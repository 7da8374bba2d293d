package org.fsmgen.runtime.model;

/** A condition that no play may bring about. */
public record Never(String name, Condition condition, Position position) implements Declared {}
