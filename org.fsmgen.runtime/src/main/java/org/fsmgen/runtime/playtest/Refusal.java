package org.fsmgen.runtime.playtest;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Action;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Exchange;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Group;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.play.Change;
import org.fsmgen.runtime.play.Outcome;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.Variable;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;

/** Says what stands in the way of a step that the interpreter has refused. It decides nothing. */
public final class Refusal {
  private final Table table;
  private final Game game;
  private final Wording wording;
  private final World world;
  private final Step step;
  private final Action action;
  private final Agent agent;

  private Refusal(Table table, World world, Step step) {
    this.table = table;
    this.game = table.game();
    this.wording = new Wording(game);
    this.world = world;
    this.step = step;
    this.action = game.actions().get(step.action());
    this.agent = game.agents().get(step.agent());
  }

  /** Why the step is not possible in the world, such as {@code Wizard requires 'knows Lair'}. */
  public static String of(Table table, World world, Step step) {
    return new Refusal(table, world, step).first();
  }

  private String first() {
    Group group = game.groups().get(agent.group());
    return wrongState()
        .or(() -> unmet(action.name(), action.requires()))
        .or(() -> unmet(agent.name(), agent.requires()))
        .or(() -> unmet(group.name(), group.requires()))
        .orElseGet(this::inCell);
  }

  private Optional<String> wrongState() {
    int state = world.stateOf(step.agent());
    if (action.from().contains(state)) {
      return Optional.empty();
    }
    return Optional.of(
        "%s is %s, and %s cannot start from there"
            .formatted(agent.name(), stateName(), action.name()));
  }

  private Optional<String> unmet(String owner, Condition requires) {
    List<Condition> parts = requires instanceof Condition.And and ? and.parts() : List.of(requires);
    return parts.stream()
        .filter(part -> !world.holds(part, step.agent()))
        .findFirst()
        .map(part -> owner + " requires '" + wording.of(part) + "'");
  }

  private String inCell() {
    Rows rows = table.rows();
    Relation relation = world.relationOf(agent.group());
    int first = rows.find(step.agent(), step.action(), world.stateOf(step.agent()), relation);
    int end = rows.first(step.agent()) + rows.ofAgent(step.agent()).size();
    List<String> guards = new ArrayList<>();
    String refusal = " when " + stateName() + " and " + relation.keyword();
    for (int number = first; first != Rows.NO_ROW && number < end; number++) {
      Row row = rows.get(number);
      if (!row.cell().equals(rows.get(first).cell())) {
        break;
      }
      if (world.holds(row.guard(), step.agent())) {
        if (table.next(number) != Table.NONE) {
          return noWares().orElseGet(() -> unpaid(row, action.effects()));
        }
        refusal = row.isGuarded() ? " while '" + wording.of(row.guard()) + "'" : refusal;
        break;
      }
      if (table.next(number) != Table.NONE) {
        guards.add("'" + wording.of(row.guard()) + "'");
      }
    }
    return guards.isEmpty()
        ? agent.name() + " does not react to " + action.name() + refusal
        : agent.name() + " reacts to " + action.name() + " only if " + String.join(" or ", guards);
  }

  private Optional<String> noWares() {
    if (step.exchange() == Step.NO_EXCHANGE) {
      return Optional.empty();
    }
    Exchange exchange = game.exchanges().get(step.exchange());
    if (world.placeOf(exchange.item()) != step.agent()) {
      return Optional.of(
          agent.name() + " does not hold " + game.items().get(exchange.item()).name());
    }
    return lack(exchange.price());
  }

  /** Prices are all that is left: either one is too high, or they are together. */
  private String unpaid(Row row, List<Effect> ofAction) {
    List<Effect> prices =
        Stream.concat(row.effects().stream(), ofAction.stream())
            .filter(Effect.Price.class::isInstance)
            .toList();
    String all = prices.stream().map(wording::of).collect(Collectors.joining(", "));
    return prices.stream()
        .flatMap(price -> lack(price).stream())
        .findFirst()
        .orElse("the player cannot afford all of it: '" + all + "'");
  }

  private Optional<String> lack(Effect price) {
    Outcome paying = Outcome.of(List.of(price), world.variables(), step.agent());
    if (world.holds(paying.needs())) {
      return Optional.empty();
    }
    Change change = paying.changes().get(0);
    Variable purse = world.variables().get(change.variable());
    long spare = (long) world.get(change.variable()) - change.min();
    return Optional.of(
        purse.sort().isNumber()
            ? "it costs %s %s, and the player has %s to spend"
                .formatted(-change.add(), purse.name(), spare)
            : "the player has no " + purse.name() + " to give");
  }

  private String stateName() {
    int state = world.stateOf(step.agent());
    return state == Agent.NO_STATE ? "in no state" : game.states().get(state).name();
  }
}
