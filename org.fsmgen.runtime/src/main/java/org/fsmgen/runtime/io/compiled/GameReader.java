package org.fsmgen.runtime.io.compiled;

import static org.fsmgen.runtime.model.Position.NOWHERE;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.fsmgen.runtime.io.compiled.Vocabulary.Ids;
import org.fsmgen.runtime.io.json.Node;
import org.fsmgen.runtime.model.Action;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Amount;
import org.fsmgen.runtime.model.Ancestor;
import org.fsmgen.runtime.model.Build;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Decider;
import org.fsmgen.runtime.model.Desire;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Exchange;
import org.fsmgen.runtime.model.Fact;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Group;
import org.fsmgen.runtime.model.Item;
import org.fsmgen.runtime.model.Line;
import org.fsmgen.runtime.model.Manners;
import org.fsmgen.runtime.model.May;
import org.fsmgen.runtime.model.Mend;
import org.fsmgen.runtime.model.Never;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.OutcomeName;
import org.fsmgen.runtime.model.Patch;
import org.fsmgen.runtime.model.Pattern;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Prefer;
import org.fsmgen.runtime.model.ReactionRule;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.model.Removed;
import org.fsmgen.runtime.model.Renamed;
import org.fsmgen.runtime.model.Road;
import org.fsmgen.runtime.model.Stage;
import org.fsmgen.runtime.model.State;
import org.fsmgen.runtime.model.Tallies;
import org.fsmgen.runtime.model.Valid;
import org.fsmgen.runtime.model.Whenever;
import org.fsmgen.runtime.model.Yield;

/** The declarations of a game from JSON. */
final class GameReader {
  private final Node game;
  private final Vocabulary names;
  private final List<Counter> counters;
  private final ExpressionReader expressions;
  private final StoryReader story;
  private final List<ReactionRule> rules;
  private final IdentityHashMap<ReactionRule, Integer> ruleNumbers = new IdentityHashMap<>();

  GameReader(Node game) {
    this.game = game;
    this.names = Vocabulary.of(game);
    this.counters = CounterReader.read(game.get("counters"), names.counters());
    this.expressions = new ExpressionReader(names, counters, game);
    this.story = new StoryReader(names, expressions);
    this.rules = game.get("rules").list(this::rule);
    rules.forEach(rule -> ruleNumbers.put(rule, ruleNumbers.size()));
  }

  Game read() {
    return new Game(
            game.get("title").text(),
            game.get("states").list(it -> new State(name(it), it.get("final").truth(), NOWHERE)),
            game.get("items").list(it -> new Item(it.text(), NOWHERE)),
            game.get("facts").list(it -> new Fact(it.text(), NOWHERE)),
            counters,
            game.get("exchanges").list(this::exchange),
            game.get("actions").list(this::action),
            game.get("groups").list(this::group),
            game.get("agents").list(this::agent),
            player(game.get("player")),
            rules(game.get("topLevelRules")),
            manners(game).valids(),
            manners(game).prefers(),
            game.get("generate").list(this::pattern),
            game.get("objectives").list(this::objective),
            game.get("nevers").list(it -> new Never(name(it), condition(it, "condition"), NOWHERE)),
            game.get("desires").list(this::desire),
            game.listIfAny("places", it -> new Place(it.text(), NOWHERE)),
            game.listIfAny(
                "roads",
                it ->
                    new Road(
                        names.places().of(it.get("from")),
                        names.places().of(it.get("to")),
                        condition(it, "if"),
                        then(it),
                        NOWHERE)),
            game.listIfAny("whenevers", this::whenever),
            game.listIfAny("builds", it -> new Build(name(it), then(it), NOWHERE)),
            game.listIfAny("lines", it -> new Line(name(it), it.get("text").text(), NOWHERE)),
            game.listIfAny("limits", expressions::limit),
            game.listIfAny("mays", this::may),
            game.listIfAny("outcomes", it -> new OutcomeName(it.text(), NOWHERE)),
            patch(),
            story.story(game),
            Tallies.NONE)
        .completed();
  }

  private Patch patch() {
    return new Patch(
        game.listIfAny(
            "renamed",
            it ->
                new Renamed(
                    it.get("kind").constant(Renamed.Kind.values()),
                    it.get("from").text(),
                    it.get("to").text())),
        game.listIfAny(
            "removed",
            it ->
                new Removed(it.get("kind").constant(Removed.Kind.values()), it.get("name").text())),
        game.listIfAny("formerTitles", Node::text),
        game.listIfAny("mends", it -> new Mend(condition(it, "if"), then(it))),
        game.listIfAny(
            "ancestors",
            it ->
                new Ancestor(
                    it.get("title").text(),
                    it.get("fingerprint").text(),
                    it.listIfAny("mends", Node::text))));
  }

  int numberOf(ReactionRule rule) {
    return Objects.requireNonNull(ruleNumbers.get(rule));
  }

  private int self(Node it) {
    return it.has("self") ? names.agents().of(it.get("self")) : Player.ID;
  }

  private static boolean isSet(Node it, String key) {
    return it.has(key) && it.get(key).truth();
  }

  private Decider decider(Node it) {
    Amount always = Amount.of(Decider.OUT_OF);
    Amount chance =
        it.has("chance")
            ? expressions.amount(it.get("chance"), Decider.LEAST_CHANCE, Decider.OUT_OF)
            : always;
    if (!it.has("named")) {
      return chance.equals(always) ? Decider.SURE : new Decider.Dice(chance);
    } else if (!chance.equals(always)) {
      throw it.damage("has both a chance and a named outcome");
    }
    return new Decider.Engine(names.outcomes().of(it.get("named")));
  }

  private May may(Node it) {
    return new May(name(it), self(it), condition(it, "if"), then(it), NOWHERE);
  }

  private Whenever whenever(Node it) {
    boolean isRoutine = isSet(it, "routine");
    if (isRoutine && (!it.has("self") || game.listIfAny("places", place -> place).isEmpty())) {
      throw it.damage("is a routine, which needs an agent and places");
    }
    return new Whenever(self(it), isRoutine, condition(it, "condition"), then(it), NOWHERE);
  }

  /** The effects of what is no rule, and so has an agent only if it names one. */
  private List<Effect> then(Node it) {
    return it.has("self")
        ? expressions.effects(it.get("then"))
        : expressions.effectsOfNoAgent(it.get("then"));
  }

  private Exchange exchange(Node it) {
    boolean isItem = it.has("item");
    Effect.Goods goods =
        isItem
            ? new Effect.Gains(names.items().of(it.get("item")))
            : expressions.effect(it.get("amount"), Effect.AddToCounter.class);
    return new Exchange(
        expressions.effect(it.get("price"), Effect.Price.class),
        goods,
        isItem && (!it.has("open") || it.get("open").truth()),
        NOWHERE);
  }

  private Action action(Node it) {
    return new Action(
        name(it),
        names.states().sorted(it.get("from")),
        names.states().sorted(it.get("success")),
        Set.copyOf(it.get("yields").list(each -> each.constant(Yield.values()))),
        condition(it, "requires"),
        expressions.effects(it.get("then")),
        NOWHERE);
  }

  private Group group(Node it) {
    return new Group(
        name(it),
        it.get("declared").truth(),
        it.get("relation").constant(Relation.values()),
        condition(it, "requires"),
        rules(it.get("rules")),
        manners(it),
        NOWHERE);
  }

  private Agent agent(Node it) {
    return new Agent(
        name(it),
        it.get("fixed").truth(),
        names.groups().of(it.get("group")),
        it.get("starts").isNull() ? Agent.NO_STATE : names.states().of(it.get("starts")),
        expressions.place(it),
        names.items().all(it.get("holds")),
        it.listIfAny("purse", sum -> expressions.effect(sum, Effect.AddToCounter.class)),
        it.listIfAny(
            "exchanges",
            id -> (int) id.within(0, game.get("exchanges").element().getAsJsonArray().size() - 1L)),
        names.facts().all(it.get("knows")),
        condition(it, "requires"),
        rules(it.get("rules")),
        manners(it),
        story.persona(it),
        NOWHERE);
  }

  private Player player(Node it) {
    if (isSet(it, "roams")) {
      throw it.get("roams").damage("is on the player, who takes the roads as steps");
    }
    return new Player(
        Math.max(0, expressions.place(it)),
        names.items().all(it.get("holds")),
        names.facts().all(it.get("knows")),
        story.persona(it));
  }

  private List<ReactionRule> rules(Node numbers) {
    return numbers.list(number -> rules.get((int) number.within(0, rules.size() - 1L)));
  }

  private ReactionRule rule(Node it) {
    return new ReactionRule(
        pattern(it),
        condition(it, "if"),
        decider(it),
        it.get("outcome").constant(ReactionRule.Outcome.values()),
        targets(it.get("targets")),
        expressions.effects(it.get("then")),
        NOWHERE);
  }

  private Pattern pattern(Node it) {
    return new Pattern(
        names.actions().all(it.get("on")),
        names.states().all(it.get("from")),
        it.get("when").list(each -> each.constant(Relation.values())));
  }

  private Manners manners(Node owner) {
    return new Manners(
        owner.listIfAny("valid", it -> new Valid(pattern(it), targets(it.get("targets")), NOWHERE)),
        owner.listIfAny(
            "prefer", it -> new Prefer(pattern(it), it.get("ranks").list(this::targets), NOWHERE)));
  }

  private List<Integer> targets(Node states) {
    return states.list(each -> each.isNull() ? ReactionRule.SAME : names.states().of(each));
  }

  private Objective objective(Node it) {
    return new Objective(
        name(it),
        isSet(it, "repeatable"),
        condition(it, "condition"),
        condition(it, "unless"),
        condition(it, "tolerating"),
        it.get("allowsSoftlocks").truth(),
        false,
        it.has("title") ? it.get("title").text() : "",
        it.listIfAny("stages", stage -> new Stage(name(stage), stage.get("text").text(), NOWHERE)),
        NOWHERE);
  }

  private Desire desire(Node it) {
    int weight = it.get("weight").natural();
    return switch (it.get("type").text()) {
      case "actions" -> used(Desire.Usable.ACTIONS, names.actions(), it, weight);
      case "agents" -> used(Desire.Usable.AGENTS, names.agents(), it, weight);
      case "facts" -> used(Desire.Usable.FACTS, names.facts(), it, weight);
      case "without" ->
          new Desire.Without(names.actions().all(it.get("of")), objectives(it), weight, NOWHERE);
      case "spread" -> new Desire.SpreadFacts(weight, NOWHERE);
      case "ways" -> new Desire.Ways(it.get("atLeast").integer(), objectives(it), weight, NOWHERE);
      case "steps" ->
          new Desire.Steps(
              it.get("min").integer(), it.get("max").integer(), objectives(it), weight, NOWHERE);
      default -> throw it.get("type").unknown();
    };
  }

  private static Desire used(Desire.Usable kind, Ids ids, Node it, int weight) {
    return new Desire.Used(kind, ids.all(it.get("of")), weight, NOWHERE);
  }

  private List<Integer> objectives(Node desire) {
    return names.objectives().all(desire.get("for"));
  }

  private Condition condition(Node it, String key) {
    return expressions.condition(it.get(key));
  }

  private static String name(Node it) {
    return it.get("name").text();
  }
}
