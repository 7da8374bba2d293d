package org.fsmgen.runtime.rule.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import org.fsmgen.runtime.model.Amount;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Who;
import org.fsmgen.runtime.rule.Guard;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.rule.Instruction.Slot;
import org.fsmgen.runtime.rule.Instruction.Wheel;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.variable.Variables;

/** Says what each effect means, as instructions. */
public final class Effects implements Effect.Visitor<List<Instruction>> {
  private final Conditions conditions;
  private final Variables variables;
  private final Origin origin;
  private final Slot slot;

  private Effects(Conditions conditions, Origin origin, Slot slot) {
    this.conditions = conditions;
    this.variables = conditions.variables();
    this.origin = origin;
    this.slot = slot;
  }

  /** For effects that stand after a {@code then}, with {@code self} left open. */
  public static List<Instruction> of(List<Effect> effects, Variables variables) {
    return of(effects, new Conditions(variables), Origin.Written::new);
  }

  /** The same for an agent, or {@link Player#ID}, as {@code self}. */
  public static List<Instruction> of(List<Effect> effects, Variables variables, int self) {
    Who who = self == Player.ID ? Who.PLAYER : Who.agent(self);
    return of(effects, new Conditions(variables, who), Origin.Written::new);
  }

  static List<Instruction> of(
      List<? extends Effect> effects, Conditions conditions, Function<Effect, Origin> origin) {
    List<Instruction> program = new ArrayList<>(effects.size());
    effects.forEach(
        effect -> program.addAll(of(effect, conditions, origin.apply(effect), Slot.EFFECT)));
    return program;
  }

  /** If its amount has to be worked out, that comes first, and into this slot. */
  static List<Instruction> of(Effect effect, Conditions conditions, Origin origin, Slot slot) {
    return effect.accept(new Effects(conditions, origin, slot));
  }

  @Override
  public List<Instruction> visit(Effect.Receives it) {
    int holder = variables.holder(it.item());
    Who who = conditions.meant(it.who());
    return who.equals(Who.SELF)
        ? List.of(new Instruction.Assign(holder, Instruction.Open.SELF, origin))
        : set(holder, who.id());
  }

  @Override
  public List<Instruction> visit(Effect.Gains it) {
    return set(variables.holder(it.item()), Player.ID);
  }

  @Override
  public List<Instruction> visit(Effect.Loses it) {
    int holder = variables.holder(it.item());
    return List.of(
        new Instruction.If(Guard.is(holder, Player.ID), set(holder, Variables.NOWHERE), List.of()));
  }

  @Override
  public List<Instruction> visit(Effect.Gives it) {
    int holder = variables.holder(it.item());
    return List.of(
        new Instruction.Require(Guard.is(holder, Player.ID), origin),
        new Instruction.Assign(holder, Instruction.Open.SELF, origin));
  }

  @Override
  public List<Instruction> visit(Effect.Pays it) {
    int variable = variables.counter(it.counter());
    Counter purse = counter(it.counter());
    if (it.amount().literal().isPresent()) {
      int price = (int) it.amount().literal().getAsLong();
      return List.of(
          new Instruction.Require(new Guard.Affords(variable, price, purse.min()), origin),
          add(it.counter(), -price));
    }
    return List.of(
        reckon(it.amount(), 0, Integer.MAX_VALUE),
        new Instruction.Afford(variable, slot, purse.min(), origin),
        new Instruction.Count(
            List.of(new Wheel(variable, purse.min(), purse.max(), false)), slot, -1, origin));
  }

  @Override
  public List<Instruction> visit(Effect.Learns it) {
    return set(variables.fact(it.fact()), 1);
  }

  @Override
  public List<Instruction> visit(Effect.Forgets it) {
    return set(variables.fact(it.fact()), 0);
  }

  @Override
  public List<Instruction> visit(Effect.BecomesState it) {
    return isThePlayer(it.who())
        ? List.of()
        : set(variables.state(conditions.meant(it.who())), it.state());
  }

  @Override
  public List<Instruction> visit(Effect.BecomesRelated it) {
    return isThePlayer(it.who())
        ? List.of()
        : set(variables.relation(conditions.meant(it.who())), it.relation().ordinal());
  }

  @Override
  public List<Instruction> visit(Effect.SetCounter it) {
    int variable = variables.counter(it.counter());
    Counter counter = counter(it.counter());
    OptionalLong value = it.amount().literal();
    return value.isPresent()
        ? set(variable, counter.clamp(value.getAsLong()))
        : List.of(
            reckon(it.amount(), counter.min(), counter.max()),
            new Instruction.Put(variable, slot, origin));
  }

  /** Taking away the least integer adds one more than the greatest, so that takes two sums. */
  @Override
  public List<Instruction> visit(Effect.AddToCounter it) {
    Counter counter = counter(it.counter());
    OptionalLong amount = it.amount().literal();
    if (amount.isEmpty() || counter.wraps()) {
      // Clamping makes all larger amounts alike, which spares a proof their cases.
      long most = counter.wraps() ? 1L << Integer.SIZE : counter.size() - 1;
      return List.of(
          reckon(it.amount(), -most, most),
          new Instruction.Count(wheels(it.counter()), slot, 1, origin));
    }
    return amount.getAsLong() > Integer.MAX_VALUE
        ? List.of(add(it.counter(), Integer.MAX_VALUE), add(it.counter(), 1))
        : List.of(add(it.counter(), (int) amount.getAsLong()));
  }

  @Override
  public List<Instruction> visit(Effect.Enters it) {
    return isThePlayer(it.who()) && it.place() == Place.WITH_PLAYER
        ? List.of()
        : set(conditions.placeOf(it.who()), it.place());
  }

  @Override
  public List<Instruction> visit(Effect.BecomesStage it) {
    return set(variables.stage(it.quest()), it.stage());
  }

  @Override
  public List<Instruction> visit(Effect.Says it) {
    return List.of(new Instruction.Say(it.line()));
  }

  @Override
  public List<Instruction> visit(Effect.SetFlag it) {
    return set(variables.flag(it.flag()), it.value() ? 1 : 0);
  }

  @Override
  public List<Instruction> visit(Effect.SetTrait it) {
    return set(
        variables.trait(conditions.meant(it.who()).agentId(Variables.SELF), it.trait()),
        it.value() ? 1 : 0);
  }

  /** As the {@code self} of a deed, the player has no state or relation, and follows nobody. */
  private boolean isThePlayer(Who who) {
    return conditions.meant(who).equals(Who.PLAYER);
  }

  private Instruction reckon(Amount amount, long min, long max) {
    return new Instruction.Reckon(slot, conditions.of(amount), min, max, origin);
  }

  private List<Wheel> wheels(int first) {
    List<Wheel> wheels = new ArrayList<>();
    for (OptionalInt id = OptionalInt.of(first); id.isPresent(); ) {
      Counter counter = counter(id.getAsInt());
      wheels.add(
          new Wheel(
              variables.counter(id.getAsInt()), counter.min(), counter.max(), counter.wraps()));
      id = counter.into();
    }
    return wheels;
  }

  private List<Instruction> set(int variable, int value) {
    return List.of(Instruction.assign(variable, value, origin));
  }

  private Instruction add(int id, int amount) {
    return new Instruction.Add(
        variables.counter(id), amount, counter(id).min(), counter(id).max(), origin);
  }

  private Counter counter(int id) {
    return variables.game().counters().get(id);
  }
}
