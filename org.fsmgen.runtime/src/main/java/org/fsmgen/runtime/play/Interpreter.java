package org.fsmgen.runtime.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Decider;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Limit;
import org.fsmgen.runtime.model.Mend;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.model.ReactionRule;
import org.fsmgen.runtime.model.Road;
import org.fsmgen.runtime.rule.Machine;
import org.fsmgen.runtime.rule.Obstacle;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.Self;
import org.fsmgen.runtime.rule.Trace;
import org.fsmgen.runtime.rule.compile.Rules;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Variables;

/** Plays a game by a table. It keeps no world of its own, so threads may share it. */
public final class Interpreter {
  /** Where an objective stands in one world. A play keeps the first that is not open. */
  public enum Standing {
    OPEN,
    WON,
    FAILED
  }

  /**
   * One outcome of a step, and how likely it is, from 0 to 1. One that the engine decides is
   * certain once it is named.
   */
  public record Odds(Step step, double share) {
    /** Rounded, but never to nothing. */
    public String percent() {
      return share < 0.01 ? "<1%" : Math.round(100 * share) + "%";
    }
  }

  /** A step that would be possible but for a limit. */
  public record Barred(Step step, Limit limit) {}

  private final Table table;
  private final Rulebook book;
  private final Machine machine;
  private final Turns turns;

  public Interpreter(Table table) {
    this.table = table;
    this.book = new Rulebook(table.rows(), new Variables(table.game()));
    this.machine =
        new Machine(
            book.events(),
            book.reviews(),
            (agent, place) -> table.next(table.rows().first(agent) + place));
    this.turns = new Turns(book.wills());
  }

  public Table table() {
    return table;
  }

  public Game game() {
    return table.game();
  }

  /** What the characters want, and would do. */
  public Turns turns() {
    return turns;
  }

  public World start() {
    World world = World.declared(game());
    machine.open(world);
    return world;
  }

  /** What happens by itself at the start of the game. */
  public Trace opening() {
    return machine.open(World.declared(game()));
  }

  /**
   * The possible steps, each outcome apart: by agent, action and exchange, and then those on no
   * agent.
   */
  public List<Step> possible(World world) {
    return IntStream.concat(IntStream.range(0, game().agents().size()), IntStream.of(Player.ID))
        .boxed()
        .flatMap(self -> possible(world, self).stream())
        .toList();
  }

  /**
   * The possible steps on one agent; for {@link Player#ID}, going, choosing, the player's deeds,
   * the world's moves and the characters' turns.
   */
  public List<Step> possible(World world, int self) {
    IntStream characters = self == Player.ID ? game().characters() : IntStream.empty();
    return Stream.concat(
            possibleButTurns(world, self).stream(),
            characters
                .boxed()
                .flatMap(agent -> turns.possible(world, agent).stream())
                .map(Turns.Choice::step))
        .toList();
  }

  /** The same without the turns, so that no character is compiled for it. */
  public List<Step> possibleButTurns(World world, int self) {
    return offered(world, self)
        .flatMap(step -> outcomes(world, step).stream())
        .map(Odds::step)
        .toList();
  }

  /** Of the player's steps with this {@code self}, those that only a limit forbids. */
  public List<Barred> barred(World world, int self) {
    List<Barred> barred = new ArrayList<>();
    for (Step step : game().limits().isEmpty() ? List.<Step>of() : offered(world, self).toList()) {
      List<Obstacle> obstacles = step.isOfTheWorld() ? List.of() : obstacles(world, step);
      if (!obstacles.isEmpty() && obstacles.get(0).origin() instanceof Origin.OfLimit it) {
        barred.add(new Barred(step, it.limit()));
      }
    }
    return barred;
  }

  private Stream<Step> offered(World world, int self) {
    Stream<Step> steps = book.steps(self, world.holdingsOf(self)).stream();
    return self == Player.ID ? Stream.concat(steps, book.deeds()).sorted() : steps;
  }

  /** The outcomes that the step could have now, whichever it names; none if it is not possible. */
  public List<Odds> outcomes(World world, Step step) {
    if (step instanceof Step.Turn turn) {
      return turns.of(world, turn).stream().map(choice -> new Odds(turn, 1)).toList();
    }
    List<Integer> places = places(world, step);
    List<Odds> outcomes = new ArrayList<>();
    double left = 1;
    for (int place : places) {
      OptionalInt name = nameAt(step, place);
      if (name.isPresent()) {
        outcomes.add(new Odds(step.decidedAs(name.getAsInt()), 1));
      } else if (places.size() == 1) {
        outcomes.add(new Odds(step.unrolled(), 1));
      } else {
        double share = left * chanceAt(step.self(), place, world) / Decider.OUT_OF;
        outcomes.add(new Odds(step.withOutcome(outcomes.size() + 1), share));
        left -= share;
      }
    }
    return outcomes;
  }

  /**
   * The step with an outcome, drawn by a number from 0 to below 1 if it has several and names none.
   * What the engine decides is never drawn.
   */
  public Step roll(World world, Step step, double dice) {
    List<Odds> outcomes = outcomes(world, step);
    if (step instanceof Step.Turn
        || step.outcomeName().isPresent()
        || outcomes.stream().anyMatch(odds -> odds.step().outcomeName().isPresent())) {
      return step;
    } else if (outcomes.size() == 1 && step.equals(step.withOutcome(1))) {
      return step.unrolled();
    }
    Step rolled = step;
    double left = dice;
    for (int at = 0; step.outcome().isEmpty() && at < outcomes.size() && left >= 0; at++) {
      rolled = outcomes.get(at).step();
      left -= outcomes.get(at).share();
    }
    return rolled;
  }

  /**
   * Takes the step if it is possible, and otherwise leaves the world as it is. Of several outcomes
   * it must name one.
   */
  public boolean take(World world, Step step) {
    return perform(world, step).isPresent();
  }

  /** The same for a play that a search has found, which may have asides among its steps. */
  public boolean follow(World world, Label label) {
    if (label instanceof Label.Pacing it) {
      world.set(world.variables().pace(), it.pace().ordinal());
    } else if (label instanceof Label.Awaiting it) {
      if (world.holds(game().objectives().get(it.objective()).condition(), Player.ID)) {
        return false;
      }
      world.set(world.variables().awaited(it.objective()), 1);
    }
    return !(label instanceof Step step) || take(world, step);
  }

  /** Takes the step if it is possible, and tells all that came of it. */
  public Optional<Trace> perform(World world, Step step) {
    if (step instanceof Step.Turn turn) {
      return turns
          .of(world, turn)
          .map(choice -> machine.take(choice.rule(), Self.plain(turn.actor()), 0, world));
    }
    return placeOf(world, step)
        .map(
            place ->
                machine.take(
                    book.ruleOf(step).orElseThrow(), book.self(step.self()), place, world));
  }

  /**
   * Runs {@code mend} lines on a world that was loaded, fires what they set off, and reviews goals.
   */
  public Trace mend(World world, List<Mend> mends) {
    return machine.takeEach(new Rules(book.variables()).mends(mends), world);
  }

  /** Whether the step could be possible in some world, as far as its names alone tell. */
  public boolean offers(Step step) {
    return step instanceof Step.Turn turn
        ? !game().personaOf(turn.actor()).goals().isEmpty()
        : book.ruleOf(step).isPresent();
  }

  /** What stands in the way of a step. Nothing does if it is possible, or is not on offer here. */
  public List<Obstacle> obstacles(World world, Step step) {
    return book.ruleOf(step)
        .map(rule -> machine.obstacles(rule, book.self(step.self()), world))
        .orElse(List.of());
  }

  /** The world after a play from the start, unless one of its steps is not possible. */
  public Optional<World> replay(List<Step> play) {
    return playOn(start(), play);
  }

  /** The same from another world, which stays as it is. */
  public Optional<World> replay(World from, List<Step> play) {
    return playOn(from.copy(), play);
  }

  private Optional<World> playOn(World world, List<Step> play) {
    return play.stream().allMatch(step -> take(world, step))
        ? Optional.of(world)
        : Optional.empty();
  }

  /** The number of the row that the step would fire, or {@link Rows#NO_ROW} if there is none. */
  public int rowFor(World world, Step step) {
    return step.act()
        .flatMap(act -> placeOf(world, step).map(place -> table.rows().first(act.agent()) + place))
        .orElse(Rows.NO_ROW);
  }

  /** The road that the step would take, if it is possible and takes one. */
  public Optional<Road> roadFor(World world, Step step) {
    return placeOf(world, step)
        .filter(place -> book.ruleOf(step).flatMap(Rule::choice).isPresent())
        .map(place -> book.self(step.self()).outcomes().get(place).origin())
        .flatMap(
            origin ->
                origin instanceof Origin.OfRoad it ? Optional.of(it.road()) : Optional.empty());
  }

  /**
   * Where a possible step is written: its rule, road, build, {@code may} or deed, or the agent of a
   * generated row.
   */
  public Position sourceOf(World world, Step step) {
    if (step.act().isPresent()) {
      ReactionRule rule = table.rows().get(rowFor(world, step)).rule();
      return rule == null ? game().agents().get(step.self()).position() : rule.position();
    }
    if (step instanceof Step.Happen happen) {
      return game().mays().get(happen.may()).position();
    } else if (step instanceof Step.Do it) {
      return game().story().deeds().get(it.deed()).position();
    } else if (step instanceof Step.Turn turn) {
      Turns.Choice choice = turns.of(world, turn).orElseThrow();
      return choice
          .row()
          .map(row -> game().story().deeds().get(row.deed()).position())
          .orElseGet(() -> game().personaOf(turn.actor()).goals().get(choice.goal()).position());
    }
    return roadFor(world, step)
        .map(Road::position)
        .orElseGet(() -> game().builds().get(step.get(Step.Part.BUILD).orElseThrow()).position());
  }

  /** A repeatable quest stays open when it is won. */
  public static Standing standing(Objective objective, World world) {
    if (world.holds(objective.condition(), Player.ID)) {
      return objective.isRepeatable() ? Standing.OPEN : Standing.WON;
    }
    return world.holds(objective.unless(), Player.ID) ? Standing.FAILED : Standing.OPEN;
  }

  /** Whether a step between these worlds makes the objective's condition true. */
  public static boolean wins(Objective objective, World before, World after) {
    return after.holds(objective.condition(), Player.ID)
        && !before.holds(objective.condition(), Player.ID);
  }

  private long chanceAt(int self, int place, World world) {
    return book.self(self)
        .outcomes()
        .get(place)
        .chance()
        .map(chance -> Machine.valueOf(chance, self, world))
        .map(times -> Math.max(Decider.LEAST_CHANCE, Math.min(Decider.MOST_CHANCE, times)))
        .orElse((long) Decider.OUT_OF);
  }

  private OptionalInt nameAt(Step step, int place) {
    return step.act().isPresent()
        ? book.self(step.self()).outcomes().get(place).name()
        : OptionalInt.empty();
  }

  private List<Integer> places(World world, Step step) {
    return book.ruleOf(step)
        .map(rule -> machine.outcomes(rule, book.self(step.self()), world))
        .orElse(List.of());
  }

  /** A step names its outcome exactly if it has several, or if the engine decides it. */
  private Optional<Integer> placeOf(World world, Step step) {
    List<Integer> places = places(world, step);
    if (step.outcomeName().isPresent()
        || (!places.isEmpty() && nameAt(step, places.get(0)).isPresent())) {
      return places.stream()
          .filter(place -> nameAt(step, place).equals(step.outcomeName()))
          .findFirst();
    }
    int number = step.outcome().orElse(1);
    return (places.size() > 1) == step.outcome().isPresent()
            && number >= 1
            && number <= places.size()
        ? Optional.of(places.get(number - 1))
        : Optional.empty();
  }
}
