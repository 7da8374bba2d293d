package org.fsmgen.runtime.model;

/**
 * An offer of {@code item} at a price.
 *
 * @param price an {@link Effect.Gives} or an {@link Effect.Pays}
 */
public record Exchange(Effect.Price price, int item, Position position) {
  public boolean isForMoney() {
    return price instanceof Effect.Pays;
  }

  /** As a step names it: {@code 3 Coins for Lantern}. */
  public String text(Game game) {
    String paid =
        price instanceof Effect.Pays pays
            ? pays.amount() + " " + game.counters().get(pays.counter()).name()
            : game.items().get(((Effect.Gives) price).item()).name();
    return paid + " for " + game.items().get(item).name();
  }
}
