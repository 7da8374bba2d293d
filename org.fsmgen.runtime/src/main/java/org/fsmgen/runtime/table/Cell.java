package org.fsmgen.runtime.table;

import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Relation;

/** What an agent reacts to: an action, in one of its states, with one relation to the player. */
public record Cell(int action, int state, Relation relation) implements Comparable<Cell> {
  @Override
  public int compareTo(Cell other) {
    return compareTo(other.action, other.state, other.relation);
  }

  int compareTo(int otherAction, int otherState, Relation otherRelation) {
    if (action != otherAction) {
      return Integer.compare(action, otherAction);
    }
    if (state != otherState) {
      return Integer.compare(state, otherState);
    }
    return relation.compareTo(otherRelation);
  }

  /** As a rule would pick it out: {@code on ask from Idle when neutral}. */
  public String text(Game game) {
    return "on %s from %s when %s"
        .formatted(
            game.actions().get(action).name(), game.states().get(state).name(), relation.keyword());
  }
}
