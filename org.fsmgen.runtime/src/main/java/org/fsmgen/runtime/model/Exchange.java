package org.fsmgen.runtime.model;

/**
 * An offer of {@code item} at a price.
 *
 * @param price an {@link Effect.Gives} or an {@link Effect.Pays}
 */
public record Exchange(Effect.Price price, int item, Position position) {}
