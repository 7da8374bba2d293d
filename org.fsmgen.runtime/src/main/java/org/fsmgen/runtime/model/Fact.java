package org.fsmgen.runtime.model;

/** Something that the player can learn. */
public record Fact(String name, Position position) implements Declared {}
