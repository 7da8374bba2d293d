package org.fsmgen.runtime.model;

import java.util.List;

/** A question about the world. {@code X is not Y} is a {@link Not} around {@code X is Y}. */
public sealed interface Condition {
  Condition ALWAYS = new And(List.of());
  Condition NEVER = new Or(List.of());

  /** All of its parts hold. */
  record And(List<Condition> parts) implements Condition {
    public And {
      parts = List.copyOf(parts);
    }
  }

  /** One of its parts holds. */
  record Or(List<Condition> parts) implements Condition {
    public Or {
      parts = List.copyOf(parts);
    }
  }

  /** Its part does not hold. */
  record Not(Condition part) implements Condition {}

  /** A use of a {@code condition} or a quest by its name. All uses share one body. */
  record Named(String name, Condition body) implements Condition {}

  /** The player or an agent holds the item. */
  record Has(Who who, int item) implements Condition {}

  /** The player knows the fact. */
  record Knows(int fact) implements Condition {}

  /** The agent is in the state. The player is in none. */
  record InState(Who who, int state) implements Condition {}

  /** The group, or the agent's group, has the relation. The player has none. */
  record Related(Who who, Relation relation) implements Condition {}

  /** The counter compares so with the value. */
  record Compare(int counter, Comparison comparison, int value) implements Condition {}

  /** An item's flag is set. */
  record FlagSet(int flag) implements Condition {}

  /** An agent's or the player's copy of a trait is set. */
  record TraitSet(Who who, int trait) implements Condition {}
}
