package org.fsmgen.runtime.model;

/** A yes-or-no property of one item. */
public record Flag(String name, int item, boolean startsSet, Position position)
    implements Declared {}
