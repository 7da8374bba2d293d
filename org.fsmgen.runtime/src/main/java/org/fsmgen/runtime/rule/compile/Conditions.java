package org.fsmgen.runtime.rule.compile;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Amount;
import org.fsmgen.runtime.model.Build;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Linear;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.State;
import org.fsmgen.runtime.model.Tallies;
import org.fsmgen.runtime.model.Who;
import org.fsmgen.runtime.rule.Guard;
import org.fsmgen.runtime.rule.Quantity;
import org.fsmgen.runtime.variable.Variables;

/** Says what each condition means, as a guard. One thread at a time may use it. */
public final class Conditions implements Condition.Visitor<Guard> {
  private final Variables variables;
  private final Who self;
  private final IdentityHashMap<Condition, Guard> bodies = new IdentityHashMap<>(2);

  /** With {@code self} left open. */
  public Conditions(Variables variables) {
    this(variables, Who.SELF);
  }

  /** For what belongs to one agent, who then stands for {@code self}. */
  Conditions(Variables variables, Who self) {
    this.variables = variables;
    this.self = self;
  }

  public Guard of(Condition condition) {
    return condition.accept(this);
  }

  public Quantity of(Amount amount) {
    Linear sum = Linear.of(amount);
    Optional<Quantity> tallied =
        variables
            .game()
            .tallies()
            .of(sum)
            .map(
                use -> {
                  List<Quantity.Term> terms = new ArrayList<>();
                  OptionalInt tally = OptionalInt.of(variables.tally(use.tally()));
                  terms.add(new Quantity.Term(use.sign(), tally, Guard.constant(true)));
                  terms.addAll(terms(sum.only(Tallies::isOwn)));
                  return new Quantity(
                      sum.constant() - use.sign() * use.offset(), terms, Optional.empty());
                });
    return new Quantity(sum.constant(), terms(sum), tallied);
  }

  Variables variables() {
    return variables;
  }

  public Guard hasBegun() {
    return variables.game().builds().isEmpty()
        ? Guard.constant(true)
        : new Guard.Not(Guard.is(variables.build(), Build.NONE));
  }

  public Guard isInNoFinalState(int agent) {
    List<State> states = variables.game().states();

    return new Guard.All(
        IntStream.range(0, agent == Player.ID ? 0 : states.size())
            .filter(state -> states.get(state).isFinal())
            .<Guard>mapToObj(state -> new Guard.Not(Guard.is(stateOf(agent), state)))
            .toList());
  }

  private int stateOf(int agent) {
    return agent == Variables.SELF ? variables.ownState() : variables.state(agent);
  }

  Who meant(Who who) {
    return who.equals(Who.SELF) ? self : who;
  }

  /** Where the player or an agent is. */
  int placeOf(Who who) {
    return variables.place(meant(who).agentId(Variables.SELF));
  }

  @Override
  public Guard visit(Condition.And it) {
    return new Guard.All(each(it.parts()));
  }

  @Override
  public Guard visit(Condition.Or it) {
    return new Guard.Any(each(it.parts()));
  }

  @Override
  public Guard visit(Condition.Not it) {
    return new Guard.Not(of(it.part()));
  }

  @Override
  public Guard visit(Condition.Named it) {
    return shared(it.body());
  }

  @Override
  public Guard visit(Condition.Failed it) {
    return shared(it.body());
  }

  @Override
  public Guard visit(Condition.Has it) {
    int holder = variables.holder(it.item());
    Who who = meant(it.who());
    return who.equals(Who.SELF) ? new Guard.IsSelf(holder) : Guard.is(holder, who.id());
  }

  @Override
  public Guard visit(Condition.Knows it) {
    return Guard.is(variables.fact(it.fact()), 1);
  }

  @Override
  public Guard visit(Condition.InState it) {
    return meant(it.who()).equals(Who.PLAYER)
        ? Guard.constant(false)
        : Guard.is(variables.state(meant(it.who())), it.state());
  }

  @Override
  public Guard visit(Condition.Related it) {
    return meant(it.who()).equals(Who.PLAYER)
        ? Guard.constant(false)
        : Guard.is(variables.relation(meant(it.who())), it.relation().ordinal());
  }

  @Override
  public Guard visit(Condition.Compare it) {
    int counter = variables.counter(it.counter());
    return switch (it.comparison()) {
      case LESS -> within(counter, Integer.MIN_VALUE, it.value() - 1L);
      case AT_MOST -> within(counter, Integer.MIN_VALUE, it.value());
      case EQUAL -> Guard.is(counter, it.value());
      case UNEQUAL -> new Guard.Not(Guard.is(counter, it.value()));
      case AT_LEAST -> within(counter, it.value(), Integer.MAX_VALUE);
      case GREATER -> within(counter, it.value() + 1L, Integer.MAX_VALUE);
    };
  }

  @Override
  public Guard visit(Condition.CompareAmounts it) {
    Quantity more = of(it.left().minus(it.right()));
    return switch (it.comparison()) {
      case LESS -> new Guard.Weighs(more, Long.MIN_VALUE, -1);
      case AT_MOST -> new Guard.Weighs(more, Long.MIN_VALUE, 0);
      case EQUAL -> new Guard.Weighs(more, 0, 0);
      case UNEQUAL -> new Guard.Not(new Guard.Weighs(more, 0, 0));
      case AT_LEAST -> new Guard.Weighs(more, 0, Long.MAX_VALUE);
      case GREATER -> new Guard.Weighs(more, 1, Long.MAX_VALUE);
    };
  }

  /** Both stand at one place, or else one follows the player to where the other is. */
  @Override
  public Guard visit(Condition.Together it) {
    int player = variables.place(Player.ID);
    int one = placeOf(it.who());
    int other = placeOf(it.other());
    if (other == player || one == player) {
      return new Guard.Beside(player, other == player ? one : other);
    }
    return new Guard.Any(
        List.of(
            new Guard.All(
                List.of(
                    new Guard.Not(Guard.is(other, Place.WITH_PLAYER)),
                    new Guard.Beside(one, other))),
            new Guard.All(
                List.of(
                    new Guard.Any(
                        List.of(
                            Guard.is(one, Place.WITH_PLAYER), Guard.is(other, Place.WITH_PLAYER))),
                    new Guard.Beside(player, one),
                    new Guard.Beside(player, other)))));
  }

  @Override
  public Guard visit(Condition.At it) {
    int own = placeOf(it.who());
    if (meant(it.who()).equals(Who.PLAYER) || it.place() == Place.WITH_PLAYER) {
      return Guard.is(own, it.place());
    }
    Guard along =
        new Guard.All(
            List.of(
                Guard.is(own, Place.WITH_PLAYER),
                Guard.is(variables.place(Player.ID), it.place())));
    return new Guard.Any(List.of(Guard.is(own, it.place()), along));
  }

  @Override
  public Guard visit(Condition.Chosen it) {
    return Guard.is(variables.build(), it.build());
  }

  @Override
  public Guard visit(Condition.AtStage it) {
    return variables.game().objectives().get(it.quest()).stages().isEmpty()
        ? Guard.constant(true)
        : Guard.is(variables.stage(it.quest()), it.stage());
  }

  @Override
  public Guard visit(Condition.HasPurse it) {
    return Guard.is(variables.purse(it.agent()), 1);
  }

  @Override
  public Guard visit(Condition.InMind it) {
    return switch (it.aspect()) {
      case DONE -> Guard.is(variables.done(it.who()), it.number());
      case DRAWN -> Guard.is(variables.draw(it.who()), it.number());
      case REFUSES -> Guard.is(variables.refusal(it.who(), it.number()), 1);
    };
  }

  @Override
  public Guard visit(Condition.FlagSet it) {
    return Guard.is(variables.flag(it.flag()), 1);
  }

  @Override
  public Guard visit(Condition.TraitSet it) {
    return Guard.is(variables.trait(meant(it.who()).agentId(Variables.SELF), it.trait()), 1);
  }

  private List<Quantity.Term> terms(Linear sum) {
    List<Quantity.Term> terms = new ArrayList<>();
    sum.factors()
        .forEach(
            (part, factor) ->
                terms.add(
                    new Quantity.Term(
                        factor,
                        part.counter().stream().map(variables::counter).findFirst(),
                        of(part.when()))));
    return terms;
  }

  private List<Guard> each(List<Condition> conditions) {
    List<Guard> guards = new ArrayList<>(conditions.size());
    conditions.forEach(condition -> guards.add(of(condition)));
    return guards;
  }

  private Guard shared(Condition body) {
    Guard guard = bodies.get(body);
    if (guard == null) {
      guard = of(body);
      bodies.put(body, guard);
    }
    return guard;
  }

  private static Guard within(int variable, long low, long high) {
    return low > high || (low == Integer.MIN_VALUE && high == Integer.MAX_VALUE)
        ? Guard.constant(low <= high)
        : new Guard.Within(variable, (int) low, (int) high);
  }
}
