package org.fsmgen.runtime.rule.compile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Action;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Build;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Exchange;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Group;
import org.fsmgen.runtime.model.Limit;
import org.fsmgen.runtime.model.May;
import org.fsmgen.runtime.model.Mend;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Road;
import org.fsmgen.runtime.model.Whenever;
import org.fsmgen.runtime.model.Who;
import org.fsmgen.runtime.model.Yield;
import org.fsmgen.runtime.rule.Guard;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.rule.Instruction.Require;
import org.fsmgen.runtime.rule.Instruction.Slot;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.rule.Origin.Implied;
import org.fsmgen.runtime.rule.Outcome;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.Self;
import org.fsmgen.runtime.table.Cell;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.variable.Variables;

/** Says what each thing that can happen means, as a rule. One thread at a time may use it. */
public final class Rules {
  /** The routines of an agent. */
  private enum Routine {
    REQUIRES,
    PURSE,
    FACTS
  }

  private final Variables variables;
  private final Game game;
  private final Conditions conditions;
  private final IdentityHashMap<List<Row>, List<Outcome>> controllers = new IdentityHashMap<>(2);
  private final IdentityHashMap<Row, Outcome> rows = new IdentityHashMap<>(2);
  private final IdentityHashMap<Object, Guard> guards = new IdentityHashMap<>(2);
  private final List<Instruction> limits = new ArrayList<>();
  private final IdentityHashMap<List<Effect>, List<Instruction>> endings = new IdentityHashMap<>(2);

  /** Then no plan may go on past the death of its doer. Elsewhere its deeds need not ask. */
  private final boolean deedsCanKill;

  public Rules(Variables variables) {
    this.variables = variables;
    this.game = variables.game();
    this.conditions = new Conditions(variables);
    this.deedsCanKill =
        game.story().deeds().stream()
            .flatMap(deed -> deed.effects().stream())
            .flatMapToInt(effect -> effect.stateReached().stream())
            .anyMatch(state -> game.states().get(state).isFinal());
    for (Limit limit : game.limits()) {
      limits.add(new Instruction.Heed(conditions.of(limit.excess()), new Origin.OfLimit(limit)));
    }
  }

  /** An action on an agent, with one exchange if it yields those. */
  public Rule act(int id, Optional<Exchange> exchange) {
    Action action = game.actions().get(id);
    List<Instruction> guard = new ArrayList<>(begun());
    if (!game.places().isEmpty()) {
      guard.add(
          new Require(
              new Guard.Beside(variables.place(Player.ID), variables.ownPlace()),
              Implied.THE_AGENT_IS_HERE));
    }
    guard.addAll(requires(action, action.requires()));
    guard.add(own(Routine.REQUIRES));

    List<Instruction> body = new ArrayList<>(exchange.map(this::terms).orElse(List.of()));
    body.add(
        new Instruction.Assign(
            variables.ownState(), Instruction.Open.PICK, Implied.THE_STEP_ITSELF));
    List<Instruction> gains = onSuccess(action, exchange);
    if (action.success().isEmpty()) {
      body.addAll(gains);
    } else {
      Guard success =
          new Guard.Any(
              action.success().stream()
                  .map(state -> Guard.is(variables.ownState(), state))
                  .toList());
      body.add(new Instruction.If(success, gains, List.of(new Instruction.Miss())));
    }
    return new Rule(
        guard,
        body,
        Optional.of(new Rule.Choice(id, List.of(variables.ownState(), variables.ownRelation()))));
  }

  /** Going to a place, by the first road from here whose {@code if} holds. */
  public Rule go(int place) {
    int here = variables.place(Player.ID);
    return new Rule(
        begun(),
        List.of(Instruction.assign(here, place, Implied.THE_STEP_ITSELF)),
        Optional.of(new Rule.Choice(place, List.of(here))));
  }

  public Rule choose(int build) {
    List<Instruction> body = new ArrayList<>();
    body.add(Instruction.assign(variables.build(), build, Implied.THE_STEP_ITSELF));
    body.addAll(written(game.builds().get(build).effects()));
    return new Rule(
        List.of(new Require(Guard.is(variables.build(), Build.NONE), Implied.NO_BUILD_IS_CHOSEN)),
        body);
  }

  /** A move of the world. Its agent is written into the rule, which so has no {@code self}. */
  public Rule may(int id) {
    May may = game.mays().get(id);
    Conditions own = conditionsOf(may.self());
    List<Instruction> guard = new ArrayList<>(begun());
    if (may.self() != Player.ID) {
      guard.add(
          new Require(
              conditions.isInNoFinalState(may.self()), Implied.THE_AGENT_IS_IN_NO_FINAL_STATE));
    }
    conjuncts(may.condition())
        .forEach(part -> guard.add(new Require(own.of(part), new Origin.Requires(may, part))));
    return new Rule(guard, heeding(Effects.of(may.effects(), own, Origin.Written::new)));
  }

  /** Those of an agent have it written in, too. */
  public List<Rule> events() {
    return game.whenevers().stream().map(this::event).toList();
  }

  /** What is done once a goal holds, for every goal. */
  public List<Rule> reviews() {
    return Goals.reviews(variables).stream().map(Goals.Review::rule).toList();
  }

  public List<Rule> mends(List<Mend> mends) {
    return mends.stream().map(it -> when(it.condition(), it.effects())).toList();
  }

  /** A deed of an agent, who is its {@code self}. Whether it is that one's turn is not asked. */
  public Rule deed(int id) {
    return deed(game.story().deeds().get(id), conditions);
  }

  public Rule deedOfThePlayer(int id) {
    return deed(game.story().deeds().get(id), new Conditions(variables, Who.PLAYER));
  }

  /** That deed as a step. */
  public Rule perform(int id) {
    Rule deed = deedOfThePlayer(id);
    return new Rule(Stream.concat(begun().stream(), deed.guard().stream()).toList(), deed.body());
  }

  private Rule deed(Deed deed, Conditions own) {
    List<Instruction> guard = new ArrayList<>();
    if (deed.target().kind() == Deed.Target.Kind.AGENT && !game.places().isEmpty()) {
      Condition there = new Condition.Together(Who.SELF, Who.agent(deed.target().id()));
      guard.add(new Require(own.of(there), Implied.THE_AGENT_IS_HERE));
    }
    if (deedsCanKill && !own.meant(Who.SELF).equals(Who.PLAYER)) {
      guard.add(
          new Require(
              own.isInNoFinalState(Variables.SELF), Implied.THE_AGENT_IS_IN_NO_FINAL_STATE));
    }
    conjuncts(deed.condition())
        .forEach(part -> guard.add(new Require(own.of(part), new Origin.OfDeed(deed, part))));
    return new Rule(guard, heeding(Effects.of(deed.effects(), own, Origin.Written::new)));
  }

  /** An agent, with its rows as outcomes. */
  public Self agent(int id, List<Row> controller) {
    Agent agent = game.agents().get(id);
    Group group = game.groups().get(agent.group());
    List<Instruction> requires = new ArrayList<>(requires(agent, agent.requires()));
    requires.addAll(requires(group, group.requires()));
    List<Instruction> facts = implied(agent.knows().stream().map(Effect.Learns::new).toList());
    return new Self(
        id,
        List.of(requires, purse(id), facts),
        controllers.computeIfAbsent(
            controller,
            key -> key.stream().map(row -> rows.computeIfAbsent(row, this::outcome)).toList()));
  }

  /** The player, with the roads as outcomes. */
  public Self player() {
    return new Self(
        Player.ID,
        List.of(),
        game.roads().stream()
            .sorted(Comparator.comparingInt(Road::to).thenComparingInt(Road::from))
            .map(
                road ->
                    new Outcome(
                        List.of(road.to(), road.from()),
                        guard(road.condition()),
                        Optional.empty(),
                        OptionalInt.empty(),
                        false,
                        ending(road.effects()),
                        new Origin.OfRoad(road)))
            .toList());
  }

  private Outcome outcome(Row row) {
    Cell cell = row.cell();
    return new Outcome(
        List.of(cell.action(), cell.state(), cell.relation().ordinal()),
        guard(row.guard()),
        row.decider().chance().map(conditions::of),
        row.decider().outcome(),
        row.choices().isEmpty(),
        ending(row.effects()),
        new Origin.OfRow(row));
  }

  /** An exchange must be possible before the step, whether or not the action then succeeds. */
  private List<Instruction> terms(Exchange exchange) {
    List<Instruction> terms = new ArrayList<>();
    exchange
        .item()
        .ifPresent(
            item ->
                terms.add(
                    new Require(
                        new Guard.IsSelf(variables.holder(item)),
                        Implied.THE_AGENT_HAS_THE_GOODS)));
    deal(exchange, effect -> new Origin.Asked(exchange))
        .filter(
            it ->
                it instanceof Require
                    || it instanceof Instruction.Afford
                    || it instanceof Instruction.Reckon)
        .forEach(terms::add);
    return terms;
  }

  private Stream<Instruction> deal(Exchange exchange, Function<Effect, Origin> origin) {
    return Stream.of(
            Effects.of(exchange.price(), conditions, origin.apply(exchange.price()), Slot.PRICE),
            Effects.of(exchange.goods(), conditions, origin.apply(exchange.goods()), Slot.GOODS))
        .flatMap(List::stream);
  }

  private List<Instruction> onSuccess(Action action, Optional<Exchange> exchange) {
    List<Instruction> gains = new ArrayList<>();
    if (action.yields().contains(Yield.ITEMS)) {
      gains.addAll(List.of(new Instruction.Release(Player.ID), own(Routine.PURSE)));
    }
    if (action.yields().contains(Yield.FACTS)) {
      gains.add(own(Routine.FACTS));
    }
    exchange.stream()
        .flatMap(it -> deal(it, Origin.Traded::new))
        .filter(it -> !(it instanceof Instruction.Reckon))
        .forEach(gains::add);
    gains.addAll(written(action.effects()));
    return gains;
  }

  /** Only the first time is there anything to take. */
  private List<Instruction> purse(int agent) {
    List<Instruction> taking = new ArrayList<>(implied(game.agents().get(agent).purse()));
    if (taking.isEmpty()) {
      return List.of();
    }
    taking.add(Instruction.assign(variables.purse(agent), 0, Implied.THE_STEP_ITSELF));
    return List.of(new Instruction.If(Guard.is(variables.purse(agent), 1), taking, List.of()));
  }

  private List<Instruction> begun() {
    return game.builds().isEmpty()
        ? List.of()
        : List.of(new Require(conditions.hasBegun(), Implied.A_BUILD_IS_CHOSEN));
  }

  private List<Instruction> requires(Declared owner, Condition condition) {
    return conjuncts(condition)
        .<Instruction>map(part -> new Require(guard(part), new Origin.Requires(owner, part)))
        .toList();
  }

  private static Stream<Condition> conjuncts(Condition condition) {
    return condition instanceof Condition.And and ? and.parts().stream() : Stream.of(condition);
  }

  private Rule event(Whenever event) {
    Conditions own = conditionsOf(event.self());
    Guard guard = own.of(event.condition());
    if (event.isRoutine()) {
      Guard follows = Guard.is(variables.place(event.self()), Place.WITH_PLAYER);
      guard =
          new Guard.All(
              List.of(guard, conditions.isInNoFinalState(event.self()), new Guard.Not(follows)));
    }
    return new Rule(
        List.of(new Require(guard, Implied.THE_STEP_ITSELF)),
        Effects.of(event.effects(), own, Origin.Written::new));
  }

  private Conditions conditionsOf(int self) {
    return self == Player.ID ? conditions : new Conditions(variables, Who.agent(self));
  }

  private Rule when(Condition condition, List<Effect> effects) {
    return new Rule(
        List.of(new Require(conditions.of(condition), Implied.THE_STEP_ITSELF)), written(effects));
  }

  private Guard guard(Condition condition) {
    return guards.computeIfAbsent(condition, key -> conditions.of(condition));
  }

  private List<Instruction> written(List<Effect> effects) {
    return Effects.of(effects, conditions, Origin.Written::new);
  }

  /** The last effects of a step. */
  private List<Instruction> ending(List<Effect> effects) {
    return endings.computeIfAbsent(effects, key -> heeding(written(key)));
  }

  private List<Instruction> heeding(List<Instruction> program) {
    return limits.isEmpty() ? program : Stream.concat(program.stream(), limits.stream()).toList();
  }

  private List<Instruction> implied(List<? extends Effect> effects) {
    return Effects.of(effects, conditions, effect -> Implied.THE_STEP_ITSELF);
  }

  private static Instruction own(Routine routine) {
    return new Instruction.Own(routine.ordinal());
  }
}
