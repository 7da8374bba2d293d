package org.fsmgen.runtime.playtest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.fsmgen.runtime.analysis.Outlook;
import org.fsmgen.runtime.analysis.Verdict;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.analysis.slice.Question;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Table;

/**
 * One play from the start, with undo, that knows where each objective stands.
 *
 * <p>Telling open from lost takes a search. That is done only when asked, and is repeated only if a
 * step has changed something that the objective depends on and the last winning plan no longer
 * wins.
 */
public final class Playthrough {
  /** An objective stays won or failed whatever follows. A lost one may still come to fail. */
  public enum Status {
    OPEN,
    WON,
    FAILED,
    LOST;

    public String keyword() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private record Moment(Turn turn, Prospect[] before) {}

  private final Interpreter interpreter;
  private final Outlook outlook;
  private final World world;
  private final List<Question> questions;
  private final Map<Integer, int[]> cones = new HashMap<>();
  private final List<Moment> history = new ArrayList<>();
  private Prospect[] prospects;

  public Playthrough(Table table) {
    World start = World.start(table.game());
    this.interpreter = new Interpreter(table);
    this.outlook = new Outlook(table);
    this.world = start;
    this.questions =
        table.game().objectives().stream()
            .map(each -> Question.of(each, start.variables()))
            .toList();
    this.prospects = new Prospect[questions.size()];
    Arrays.setAll(prospects, id -> ended(id, start).orElse(Prospect.UNEXPLORED));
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

  public List<Turn> turns() {
    return history.stream().map(Moment::turn).toList();
  }

  public List<Step> steps() {
    return history.stream().map(moment -> moment.turn().step()).toList();
  }

  public List<Step> possible() {
    return interpreter.possible(world);
  }

  /** Takes the step, or says why it is not possible and changes nothing. */
  public Turn take(Step step) throws StepException {
    Turn turn = Turn.take(interpreter, world, step);
    history.add(new Moment(turn, prospects.clone()));
    for (int id = 0; id < prospects.length; id++) {
      Prospect last = prospects[id];
      if (last.status() == Status.OPEN || last.status() == Status.LOST) {
        boolean shaken = last.status() == Status.OPEN && (last.stale() || bearsOn(turn, id));
        prospects[id] = ended(id, world).orElse(shaken ? last.after(step) : last);
      }
    }
    return turn;
  }

  /** Takes back the last step, if there is one. */
  public Optional<Turn> undo() {
    if (history.isEmpty()) {
      return Optional.empty();
    }
    Moment last = history.remove(history.size() - 1);
    last.turn().undo(world);
    prospects = last.before();
    return Optional.of(last.turn());
  }

  /** Where each objective stands. One that the limits leave in {@link #doubt} counts as open. */
  public List<Status> statuses(Limits limits) {
    for (int id = 0; id < prospects.length; id++) {
      if (prospects[id].stale()) {
        List<Step> plan = prospects[id].plan();
        prospects[id] = wins(plan, id) ? Prospect.wonBy(plan) : search(id, limits);
      }
    }
    return Arrays.stream(prospects).map(Prospect::status).toList();
  }

  /** Why the last {@link #statuses} could not tell whether the objective can still be won. */
  public Optional<String> doubt(int objective) {
    return Optional.of(prospects[objective].doubt()).filter(reason -> !reason.isEmpty());
  }

  public boolean isInDoubt() {
    return Arrays.stream(prospects).anyMatch(prospect -> !prospect.doubt().isEmpty());
  }

  /** A shortest play from here that wins an objective which is still open. */
  public Verdict shortestWin(int objective, Limits limits) {
    return outlook.win(objective(objective), world, limits);
  }

  private Prospect search(int id, Limits limits) {
    Verdict verdict = shortestWin(id, limits);
    if (verdict instanceof Verdict.Unknown unknown) {
      return Prospect.unknown(unknown.reason());
    }
    return verdict instanceof Verdict.Shown shown
        ? Prospect.wonBy(shown.play())
        : Prospect.settled(Status.LOST);
  }

  private boolean wins(List<Step> plan, int id) {
    if (plan.isEmpty()) {
      return false;
    }
    World trial = world.copy();
    for (Step step : plan) {
      // A step that has become impossible may also have become needless.
      interpreter.take(trial, step);
      Optional<Prospect> end = ended(id, trial);
      if (end.isPresent()) {
        return end.get().status() == Status.WON;
      }
    }
    return false;
  }

  private Optional<Prospect> ended(int id, World in) {
    if (in.holds(questions.get(id).goal())) {
      return Optional.of(Prospect.settled(Status.WON));
    }
    return in.holds(questions.get(id).failure())
        ? Optional.of(Prospect.settled(Status.FAILED))
        : Optional.empty();
  }

  private boolean bearsOn(Turn turn, int id) {
    int[] cone = cones.computeIfAbsent(id, key -> outlook.variablesOf(objective(key)));
    return turn.consequences().stream()
        .anyMatch(change -> Arrays.binarySearch(cone, change.variable()) >= 0);
  }

  private Objective objective(int id) {
    return game().objectives().get(id);
  }
}
