package org.fsmgen.runtime.model;

/** A thing that is in one place at a time. Its flags and deeds are in the {@link Story}. */
public record Item(String name, Position position) implements Declared {}
