package org.fsmgen.runtime.play;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Amount;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.model.Stage;
import org.fsmgen.runtime.rule.Machine;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.Self;
import org.fsmgen.runtime.rule.Trace;
import org.fsmgen.runtime.rule.compile.Conditions;
import org.fsmgen.runtime.rule.compile.Effects;
import org.fsmgen.runtime.rule.compile.Rules;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Valuation;
import org.fsmgen.runtime.variable.Variables;

/** Everything that can change in a game, at one moment. Steps change it in place. */
public final class World extends Valuation {
  private static final Relation[] RELATIONS = Relation.values();
  private static final Machine WITHOUT_EVENTS = new Machine(List.of(), List.of());

  private final Recounts recounts;

  private World(Variables variables, int[] values) {
    super(variables, values);
    recounts = new Recounts(variables);
    recounts.countAll(this);
  }

  private World(World original) {
    super(original);
    recounts = original.recounts;
  }

  /** The world before the first step, once all that happens by itself has. */
  public static World start(Game game) {
    World world = declared(game);
    Rules rules = new Rules(world.variables());
    new Machine(rules.events(), rules.reviews()).open(world);
    return world;
  }

  /** The world as the game declares it. */
  public static World declared(Game game) {
    Variables variables = new Variables(game);
    return new World(variables, variables.startValues());
  }

  /** The world in which each variable has the value that is given for its id. */
  public static World of(Variables variables, IntUnaryOperator value) {
    return new World(variables, IntStream.range(0, variables.count()).map(value).toArray());
  }

  public World copy() {
    return new World(this);
  }

  /** A tally follows from the rest, so setting one does nothing. */
  @Override
  public void set(int variable, int value) {
    if (!variables().isOf(Sort.TALLY, variable)) {
      long rise = (long) value - get(variable);
      store(variable, value);
      recounts.follow(variable, rise, this);
    }
  }

  void store(int variable, int value) {
    super.set(variable, value);
  }

  public int stateOf(int agent) {
    return get(variables().state(agent));
  }

  public Relation relationOf(int group) {
    return RELATIONS[get(variables().relation(group))];
  }

  /** An agent's id, {@link Player#ID} or {@link Variables#NOWHERE}. */
  public int holderOf(int item) {
    return get(variables().holder(item));
  }

  /**
   * Where an agent, or {@link Player#ID}, is in a game with places. One that follows is where the
   * player is.
   */
  public int whereIs(int who) {
    int place = get(variables().place(who));
    return place == Place.WITH_PLAYER ? whereIs(Player.ID) : place;
  }

  /** The stage of an objective, or {@link Stage#NONE}. */
  public int stageOf(int objective) {
    return variables().game().objectives().get(objective).stages().isEmpty()
        ? Stage.NONE
        : get(variables().stage(objective));
  }

  public boolean knows(int fact) {
    return get(variables().fact(fact)) == 1;
  }

  public int counter(int counter) {
    return get(variables().counter(counter));
  }

  /** Whether the condition holds, with {@code self} as that agent or {@link Player#ID}. */
  public boolean holds(Condition condition, int self) {
    return Machine.holds(new Conditions(variables()).of(condition), self, this);
  }

  /** What the amount comes to, with {@code self} as that agent or {@link Player#ID}. */
  public long valueOf(Amount amount, int self) {
    return Machine.valueOf(new Conditions(variables()).of(amount), self, this);
  }

  /** Runs effects, such as a deed's, whose prices can be paid. No event fires. */
  public Trace run(List<Effect> effects, int self) {
    return WITHOUT_EVENTS.take(
        new Rule(List.of(), Effects.of(effects, variables(), self)), Self.plain(self), 0, this);
  }
}
