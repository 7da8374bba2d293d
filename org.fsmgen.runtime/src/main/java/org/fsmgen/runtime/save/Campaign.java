package org.fsmgen.runtime.save;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Line;
import org.fsmgen.runtime.model.Mend;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Interpreter.Standing;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Trace;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.CarriedOver;
import org.fsmgen.runtime.variable.Sort;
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

  /** The player's steps and the world's moves, each outcome apart. */
  public List<Step> possible() {
    return interpreter.possible(world);
  }

  /** The player's steps alone. */
  public List<Step> possibleSteps() {
    return possible().stream().filter(step -> !step.isOfTheWorld()).toList();
  }

  /** The world's moves alone. None happens until it is taken. */
  public List<Step> possibleMoves() {
    return interpreter.possible(world, Player.ID).stream().filter(Step::isOfTheWorld).toList();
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
    int variables = world.variables().playCount();
    return format.write(at -> at < variables ? world.get(at) : standings[at - variables].ordinal());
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

  /** A draw is nobody's business, and a goal is told by its text. */
  private Optional<Result.Change> told(Trace.Changed change) {
    SaveLayout.Slot slot = format.layout().slots().get(change.variable());
    if (world.variables().isOf(Sort.DONE, change.variable())) {
      Game game = interpreter.game();
      int who = world.variables().mindOf(change.variable()).orElseThrow();
      Goal goal = game.personaOf(who).wants().get(change.before());
      return Optional.of(
          new Result.Change(
              slot.kind(), slot.subject(), "", new Wording(game).of(goal.condition())));
    }
    return world.variables().mindOf(change.variable()).isPresent()
        ? Optional.empty()
        : Optional.of(
            new Result.Change(
                slot.kind(),
                slot.subject(),
                slot.plain(change.before()),
                slot.plain(change.after())));
  }

  private void conclude(World before, Trace trace, int outcome, String state) {
    List<Trace.Entry> entries = new ArrayList<>(trace.entries());
    entries.addAll(judge(before));
    List<Result.Change> changes = new ArrayList<>();
    for (Trace.Entry entry : entries) {
      if (entry instanceof Trace.Changed it) {
        told(it).ifPresent(changes::add);
      } else if (entry instanceof Trace.Said it) {
        Line line = interpreter.game().lines().get(it.line());
        changes.add(new Result.Change("says", line.name(), "", line.text()));
      }
    }
    result = new Result(outcome, trace.succeeded(), state, List.copyOf(changes));
  }
}
