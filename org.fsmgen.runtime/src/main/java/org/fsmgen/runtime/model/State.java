package org.fsmgen.runtime.model;

/** A state that an agent can be in. */
public record State(String name, boolean isFinal, Position position) implements Declared {}
