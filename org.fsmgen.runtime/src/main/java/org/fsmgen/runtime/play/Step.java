package org.fsmgen.runtime.play;

import java.util.Comparator;
import org.fsmgen.runtime.model.Game;

/**
 * What the player does: an action on an agent, going to a place, or choosing a build. What a step
 * does not name is {@link #NONE}.
 *
 * @param outcome which of several outcomes it has, from 1
 */
public record Step(int action, int agent, int exchange, int outcome, int place, int build)
    implements Label, Comparable<Step> {
  public static final int NONE = -1;
  public static final String GO = "go";
  public static final String CHOOSE = "choose";

  private static final Comparator<Step> ORDER =
      Comparator.comparingInt(Step::build)
          .thenComparingInt(Step::place)
          .thenComparingInt(Step::agent)
          .thenComparingInt(Step::action)
          .thenComparingInt(Step::exchange)
          .thenComparingInt(Step::outcome);

  public Step(int action, int agent, int exchange) {
    this(action, agent, exchange, NONE, NONE, NONE);
  }

  public static Step going(int place) {
    return new Step(NONE, NONE, NONE, NONE, place, NONE);
  }

  public static Step choosing(int build) {
    return new Step(NONE, NONE, NONE, NONE, NONE, build);
  }

  /** A label for a move that a search has made up. No reported play holds one. */
  public static Step madeUp(int number) {
    return choosing(Integer.MAX_VALUE - number);
  }

  public boolean isOnAgent() {
    return agent != NONE;
  }

  public Step withOutcome(int number) {
    return number == outcome ? this : new Step(action, agent, exchange, number, place, build);
  }

  /** The step as the player takes it, before the dice fall. */
  public Step unrolled() {
    return withOutcome(NONE);
  }

  /**
   * As a person types it: {@code go Town}, {@code buy Chandler 3 Coins for Lantern}, {@code
   * persuade Guard (2)}.
   */
  @Override
  public String text(Game game) {
    if (build >= game.builds().size()) {
      return "a step of another version";
    } else if (!isOnAgent()) {
      return place != NONE
          ? GO + " " + game.places().get(place).name()
          : CHOOSE + " " + game.builds().get(build).name();
    }
    return game.actions().get(action).name()
        + " "
        + game.agents().get(agent).name()
        + (exchange == NONE ? "" : " " + game.exchanges().get(exchange).text(game))
        + (outcome == NONE ? "" : " (" + outcome + ")");
  }

  @Override
  public int compareTo(Step other) {
    return ORDER.compare(this, other);
  }
}
