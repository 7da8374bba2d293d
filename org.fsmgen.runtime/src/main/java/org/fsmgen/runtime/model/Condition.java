package org.fsmgen.runtime.model;

import java.util.List;

/** A question about the world. {@code X is not Y} is a {@link Not} around {@code X is Y}. */
public sealed interface Condition {
  Condition ALWAYS = new And(List.of());
  Condition NEVER = new Or(List.of());

  /** A condition with a subject. */
  sealed interface About extends Condition {
    Who who();
  }

  /** All of its parts hold. */
  record And(List<Condition> parts) implements Condition {
    public And {
      parts = List.copyOf(parts);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** One of its parts holds. */
  record Or(List<Condition> parts) implements Condition {
    public Or {
      parts = List.copyOf(parts);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Its part does not hold. */
  record Not(Condition part) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A use of a {@code condition} or a quest by its name. All uses share one body. */
  record Named(String name, Condition body) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The player or an agent holds the item. */
  record Has(Who who, int item) implements About {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The player knows the fact. */
  record Knows(int fact) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The agent is in the state. The player is in none. */
  record InState(Who who, int state) implements About {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The group, or the agent's group, has the relation. The player has none. */
  record Related(Who who, Relation relation) implements About {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The counter compares so with the value. */
  record Compare(int counter, Comparison comparison, int value) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * The player or an agent is at the place; or, for {@link Place#WITH_PLAYER}, the agent follows.
   */
  record At(Who who, int place) implements About {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The two amounts compare so. A counter before digits is a {@link Compare} instead. */
  record CompareAmounts(Amount left, Comparison comparison, Amount right) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code Hale at player}: an agent is at one place with another, or with the player. */
  record Together(Who who, Who other) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The player has chosen the build. */
  record Chosen(int build) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The quest is at the stage, or at {@link Stage#NONE}. */
  record AtStage(int quest, int stage) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code Quest is failed}. The body is its {@code unless} without its condition. */
  record Failed(int quest, Condition body) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The agent still holds its amounts. Only reasons say this; the language cannot ask it. */
  record HasPurse(int agent) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** What a character has in mind. Only reasons say this; the language cannot ask it. */
  record InMind(int who, Aspect aspect, int number) implements Condition {
    /** What the number is. */
    public enum Aspect {
      /** So many of its {@code wants} are done. */
      DONE,
      /** It holds a draw for the goal with this number from 1; at 0, it holds none. */
      DRAWN,
      /** Its draw refuses the ability with this id. */
      REFUSES
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** An item's flag is set. */
  record FlagSet(int flag) implements Condition {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** An agent's or the player's copy of a trait is set. */
  record TraitSet(Who who, int trait) implements About {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Takes one apart, so that a new kind fails to compile wherever it is missed. */
  interface Visitor<R> {
    R visit(And it);

    R visit(Or it);

    R visit(Not it);

    R visit(Named it);

    R visit(Has it);

    R visit(Knows it);

    R visit(InState it);

    R visit(Related it);

    R visit(Compare it);

    R visit(CompareAmounts it);

    R visit(At it);

    R visit(Together it);

    R visit(Chosen it);

    R visit(AtStage it);

    R visit(Failed it);

    R visit(HasPurse it);

    R visit(InMind it);

    R visit(FlagSet it);

    R visit(TraitSet it);
  }

  <R> R accept(Visitor<R> visitor);
}
