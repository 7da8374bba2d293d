package org.fsmgen.runtime.author.playthrough;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.ObjectIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.fsmgen.runtime.author.analysis.Outlook;
import org.fsmgen.runtime.author.analysis.Request;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.Turns;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Intention;
import org.fsmgen.runtime.playtest.StepException;
import org.fsmgen.runtime.playtest.Turn;
import org.fsmgen.runtime.save.Campaign;
import org.fsmgen.runtime.save.SaveFormat;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.will.Nature;

/**
 * One play from the start or a save, with undo, that knows where each objective stands.
 *
 * <p>Telling open from lost takes a search. That is done only when asked, and is repeated only if a
 * step has changed something that the objective depends on and the last winning plan no longer
 * wins.
 */
public final class Playthrough {
  /**
   * An objective stays won or failed whatever follows, but a repeatable quest is never won for
   * good. A late or a lost one may still come to fail.
   */
  public enum Status {
    OPEN,
    /** No real play wins it any more, but one with the clocks standing still would. */
    LATE,
    WON,
    FAILED,
    LOST;

    /** Whether it is neither over nor in a softlock. */
    public boolean isAlive() {
      return this == OPEN || this == LATE;
    }

    public boolean hasEnded() {
      return this == WON || this == FAILED;
    }

    public String keyword() {
      return Keywords.of(this);
    }
  }

  private record Moment(Turn turn, Prospect[] before, int idleTurns) {}

  private final Interpreter interpreter;
  private final long seed;
  private final Outlook outlook;
  private final World world;
  private final World start;
  private boolean isFromASave;
  private KnownWins knownWins = new KnownWins();
  private final List<Question> questions;
  private final Map<List<?>, int[]> cones = new HashMap<>();
  private final List<Moment> history = new ArrayList<>();
  private final ObjectIntHashMap<String> timesWon = new ObjectIntHashMap<>();
  private Prospect[] prospects;

  /** How many turns since the last step came to nothing. Each makes the next draw another. */
  private int idleTurns;

  /** The seed draws the outcome of a step that names none, and a character's willingness. */
  public Playthrough(Table table, long seed) {
    this(new Interpreter(table), World.start(table.game()), seed);
  }

  /** Goes on from where the campaign stands. */
  public Playthrough(Campaign loaded, long seed) {
    this(loaded.interpreter(), loaded.world(), seed);
    isFromASave = true;
    Arrays.setAll(
        prospects,
        id ->
            switch (loaded.standing(id)) {
              case WON -> Prospect.settled(Status.WON);
              case FAILED -> Prospect.settled(Status.FAILED);
              case OPEN -> Prospect.UNEXPLORED;
            });
  }

  private Playthrough(Interpreter interpreter, World start, long seed) {
    this.seed = seed;
    this.interpreter = interpreter;
    this.outlook = new Outlook(interpreter, start.copy());
    this.world = start.copy();
    this.start = start;
    this.questions =
        interpreter.game().objectives().stream()
            .map(each -> Question.of(each, start.variables()))
            .toList();
    this.prospects = new Prospect[questions.size()];
    Arrays.setAll(prospects, id -> ended(id, start).orElse(Prospect.UNEXPLORED));
  }

  /** Tries the wins that others have found before it searches, and adds its own. */
  public void share(KnownWins wins) {
    knownWins = wins;
  }

  public Interpreter interpreter() {
    return interpreter;
  }

  public Game game() {
    return interpreter.game();
  }

  /** A copy of the present world. */
  public World world() {
    return world.copy();
  }

  /** A new world, as it was after so many steps. */
  public World worldAfter(int steps) {
    return interpreter.replay(start, steps().subList(0, steps)).orElseThrow();
  }

  public boolean isFromASave() {
    return isFromASave;
  }

  /** The line that {@link Campaign#save} would give after the same steps. */
  public String save(SaveFormat format) {
    return format.write(
        world,
        id ->
            switch (prospects[id].status()) {
              case WON -> Interpreter.Standing.WON;
              case FAILED -> Interpreter.Standing.FAILED;
              case OPEN, LATE, LOST -> Interpreter.Standing.OPEN;
            });
  }

  Prospect prospectAfter(int steps, int id) {
    return (steps == history.size() ? prospects : history.get(steps).before())[id];
  }

  List<Verdict> winsAfter(int steps, List<Question> asked, Limits limits) {
    return outlook.wins(asked, worldAfter(steps), Request.Need.NONE, limits);
  }

  public List<Turn> turns() {
    return history.stream().map(Moment::turn).toList();
  }

  public List<Step> steps() {
    return history.stream().map(moment -> moment.turn().step()).toList();
  }

  public List<Step> possible() {
    return interpreter.possible(world);
  }

  /**
   * The possible steps as a player takes them: before the dice fall, but with each outcome that the
   * engine may decide on. The world's moves come last, and among them each deed of a character
   * once, under its plainest draw.
   */
  public List<Step> choices() {
    return possible().stream()
        .map(step -> step.outcomeName().isPresent() ? step : step.unrolled())
        .distinct()
        .toList();
  }

  /** How often the steps so far have won a repeatable quest. */
  public int timesWon(int objective) {
    return timesWon.get(game().objectives().get(objective).name());
  }

  /**
   * Takes the step, or says why it is not possible and changes nothing. Undoing it and taking it
   * again rolls the same.
   */
  public Turn take(Step asked) throws StepException {
    Step step =
        interpreter.roll(
            world, asked, new SplittableRandom(BitMixer.mix64(seed) + history.size()).nextDouble());
    World before = world.copy();
    List<Objective> repeatable =
        IntStream.range(0, prospects.length)
            .filter(id -> prospects[id].status() != Status.FAILED)
            .mapToObj(game().objectives()::get)
            .filter(Objective::isRepeatable)
            .toList();
    Turn turn = Turn.take(interpreter, world, step, repeatable);
    history.add(new Moment(turn, prospects.clone(), idleTurns));
    idleTurns = 0;
    turn.wins().forEach(quest -> timesWon.addTo(quest.name(), 1));
    for (int id = 0; id < prospects.length; id++) {
      Prospect last = prospects[id];
      if (last.status().isAlive() || last.status() == Status.LOST) {
        boolean shaken = last.status().isAlive() && (last.stale() || differsFor(id, before));
        prospects[id] = ended(id, world).orElse(shaken ? last.after(step, before) : last);
      }
    }
    return turn;
  }

  /**
   * Lets a character take its turn, under a draw by the seed. That is empty, and no step, where the
   * draw leaves it without a plan.
   *
   * @throws StepException if no draw could lead to a turn
   */
  public Optional<Turn> takeTurn(int agent) throws StepException {
    Optional<Step> step = drawTurn(agent, BitMixer.mix64(seed) + idleTurns);
    if (step.isEmpty()) {
      idleTurns++;
      return Optional.empty();
    }
    return Optional.of(take(step.get()));
  }

  /** What that turn would be by another seed. It changes nothing. */
  public Optional<Step> drawTurn(int agent, long by) throws StepException {
    Turns turns = interpreter.turns();
    Intention intention = Intention.of(turns, world, agent);
    if (intention.turns().isEmpty()) {
      throw new StepException("no turn is possible: " + intention.idleness().orElseThrow());
    }
    Nature nature = turns.wills().of(agent).orElseThrow().nature();
    SplittableRandom dice = new SplittableRandom(BitMixer.mix64(by) + history.size());
    return turns
        .drawn(world, agent, ability -> dice.nextDouble() < nature.chanceOf(ability))
        .map(Turns.Choice::step);
  }

  /** Takes back the last step, if there is one. */
  public Optional<Turn> undo() {
    if (history.isEmpty()) {
      return Optional.empty();
    }
    Moment last = history.remove(history.size() - 1);
    last.turn().undo(world);
    last.turn().wins().forEach(quest -> timesWon.addTo(quest.name(), -1));
    prospects = last.before();
    idleTurns = last.idleTurns();
    return Optional.of(last.turn());
  }

  /**
   * Where each objective stands. One that the limits leave in {@link #doubt} counts as open, or as
   * late once it is proved that no real play wins it.
   */
  public List<Status> statuses(Limits limits) {
    review(Status.OPEN, limits);
    review(Status.LATE, limits);
    return Arrays.stream(prospects).map(Prospect::status).toList();
  }

  private void review(Status status, Limits limits) {
    List<Integer> planless = new ArrayList<>();
    for (int id = 0; id < prospects.length; id++) {
      if (prospects[id].stale() && prospects[id].status() == status) {
        List<Label> plan = rehearsal(id).winningPart(prospects[id].plan());
        plan = plan.isEmpty() ? rehearsal(id).firstWin(knownWins.of(id)) : plan;
        if (plan.isEmpty()) {
          planless.add(id);
        } else {
          prospects[id] = prospects[id].wonBy(plan);
        }
      }
    }
    List<Verdict> verdicts = search(planless, status, Request.Need.NONE, limits);
    for (int at = 0; at < planless.size(); at++) {
      int id = planless.get(at);
      prospects[id] = prospects[id].given(verdicts.get(at), game().hasClocks());
      if (prospects[id].isWinnable()) {
        knownWins.add(id, prospects[id].plan());
      }
    }
  }

  /** Why the last {@link #statuses} could not tell whether the objective is lost. */
  public Optional<Verdict.Unknown> doubt(int objective) {
    return Optional.ofNullable(prospects[objective].doubt());
  }

  /** Has the next {@link #statuses} search again for an objective that is in doubt. */
  public void reconsider(int objective) {
    if (prospects[objective].doubt() != null) {
      prospects[objective] = Prospect.unexplored(prospects[objective].status());
    }
  }

  public boolean isInDoubt() {
    return Arrays.stream(prospects).anyMatch(prospect -> prospect.doubt() != null);
  }

  /**
   * For each of some objectives, a real play from here that wins it: a shortest where that is
   * cheap. It is never longer than the last, less the steps taken since, so following hints wins.
   */
  public List<Hint> hints(List<Integer> objectives, Limits limits) {
    List<Verdict> wins = search(objectives, Status.OPEN, Request.Need.IF_CHEAP, limits);
    List<Hint> hints = new ArrayList<>();
    for (int at = 0; at < wins.size(); at++) {
      int id = objectives.get(at);
      Hint hint = Hint.of(wins.get(at));
      if (prospects[id].status() == Status.OPEN) {
        List<Step> known =
            rehearsal(id).winningPart(prospects[id].plan()).stream().map(Step.class::cast).toList();
        boolean better =
            wins.get(at).isShown() && (hint.isShortest() || hint.steps().size() < known.size());
        if (!known.isEmpty() && !better) {
          hint = new Hint(known, false, Optional.empty());
        }
        if (!hint.steps().isEmpty()) {
          prospects[id] = prospects[id].wonBy(List.copyOf(hint.steps()));
        }
      }
      hints.add(hint);
    }
    return hints;
  }

  private List<Verdict> search(
      List<Integer> objectives, Status status, Request.Need shortest, Limits limits) {
    return objectives.isEmpty()
        ? List.of()
        : outlook.wins(
            objectives.stream().map(id -> question(id, status)).toList(), world, shortest, limits);
  }

  /** What an objective with this status keeps it by. */
  Question question(int id, Status status) {
    return status == Status.LATE ? questions.get(id).unhurried() : questions.get(id);
  }

  private Rehearsal rehearsal(int id) {
    return new Rehearsal(
        interpreter, world, game().objectives().get(id), prospects[id].status() == Status.LATE);
  }

  private Optional<Prospect> ended(int id, World in) {
    return switch (Interpreter.standing(game().objectives().get(id), in)) {
      case WON -> Optional.of(Prospect.settled(Status.WON));
      case FAILED -> Optional.of(Prospect.settled(Status.FAILED));
      case OPEN -> Optional.empty();
    };
  }

  /** Worlds are compared, since a cone may have a tally without the counters that it sums. */
  private boolean differsFor(int id, World before) {
    Status status = prospects[id].status();
    int[] cone =
        cones.computeIfAbsent(
            List.of(id, status), key -> outlook.variablesOf(question(id, status)));
    return Arrays.stream(cone).anyMatch(variable -> before.get(variable) != world.get(variable));
  }
}
