package org.fsmgen.runtime.model;

/** What a {@code says} names. Its text is empty where none is given. */
public record Line(String name, String text, Position position) implements Declared {}
