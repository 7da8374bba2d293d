package org.fsmgen.runtime.model;

import java.util.List;
import java.util.OptionalInt;

/**
 * An offer of an item or an amount at a price.
 *
 * @param isOpen whether every agent that holds the item offers it; otherwise only those that list
 *     it do
 */
public record Exchange(Effect.Price price, Effect.Goods goods, boolean isOpen, Position position) {
  public boolean isForMoney() {
    return price instanceof Effect.Pays;
  }

  /** The item that the agent must hold. An amount never runs out. */
  public OptionalInt item() {
    return goods instanceof Effect.Gains gains ? OptionalInt.of(gains.item()) : OptionalInt.empty();
  }

  public List<Effect> deal() {
    return List.of(price, goods);
  }

  /** As a step names it: {@code 3 Coins for Lantern}. */
  public String text(Game game) {
    String got =
        goods instanceof Effect.AddToCounter sum
            ? sum.text(game)
            : game.items().get(item().orElseThrow()).name();
    return price.asked(game, name -> name) + " for " + got;
  }
}
