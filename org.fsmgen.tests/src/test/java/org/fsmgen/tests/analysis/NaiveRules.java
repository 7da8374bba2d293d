package org.fsmgen.tests.analysis;

import com.google.common.collect.Maps;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Action;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Amount;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Decider;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Exchange;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Group;
import org.fsmgen.runtime.model.May;
import org.fsmgen.runtime.model.Mend;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.model.Road;
import org.fsmgen.runtime.model.Whenever;
import org.fsmgen.runtime.model.Yield;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.analysis.NaiveCharacters.Draws;
import org.fsmgen.tests.analysis.NaiveReactions.Reaction;

/** The rules of play, straight from the language reference, sharing no logic with the runtime. */
final class NaiveRules {
  /**
   * A world as plain lists. Its notes hold places, stages, the build, looted agents, the flags and
   * traits that are set, and each {@link NaiveMind}.
   */
  record Scene(
      List<Integer> states,
      List<Relation> relations,
      List<Integer> holders,
      Set<Integer> known,
      List<Integer> counters,
      Map<String, Integer> notes) {
    Scene copy() {
      return new Scene(
          new ArrayList<>(states),
          new ArrayList<>(relations),
          new ArrayList<>(holders),
          new HashSet<>(known),
          new ArrayList<>(counters),
          new HashMap<>(notes));
    }
  }

  private static final ThreadLocal<NaiveRules> LAST = new ThreadLocal<>();

  final Game game;
  private final Table table;
  private final int unknowable;
  private final boolean clocksStand;
  private final Map<Scene, Map<Step, Scene>> successors = new HashMap<>();
  private final NaiveCharacters characters;
  private NaiveRules unhurried;

  /** The player never knows the fact {@code unknowable}; -1 is no fact. */
  NaiveRules(Table table, int unknowable) {
    this(table, unknowable, false, new NaiveCharacters(table.game(), Draws.AS_SPELT));
  }

  NaiveRules(Table table, Draws draws) {
    this(table, -1, false, new NaiveCharacters(table.game(), draws));
  }

  private NaiveRules(Table table, int unknowable, boolean clocksStand, NaiveCharacters characters) {
    this.characters = characters;
    this.game = table.game();
    this.table = table;
    this.unknowable = unknowable;
    this.clocksStand = clocksStand;
  }

  /** The same rules for the same table, so that its steps are worked out once. */
  static NaiveRules of(Table table) {
    if (LAST.get() == null || LAST.get().table != table) {
      LAST.set(new NaiveRules(table, -1));
    }
    return LAST.get();
  }

  /** The rules of a step that is taken with the clocks standing still. */
  NaiveRules unhurried() {
    unhurried = unhurried == null ? new NaiveRules(table, unknowable, true, characters) : unhurried;
    return unhurried;
  }

  NaivePlanner plannerOf(int who) {
    return characters.plannerOf(who);
  }

  Scene start() {
    Scene start = opening().scene;
    start.known().remove(unknowable);
    return start;
  }

  /** What happens before the first step. */
  NaiveTurn opening() {
    List<Integer> holders =
        new ArrayList<>(Collections.nCopies(game.items().size(), NaiveTurn.NOWHERE));
    Map<String, Integer> notes = new HashMap<>(Map.of("place " + Player.ID, game.player().place()));
    for (int agent = 0; agent < game.agents().size(); agent++) {
      notes.put("place " + agent, game.agents().get(agent).place());
      for (int item : game.agents().get(agent).holds()) {
        holders.set(item, agent);
      }
    }
    game.player().holds().forEach(item -> holders.set(item, Player.ID));
    for (int who = Player.ID; who < game.agents().size(); who++) {
      for (int trait : game.personaOf(who).traits()) {
        notes.put("trait " + who + " " + trait, 1);
      }
    }
    IntStream.range(0, game.story().flags().size())
        .filter(flag -> game.story().flags().get(flag).startsSet())
        .forEach(flag -> notes.put("flag " + flag, 1));
    Scene declared =
        new Scene(
            game.agents().stream().map(Agent::start).toList(),
            game.groups().stream().map(Group::relation).toList(),
            holders,
            new HashSet<>(game.player().knows()),
            game.counters().stream().map(Counter::start).toList(),
            notes);
    return new NaiveTurn(game, declared, -1, false).settle(game.whenevers());
  }

  Map<Step, Scene> successors(Scene scene) {
    return successors.computeIfAbsent(
        scene.copy(), key -> new TreeMap<>(Maps.transformValues(turns(key), turn -> turn.scene)));
  }

  /** The worlds that real plays reach, whatever they win or fail; no more than so many. */
  Set<Scene> worlds(int most) {
    Set<Scene> reached = new LinkedHashSet<>(List.of(start()));
    for (Deque<Scene> queue = new ArrayDeque<>(reached); !queue.isEmpty(); ) {
      for (Scene next : successors(queue.remove()).values()) {
        if (reached.size() < most && reached.add(next)) {
          queue.add(next);
        }
      }
    }
    return reached;
  }

  /** Every possible step, with all that comes of it. */
  Map<Step, NaiveTurn> turns(Scene scene) {
    Map<Step, NaiveTurn> turns = new TreeMap<>();
    for (int agent = 0; agent < game.agents().size(); agent++) {
      for (int action = 0; action < game.actions().size(); action++) {
        for (int exchange = -1; exchange < game.exchanges().size(); exchange++) {
          OptionalInt deal = exchange < 0 ? OptionalInt.empty() : OptionalInt.of(exchange);
          turns.putAll(outcomes(scene, new Step.Act(action, agent, deal)));
        }
      }
      turns.putAll(turnsOf(scene, agent));
    }
    Stream.<Stream<Step>>of(
            IntStream.range(0, game.places().size()).mapToObj(Step.Go::new),
            IntStream.range(0, game.builds().size()).mapToObj(Step.Choose::new),
            IntStream.range(0, game.mays().size()).mapToObj(Step.Happen::new),
            IntStream.range(0, game.story().written().size()).mapToObj(Step.Do::new))
        .flatMap(steps -> steps)
        .forEach(step -> turns.putAll(outcomes(scene, step)));
    return turns;
  }

  /** The scene after the step, or null if it is not possible. */
  Scene take(Scene scene, Step step) {
    NaiveTurn turn =
        (step instanceof Step.Turn it
                ? turnsOf(scene, it.actor())
                : outcomes(scene, step.unrolled()))
            .get(step);
    return turn == null ? null : turn.scene;
  }

  /** How many times in 100 each outcome of a possible step decides, once it is tried. */
  List<Long> chances(Scene scene, Step.Act step) {
    NaiveReading now = new NaiveReading(game, scene, step.agent());
    return new NaiveReactions(table, this)
        .of(scene, step).stream()
            .map(
                it ->
                    it.decider() instanceof Decider.Dice dice
                        ? Math.min(99, Math.max(1, now.value(dice.times())))
                        : 100)
            .toList();
  }

  /** After the mend lines, and the events that they set off. */
  Scene mended(Scene loaded, List<Mend> mends) {
    NaiveTurn turn = turnFrom(loaded);
    for (Mend mend : mends) {
      if (holds(mend.condition(), turn.scene, Player.ID)) {
        turn.runAll(mend.effects(), Player.ID);
      }
    }
    return turn.settle(armedIn(loaded)).scene;
  }

  boolean holds(Condition condition, Scene scene, int self) {
    return new NaiveReading(game, scene, self).holds(condition);
  }

  /** The step under each of the names that a play gives it; none if it is not possible. */
  private Map<Step, NaiveTurn> outcomes(Scene scene, Step step) {
    boolean mustChoose = mustChoose(scene);
    if (step instanceof Step.Choose != mustChoose) {
      return Map.of();
    }
    Map<Step, NaiveTurn> turns = new HashMap<>();
    if (step instanceof Step.Act act) {
      List<Reaction> reactions = new NaiveReactions(table, this).of(scene, act);
      for (Reaction reaction : reactions) {
        Step named =
            reaction.decider() instanceof Decider.Engine engine
                ? new Step.Decided(step, engine.name())
                : reactions.size() == 1 ? step : new Step.Rolled(step, turns.size() + 1);
        turns.put(named, act(scene, act, reaction));
      }
    } else {
      turns.put(step, move(scene, step));
    }
    if (turns.containsValue(null)
        || (!mustChoose && turns.values().stream().anyMatch(it -> it.overloads(scene)))) {
      return Map.of();
    }
    turns.values().forEach(turn -> turn.settle(armedIn(scene)));
    return turns;
  }

  private Map<Step, NaiveTurn> turnsOf(Scene scene, int agent) {
    if (mustChoose(scene)) {
      return Map.of();
    }
    Map<Step, NaiveTurn> turns = characters.turns(scene, agent, () -> turnFrom(scene));
    turns.values().removeIf(turn -> turn.overloads(scene));
    turns.values().forEach(turn -> turn.settle(armedIn(scene)));
    return turns;
  }

  private boolean mustChoose(Scene scene) {
    return !game.builds().isEmpty() && !scene.notes().containsKey("build");
  }

  private List<Whenever> armedIn(Scene scene) {
    return game.whenevers().stream().filter(it -> !NaiveTurn.holds(game, it, scene)).toList();
  }

  private NaiveTurn turnFrom(Scene scene) {
    return new NaiveTurn(game, scene, unknowable, clocksStand);
  }

  /** The own effects of a step on no agent, or null if it is not possible. */
  private NaiveTurn move(Scene scene, Step step) {
    NaiveTurn turn = turnFrom(scene);
    if (step instanceof Step.Choose choose) {
      turn.scene.notes().put("build", choose.build());
      return turn.runAll(game.builds().get(choose.build()).effects(), Player.ID) ? turn : null;
    } else if (step instanceof Step.Do own) {
      boolean isBred = game.player().persona().knownAbilities().isPresent();
      return isBred && plannerOf(Player.ID).perform(own.deed(), turn) ? turn : null;
    } else if (step instanceof Step.Happen happen) {
      May may = game.mays().get(happen.may());
      NaiveReading now = new NaiveReading(game, scene, may.self());
      return !now.isInFinalState(may.self())
              && now.holds(may.condition())
              && turn.runAll(may.effects(), may.self())
          ? turn
          : null;
    }
    NaiveReading now = new NaiveReading(game, scene, Player.ID);
    for (Road road : game.roads()) {
      if (road.from() == now.whereIs(Player.ID)
          && road.to() == ((Step.Go) step).place()
          && now.holds(road.condition())) {
        turn.scene.notes().put("place " + Player.ID, road.to());
        return turn.runAll(road.effects(), Player.ID) ? turn : null;
      }
    }
    return null;
  }

  private NaiveTurn act(Scene scene, Step.Act step, Reaction reaction) {
    int self = step.agent();
    Agent agent = game.agents().get(self);
    Action action = game.actions().get(step.action());
    NaiveReading now = new NaiveReading(game, scene, self);
    if (reaction.state() < 0
        || action.yields().contains(Yield.EXCHANGE) != step.exchange().isPresent()
        || !action.from().contains(scene.states().get(self))
        || now.whereIs(self) != now.whereIs(Player.ID)
        || !now.holds(action.requires())
        || !now.holds(agent.requires())
        || !now.holds(game.groups().get(agent.group()).requires())
        || (step.exchange().isPresent() && !isOffered(step, now))) {
      return null;
    }
    List<Effect> effects = new ArrayList<>();
    NaiveTurn turn = turnFrom(scene);
    Scene next = turn.scene;
    next.states().set(self, reaction.state());
    if (action.success().isEmpty() || action.success().contains(reaction.state())) {
      if (action.yields().contains(Yield.ITEMS)) {
        next.holders().replaceAll(place -> place == self ? Player.ID : place);
        if (!agent.purse().isEmpty() && next.notes().put("looted " + self, 1) == null) {
          effects.addAll(agent.purse());
        }
      }
      if (action.yields().contains(Yield.FACTS)) {
        next.known().addAll(agent.knows());
      }
      step.exchange().ifPresent(id -> effects.addAll(deal(game.exchanges().get(id), now)));
      effects.addAll(action.effects());
    }
    effects.addAll(reaction.effects());
    return turn.runAll(effects, self) ? turn : null;
  }

  /** The price and the goods, with their amounts as they are before the step. */
  private static List<Effect> deal(Exchange exchange, NaiveReading before) {
    return List.of(
        exchange.price() instanceof Effect.Pays it
            ? new Effect.Pays(new Amount.Literal(before.value(it.amount())), it.counter())
            : exchange.price(),
        exchange.goods() instanceof Effect.AddToCounter it
            ? new Effect.AddToCounter(it.counter(), new Amount.Literal(before.value(it.amount())))
            : exchange.goods());
  }

  private boolean isOffered(Step.Act step, NaiveReading now) {
    int id = step.exchange().orElseThrow();
    Exchange exchange = game.exchanges().get(id);
    return (exchange.isOpen() || game.agents().get(step.agent()).exchanges().contains(id))
        && !(exchange.goods() instanceof Effect.Gains ware
            && now.scene().holders().get(ware.item()) != step.agent())
        && turnFrom(now.scene()).runAll(List.of(exchange.price()), step.agent());
  }
}
