package org.fsmgen.runtime.save;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Decider;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Mend;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Interpreter.Standing;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.Turns;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Trace;
import org.fsmgen.runtime.rule.compile.Goals;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.CarriedOver;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;

/**
 * One play, which can be saved, and loaded into a later version. It does what exported source does.
 */
public final class Campaign {
  private final SaveFormat format;
  private final Interpreter interpreter;
  private final World world;
  private final Standing[] standings;
  private final List<String> dropped;
  private final Map<Integer, Goals> goals = new HashMap<>();
  private Result result = new Result(0, true, "", List.of());

  private Campaign(Table table, SaveFormat format, World given, List<String> dropped) {
    this.format = format;
    this.interpreter = new Interpreter(table);
    // Proofs that go on from here must allow for where the save has left things.
    CarriedOver carried = CarriedOver.among(given.variables(), id -> Values.of(given.get(id)));
    this.world = World.of(new Variables(table.game(), carried, List.of()), given::get);
    this.standings = new Standing[table.game().objectives().size()];
    this.dropped = dropped;
    Arrays.fill(standings, Standing.OPEN);
  }

  public static Campaign start(Table table) {
    return start(table, new SaveFormat(table));
  }

  /** The same, where the table's format is at hand. */
  public static Campaign start(Table table, SaveFormat format) {
    Campaign play = new Campaign(table, format, World.start(table.game()), List.of());
    List<Trace.Entry> said =
        play.interpreter.opening().entries().stream().filter(Trace.Said.class::isInstance).toList();
    play.conclude(play.world, new Trace(said, said.size(), true, List.of()), 0, "");
    return play;
  }

  /** Goes on from a save of this version of the game, or of another. */
  public static Campaign load(Table table, String save) throws SaveException {
    return load(table, new SaveFormat(table), save, UnaryOperator.identity());
  }

  /** The same by the table's format, with other {@code mend} lines made of those that are due. */
  public static Campaign load(
      Table table, SaveFormat format, String save, UnaryOperator<List<Mend>> mends)
      throws SaveException {
    SaveFormat.Contents contents = format.read(save);
    World start = World.start(table.game());
    int variables = start.variables().playCount();
    World loaded =
        World.of(
            start.variables(),
            id ->
                id < variables ? contents.values().getOrDefault(id, start.get(id)) : start.get(id));
    Campaign play = new Campaign(table, format, loaded, contents.dropped());
    for (int id = 0; id < play.standings.length; id++) {
      Standing saved = Standing.values()[contents.values().getOrDefault(variables + id, 0)];
      // It may have been won in a version in which it did not repeat.
      boolean reopens = saved == Standing.WON && table.game().objectives().get(id).isRepeatable();
      play.standings[id] = reopens ? Standing.OPEN : saved;
    }
    play.conclude(
        loaded, play.interpreter.mend(play.world, mends.apply(format.mendsFor(save))), 0, "");
    return play;
  }

  public Interpreter interpreter() {
    return interpreter;
  }

  /** A copy of the present world. */
  public World world() {
    return world.copy();
  }

  /** The player's steps and the world's moves, each outcome apart; no character's turn. */
  public List<Step> possible() {
    return IntStream.concat(
            IntStream.range(0, interpreter.game().agents().size()), IntStream.of(Player.ID))
        .boxed()
        .flatMap(self -> interpreter.possibleButTurns(world, self).stream())
        .toList();
  }

  /** The player's steps alone, its deeds among them. */
  public List<Step> possibleSteps() {
    return possible().stream().filter(step -> !step.isOfTheWorld()).toList();
  }

  /** The world's moves alone. None happens until it is taken. */
  public List<Step> possibleMoves() {
    return interpreter.possibleButTurns(world, Player.ID).stream()
        .filter(Step::isOfTheWorld)
        .toList();
  }

  /** The agent's turn under each draw that can come up, for a caller who would choose. */
  public List<Step> possibleTurns(int agent) {
    return interpreter.turns().possible(world, agent).stream()
        .<Step>map(Turns.Choice::step)
        .toList();
  }

  /** The goal that the agent pursues now. It has none while all are met, or it cannot act. */
  public Optional<Goal> goalOf(int agent) {
    return goals.computeIfAbsent(agent, id -> new Goals(world.variables(), id)).pursuedIn(world);
  }

  /** The deed of its next turn: by the draw that lasts, or else if it is willing to do anything. */
  public OptionalInt nextDeed(int agent) {
    return deedOf(interpreter.turns().drawn(world, agent, ability -> true));
  }

  /** Lets the agent do the next deed of its plan, and gives that; empty if it does nothing. */
  public OptionalInt takeTurn(int agent) {
    return takeTurn(agent, () -> ThreadLocalRandom.current().nextInt(Decider.OUT_OF));
  }

  /** The same with dice that give 0 to 99. A new draw rolls once for each ability in doubt. */
  public OptionalInt takeTurn(int agent, IntSupplier dice) {
    Turns turns = interpreter.turns();
    IntPredicate isWilling =
        ability ->
            dice.getAsInt()
                < TurnDice.chanceOf(turns.wills().of(agent).orElseThrow().nature(), ability);
    Optional<Turns.Choice> turn = turns.drawn(world, agent, isWilling);
    turn.ifPresent(choice -> take(choice.step()));
    if (deedOf(turn).isEmpty()) {
      result = new Result(0, false, "", List.of());
    }
    return deedOf(turn);
  }

  public boolean isSet(int flag) {
    return world.get(world.variables().flag(flag)) == 1;
  }

  /** Of an agent, or of {@link Player#ID}. */
  public boolean hasTrait(int trait, int who) {
    return world.get(world.variables().trait(who, trait)) == 1;
  }

  /** An objective that is won or failed stays so. One that repeats is open until it fails. */
  public Standing standing(int objective) {
    return standings[objective];
  }

  /** What came of the last step, or else of loading or starting. */
  public Result result() {
    return result;
  }

  /** What the save had and the game has not, such as {@code item Rope}. */
  public List<String> dropped() {
    return dropped;
  }

  /** The names that the engine may give the step's outcome now; none if it has no say. */
  public List<String> outcomesOf(Step step) {
    return new Hindrances(interpreter, world, format.layout()).namesFor(step);
  }

  public int loadOf(int limit) {
    return (int) world.valueOf(interpreter.game().limits().get(limit).load(), Player.ID);
  }

  public int capacityOf(int limit) {
    return (int) world.valueOf(interpreter.game().limits().get(limit).capacity(), Player.ID);
  }

  /**
   * Takes the step, which names its outcome if it has several or the engine decides; or says that
   * it cannot, and changes nothing.
   */
  public boolean take(Step step) {
    World before = world.copy();
    Optional<Trace> taken = interpreter.perform(world, step);
    taken.ifPresent(
        trace ->
            conclude(
                before,
                trace,
                step.outcomeName().isPresent()
                    ? choices(before, step).indexOf(step) + 1
                    : step.outcome().orElse(1),
                step.act()
                    .map(act -> interpreter.game().states().get(world.stateOf(act.agent())).name())
                    .orElse("")));
    return taken.isPresent();
  }

  /** The same with the outcome that the engine has decided on, one of {@link #outcomesOf}. */
  public boolean take(Step step, String outcome) {
    int at = outcomesOf(step).indexOf(outcome);
    return at >= 0 && take(choices(world, step).get(at));
  }

  /** Empty for a step that is possible, and has the name of an outcome if it needs one. */
  public List<Hindrance> whyNot(Step step) {
    return new Hindrances(interpreter, world, format.layout()).of(step);
  }

  /** One line of ASCII, which every export loads too. */
  public String save() {
    return format.write(world, this::standing);
  }

  private List<Step> choices(World at, Step step) {
    return interpreter.outcomes(at, step).stream().map(Interpreter.Odds::step).toList();
  }

  /** The wins of the quests that repeat, and then each status that changes. */
  private List<Trace.Entry> judge(World before) {
    List<Trace.Entry> wins = new ArrayList<>();
    List<Trace.Entry> endings = new ArrayList<>();
    for (int id = 0; id < standings.length; id++) {
      if (standings[id] == Standing.OPEN) {
        Objective quest = interpreter.game().objectives().get(id);
        standings[id] = Interpreter.standing(quest, world);
        if (standings[id] != Standing.OPEN) {
          endings.add(comesTo(id, standings[id]));
        } else if (quest.isRepeatable() && Interpreter.wins(quest, before, world)) {
          wins.add(comesTo(id, Standing.WON));
        }
      }
    }
    wins.addAll(endings);
    return wins;
  }

  private Trace.Entry comesTo(int objective, Standing standing) {
    return new Trace.Changed(
        world.variables().playCount() + objective, Standing.OPEN.ordinal(), standing.ordinal());
  }

  private void conclude(World before, Trace trace, int outcome, String state) {
    List<Trace.Entry> entries = new ArrayList<>(trace.entries());
    entries.addAll(judge(before));
    List<Result.Change> changes = new Changes(world.variables(), format.layout()).of(entries);
    result = new Result(outcome, trace.succeeded(), state, changes);
  }

  /** The first deed that reads the same, as a turn names it. */
  private static OptionalInt deedOf(Optional<Turns.Choice> turn) {
    return turn.flatMap(Turns.Choice::row).isPresent()
        ? OptionalInt.of(turn.orElseThrow().step().deed())
        : OptionalInt.empty();
  }
}
