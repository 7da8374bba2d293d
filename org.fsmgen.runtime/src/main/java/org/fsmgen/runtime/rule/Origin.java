package org.fsmgen.runtime.rule;

import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Exchange;
import org.fsmgen.runtime.model.Limit;
import org.fsmgen.runtime.model.Road;
import org.fsmgen.runtime.table.Row;

/** Where a part of a rule comes from. The machine only hands it on, for messages. */
public sealed interface Origin {
  /** What the language asks or does without the author's saying so. */
  enum Implied implements Origin {
    A_BUILD_IS_CHOSEN,
    NO_BUILD_IS_CHOSEN,
    THE_AGENT_IS_HERE,
    THE_AGENT_HAS_THE_GOODS,
    THE_AGENT_IS_IN_NO_FINAL_STATE,
    THE_STEP_ITSELF
  }

  /**
   * One conjunct of the {@code requires} of an action, agent or group, or of a {@code may}'s {@code
   * if}.
   */
  record Requires(Declared owner, Condition condition) implements Origin {}

  /** One conjunct of a deed's {@code if}. */
  record OfDeed(Deed deed, Condition condition) implements Origin {}

  /** An effect that the author wrote. */
  sealed interface OfEffect extends Origin {
    Effect effect();
  }

  /** An effect after a {@code then}. */
  record Written(Effect effect) implements OfEffect {}

  /** The price of an exchange, as it is asked before the step. */
  record Asked(Exchange exchange) implements Origin {}

  /** One side of an exchange, as it changes hands. */
  record Traded(Effect effect) implements OfEffect {}

  /** A {@code limit}, which every step heeds. */
  record OfLimit(Limit limit) implements Origin {}

  /** A character whose choices are not known, and why, as a clause. */
  record OfCharacter(int who, String trouble) implements Origin {}

  /** Something that is not in this game's text, in words that can stand in a sentence. */
  record Quoted(String words) implements Origin {}

  /** An outcome of a step on an agent. */
  record OfRow(Row row) implements Origin {}

  /** An outcome of going somewhere. */
  record OfRoad(Road road) implements Origin {}
}
