package org.fsmgen.runtime.model;

/** A flag that every agent and the player has a copy of. */
public record Trait(String name, Position position) implements Declared {}
