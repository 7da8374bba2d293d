package org.fsmgen.runtime.model;

/** A part of an appearance, whose types are numbered from 1 to {@code types}. */
public record BodyPart(String name, int types, Position position) implements Declared {}
