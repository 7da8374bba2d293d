package org.fsmgen.runtime.model;

/**
 * One goal of a character.
 *
 * @param isStanding whether it is a {@code keeps}, which is open whenever it does not hold. A
 *     {@code wants} is done for good
 */
public record Goal(Condition condition, boolean isStanding, Position position) {
  public String keyword() {
    return isStanding ? "keeps" : "wants";
  }

  public String text(Game game) {
    return keyword() + " " + new Wording(game).of(condition);
  }
}
