package org.fsmgen.runtime.model;

/** What a character needs for a deed. Its cost is already in each {@link Deed}. */
public record Ability(String name, Orientation orientation, Position position)
    implements Declared {}
