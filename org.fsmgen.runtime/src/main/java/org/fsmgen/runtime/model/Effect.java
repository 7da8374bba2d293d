package org.fsmgen.runtime.model;

/** A change to the world. */
public sealed interface Effect {
  /** An effect that makes the whole step impossible when the player cannot afford it. */
  sealed interface Price extends Effect {}

  /** The item moves to the player from wherever it is. */
  record Gains(int item) implements Effect {}

  /** The item goes nowhere, if the player has it. */
  record Loses(int item) implements Effect {}

  /** The player hands the item to the agent acted on. */
  record Gives(int item) implements Price {}

  /** The amount comes off the counter, which must not fall below its minimum. */
  record Pays(int amount, int counter) implements Price {}

  /** The player learns the fact. */
  record Learns(int fact) implements Effect {}

  /** The player forgets the fact. */
  record Forgets(int fact) implements Effect {}

  /** The agent moves to the state. */
  record BecomesState(Who who, int state) implements Effect {}

  /** The group, or the agent's whole group, takes the relation. */
  record BecomesRelated(Who who, Relation relation) implements Effect {}

  /** {@code =}, clamped. */
  record SetCounter(int counter, int value) implements Effect {}

  /** {@code +=}, or {@code -=} with the sign turned; clamped. */
  record AddToCounter(int counter, long amount) implements Effect {}

  /** Sets or clears an item's flag. */
  record SetFlag(int flag, boolean value) implements Effect {}

  /** Sets or clears an agent's or the player's copy of a trait. */
  record SetTrait(Who who, int trait, boolean value) implements Effect {}
}
