package org.fsmgen.tests.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.fsmgen.runtime.model.Action;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Exchange;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Group;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.model.Rule;
import org.fsmgen.runtime.model.Yield;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.table.Table;

/** The rules of play, straight from the language reference, sharing no logic with the runtime. */
final class NaiveRules {
  /** A world as plain lists. */
  record Scene(
      List<Integer> states,
      List<Relation> relations,
      List<Integer> places,
      Set<Integer> known,
      List<Integer> counters) {
    Scene copy() {
      return new Scene(
          new ArrayList<>(states),
          new ArrayList<>(relations),
          new ArrayList<>(places),
          new HashSet<>(known),
          new ArrayList<>(counters));
    }
  }

  private static final int NOWHERE = -2;

  private final Game game;
  private final Table table;
  private final int unknowable;

  /** The player never knows the fact {@code unknowable}; -1 is no fact. */
  NaiveRules(Table table, int unknowable) {
    this.game = table.game();
    this.table = table;
    this.unknowable = unknowable;
  }

  Scene start() {
    List<Integer> places = new ArrayList<>(Collections.nCopies(game.items().size(), NOWHERE));
    for (int agent = 0; agent < game.agents().size(); agent++) {
      for (int item : game.agents().get(agent).holds()) {
        places.set(item, agent);
      }
    }
    game.player().holds().forEach(item -> places.set(item, Player.ID));
    Set<Integer> known = new HashSet<>(game.player().knows());
    known.remove(unknowable);
    return new Scene(
        game.agents().stream().map(Agent::start).toList(),
        game.groups().stream().map(Group::relation).toList(),
        places,
        known,
        game.counters().stream().map(Counter::start).toList());
  }

  Map<Step, Scene> successors(Scene scene) {
    Map<Step, Scene> successors = new TreeMap<>();
    for (int agent = 0; agent < game.agents().size(); agent++) {
      for (int action = 0; action < game.actions().size(); action++) {
        for (int exchange = -1; exchange < game.exchanges().size(); exchange++) {
          Step step = new Step(action, agent, exchange);
          Scene next = take(scene, step);
          if (next != null) {
            successors.put(step, next);
          }
        }
      }
    }
    return successors;
  }

  /** The scene after the step, or null if it is not possible. */
  Scene take(Scene scene, Step step) {
    int self = step.agent();
    Agent agent = game.agents().get(self);
    Action action = game.actions().get(step.action());
    Exchange exchange = step.exchange() < 0 ? null : game.exchanges().get(step.exchange());
    if (action.yields().contains(Yield.EXCHANGE) != (exchange != null)
        || !action.from().contains(scene.states().get(self))
        || !holds(action.requires(), scene, self)
        || !holds(agent.requires(), scene, self)
        || !holds(game.groups().get(agent.group()).requires(), scene, self)
        || (exchange != null
            && (scene.places().get(exchange.item()) != self
                || !run(exchange.price(), scene.copy(), self)))) {
      return null;
    }
    List<Effect> effects = new ArrayList<>();
    int state = react(scene, step, effects);
    if (state < 0) {
      return null;
    }
    Scene next = scene.copy();
    next.states().set(self, state);
    if (action.success().isEmpty() || action.success().contains(state)) {
      if (action.yields().contains(Yield.ITEMS)) {
        next.places().replaceAll(place -> place == self ? Player.ID : place);
      }
      if (action.yields().contains(Yield.FACTS)) {
        next.known().addAll(agent.knows());
      }
      effects.addAll(0, action.effects());
      if (exchange != null) {
        effects.addAll(0, List.of(exchange.price(), new Effect.Gains(exchange.item())));
      }
    }
    boolean paid = effects.stream().allMatch(effect -> run(effect, next, self));
    next.known().remove(unknowable);
    return paid ? next : null;
  }

  /** The next state by the first rule that applies, or -1; its effects are added to the list. */
  private int react(Scene scene, Step step, List<Effect> effects) {
    Agent agent = game.agents().get(step.agent());
    int state = scene.states().get(step.agent());
    Relation relation = scene.relations().get(agent.group());
    List<Rule> rules = new ArrayList<>(game.groups().get(agent.group()).rules());
    rules.addAll(game.rules());
    rules.removeIf(
        r -> agent.fixed() && (r.outcome() == Rule.Outcome.ANY || r.targets().size() > 1));
    rules.addAll(0, agent.rules());
    rules.removeIf(rule -> !rule.pattern().matches(step.action(), state, relation));
    int first = table.rows().find(step.agent(), step.action(), state, relation);
    for (int i = 0; i < rules.size(); i++) {
      Rule rule = rules.get(i);
      if (holds(rule.guard(), scene, step.agent())) {
        effects.addAll(rule.effects());
        if (rule.targets().size() == 1) {
          return rule.targets().get(0) == Rule.SAME ? state : rule.targets().get(0);
        }
        return rule.outcome() == Rule.Outcome.NONE ? -1 : table.next(first + i);
      }
    }
    boolean generated =
        game.generated().stream().anyMatch(each -> each.matches(step.action(), state, relation));
    return rules.isEmpty() && generated && !agent.fixed() ? table.next(first) : -1;
  }

  private boolean run(Effect effect, Scene scene, int self) {
    if (effect instanceof Effect.Gains e) {
      scene.places().set(e.item(), Player.ID);
    } else if (effect instanceof Effect.Loses e && scene.places().get(e.item()) == Player.ID) {
      scene.places().set(e.item(), NOWHERE);
    } else if (effect instanceof Effect.Gives e) {
      return scene.places().set(e.item(), self) == Player.ID;
    } else if (effect instanceof Effect.Pays e) {
      int left = scene.counters().get(e.counter()) - e.amount();
      scene.counters().set(e.counter(), left);
      return left >= game.counters().get(e.counter()).min();
    } else if (effect instanceof Effect.Learns e) {
      scene.known().add(e.fact());
    } else if (effect instanceof Effect.Forgets e) {
      scene.known().remove(e.fact());
    } else if (effect instanceof Effect.BecomesState e) {
      scene.states().set(e.who().agentId(self), e.state());
    } else if (effect instanceof Effect.BecomesRelated e) {
      scene.relations().set(e.who().groupId(game, self), e.relation());
    } else if (effect instanceof Effect.SetCounter e) {
      scene.counters().set(e.counter(), game.counters().get(e.counter()).clamp(e.value()));
    } else if (effect instanceof Effect.AddToCounter e) {
      long sum = scene.counters().get(e.counter()) + e.amount();
      scene.counters().set(e.counter(), game.counters().get(e.counter()).clamp(sum));
    }
    return true;
  }

  boolean holds(Condition condition, Scene scene, int self) {
    if (condition instanceof Condition.And c) {
      return c.parts().stream().allMatch(part -> holds(part, scene, self));
    } else if (condition instanceof Condition.Or c) {
      return c.parts().stream().anyMatch(part -> holds(part, scene, self));
    } else if (condition instanceof Condition.Not c) {
      return !holds(c.part(), scene, self);
    } else if (condition instanceof Condition.Named c) {
      return holds(c.body(), scene, self);
    } else if (condition instanceof Condition.Has c) {
      return scene.places().get(c.item()) == c.who().agentId(self);
    } else if (condition instanceof Condition.Knows c) {
      return scene.known().contains(c.fact());
    } else if (condition instanceof Condition.InState c) {
      return scene.states().get(c.who().agentId(self)) == c.state();
    } else if (condition instanceof Condition.Related c) {
      return scene.relations().get(c.who().groupId(game, self)) == c.relation();
    }
    Condition.Compare c = (Condition.Compare) condition;
    return c.comparison().holds(scene.counters().get(c.counter()), c.value());
  }
}
