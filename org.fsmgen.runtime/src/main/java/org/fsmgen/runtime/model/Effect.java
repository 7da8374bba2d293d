package org.fsmgen.runtime.model;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;

/** A change to the world. */
public sealed interface Effect {
  /** An effect that makes the whole step impossible when the player cannot afford it. */
  sealed interface Price extends Effect {
    @Override
    default Optional<Price> asPrice() {
      return Optional.of(this);
    }

    /** As an exchange names it: {@code 3 Coins} or {@code Lantern}. */
    default String asked(Game game, UnaryOperator<String> spelling) {
      return this instanceof Pays pays
          ? new Wording(game).inGoods(pays.amount())
              + " "
              + spelling.apply(game.counters().get(pays.counter()).name())
          : spelling.apply(game.items().get(((Gives) this).item()).name());
    }
  }

  /** What an exchange can offer. */
  sealed interface Goods extends Effect {}

  /** An effect that works an amount into a counter. */
  sealed interface OnCounter extends Effect {
    int counter();

    Amount amount();
  }

  /** An effect on a flag or a trait. */
  sealed interface OnFlag extends Effect {
    @Override
    default boolean isOnFlag() {
      return true;
    }
  }

  /** The item moves to the player from wherever it is. */
  record Gains(int item) implements Goods {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code Corvin gains Tongue}: the item moves to an agent from wherever it is. */
  record Receives(Who who, int item) implements Effect {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The item goes nowhere, if the player has it. */
  record Loses(int item) implements Effect {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The player hands the item to the agent acted on. */
  record Gives(int item) implements Price {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The amount comes off the counter, which must not fall below its minimum. Below 0 it is 0. */
  record Pays(Amount amount, int counter) implements Price, OnCounter {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The player learns the fact. */
  record Learns(int fact) implements Effect {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The player forgets the fact. */
  record Forgets(int fact) implements Effect {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The agent moves to the state. */
  record BecomesState(Who who, int state) implements Effect {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The group, or the agent's whole group, takes the relation. */
  record BecomesRelated(Who who, Relation relation) implements Effect {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code =}, clamped. */
  record SetCounter(int counter, Amount amount) implements OnCounter {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code +=}, or {@code -=} with the amount {@link Amount#negated}. It clamps or wraps. */
  record AddToCounter(int counter, Amount amount) implements Goods, OnCounter {
    /** As an amount that is held or offered: {@code 30 Gold}. */
    public String text(Game game) {
      return new Wording(game).inGoods(amount) + " " + game.counters().get(counter).name();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * The player or an agent comes to the place; or, for {@link Place#WITH_PLAYER}, the agent
   * follows.
   */
  record Enters(Who who, int place) implements Effect {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The quest moves to the stage. */
  record BecomesStage(int quest, int stage) implements Effect {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The line is reported with the step. It changes nothing. */
  record Says(int line) implements Effect {
    @Override
    public boolean changesTheWorld() {
      return false;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Sets or clears an item's flag. */
  record SetFlag(int flag, boolean value) implements OnFlag {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Sets or clears an agent's or the player's copy of a trait. */
  record SetTrait(Who who, int trait, boolean value) implements OnFlag {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Takes one apart, so that a new kind fails to compile wherever it is missed. */
  interface Visitor<R> {
    R visit(Gains it);

    R visit(Receives it);

    R visit(Loses it);

    R visit(Gives it);

    R visit(Pays it);

    R visit(Learns it);

    R visit(Forgets it);

    R visit(BecomesState it);

    R visit(BecomesRelated it);

    R visit(SetCounter it);

    R visit(AddToCounter it);

    R visit(Enters it);

    R visit(BecomesStage it);

    R visit(Says it);

    R visit(SetFlag it);

    R visit(SetTrait it);
  }

  <R> R accept(Visitor<R> visitor);

  default boolean changesTheWorld() {
    return true;
  }

  default boolean isOnFlag() {
    return false;
  }

  default Optional<Price> asPrice() {
    return Optional.empty();
  }

  /** The counter that it works an amount into, if it does. */
  default OptionalInt counterChanged() {
    return this instanceof OnCounter it ? OptionalInt.of(it.counter()) : OptionalInt.empty();
  }

  /** The state that it moves an agent to, if it does. */
  default OptionalInt stateReached() {
    return this instanceof BecomesState it ? OptionalInt.of(it.state()) : OptionalInt.empty();
  }

  /** Those that it works out. */
  default List<Amount> amounts() {
    return this instanceof OnCounter it ? List.of(it.amount()) : List.of();
  }
}
