package org.fsmgen.runtime.play;

import java.util.Comparator;
import org.fsmgen.runtime.model.Game;

/**
 * An action on an agent.
 *
 * @param exchange the exchange that it names, or {@link #NO_EXCHANGE}
 */
public record Step(int action, int agent, int exchange) implements Label, Comparable<Step> {
  public static final int NO_EXCHANGE = -1;

  private static final Comparator<Step> ORDER =
      Comparator.comparingInt(Step::agent)
          .thenComparingInt(Step::action)
          .thenComparingInt(Step::exchange);

  /** As a person types it: {@code attack Merchant}, {@code buy Chandler 3 Coins for Lantern}. */
  @Override
  public String text(Game game) {
    String text = game.actions().get(action).name() + " " + game.agents().get(agent).name();
    return exchange == NO_EXCHANGE ? text : text + " " + game.exchanges().get(exchange).text(game);
  }

  @Override
  public int compareTo(Step other) {
    return ORDER.compare(this, other);
  }
}
