package org.fsmgen.runtime.trap;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.analysis.Findings;
import org.fsmgen.runtime.analysis.Referee;
import org.fsmgen.runtime.analysis.engine.Verdict;
import org.fsmgen.runtime.analysis.limit.LimitException;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.analysis.slice.Mechanics;
import org.fsmgen.runtime.analysis.slice.Question;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Move;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.trap.Obstacles.Obstacle;
import org.jspecify.annotations.Nullable;

/**
 * Lists the traps of a table, and says why an objective is out of reach. It costs nothing until it
 * is first asked, and threads may share it.
 */
public final class Hindsight {
  private static final long LEAST_BYTES = 16L << 20;
  private static final long BYTES_OF_A_WORLD = 300;

  /** Listing gets this much work, and as much again as the verdicts took. */
  private static final long LEAST_WORK = 3_000_000;

  private static final long WORK_OF_A_WORLD = 10;
  private static final int MOST_ROOTS = 3;

  private final Interpreter interpreter;
  private @Nullable Mechanics mechanics;
  private @Nullable Obstacles obstacles;

  public Hindsight(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  public Interpreter interpreter() {
    return interpreter;
  }

  /** Each has been replayed by the interpreter, and so has its win. */
  public Traps traps(Objective objective, Findings found, Limits limits) {
    if (!(found.win() instanceof Verdict.Shown win
            && found.softlock() instanceof Verdict.Shown softlock)
        || limits.isOver()) {
      return new Traps(List.of(), found.softlock().isRuledOut());
    }
    Terrain terrain = new Terrain(mechanics(), objective);
    Optional<List<Fall>> listed =
        found.clues().isEmpty() ? listed(terrain, found, limits) : Optional.empty();
    if (listed.isPresent()) {
      return new Traps(replayed(terrain, listed.get()), true);
    }
    TrapSearch search =
        new TrapSearch(terrain, limits.withWork(LEAST_WORK + WORK_OF_A_WORLD * found.work()));
    boolean areAll =
        search.run(terrain.task.follow(win.play()), terrain.task.follow(softlock.play()));
    return new Traps(replayed(terrain, search.falls()), areAll);
  }

  public Reason why(Trap trap, Limits limits) {
    Terrain terrain = new Terrain(mechanics(), trap.objective());
    return new ReasonText(interpreter, terrain, terrain.fallOf(trap), limits).reason();
  }

  /**
   * Why the objective is out of reach after a play, of which that must be proved. It has no
   * sentences if a limit kept the losing step from being found.
   */
  public Reason why(Objective objective, List<Step> play, Limits limits) {
    if (mechanics()
        .simplify(Question.of(objective, mechanics().start().variables()).goal())
        .isFalse()) {
      return hopeless(objective);
    }
    try {
      Terrain terrain = new Terrain(mechanics(), objective);
      List<Move> moves = terrain.task.follow(play);
      return terrain
          .fallIn(moves, limits)
          .map(fall -> new ReasonText(interpreter, terrain, fall, limits).reason())
          .orElseGet(
              () ->
                  moves.isEmpty() || terrain.win(terrain.task.start(), limits).isRuledOut()
                      ? hopeless(objective)
                      : Reason.NONE);
    } catch (LimitException tooLarge) {
      return Reason.NONE;
    }
  }

  /** For an objective that cannot be won at all: the chain of what it lacks, down to its roots. */
  public synchronized List<Obstacle> missing(Objective objective) {
    if (obstacles == null) {
      obstacles = new Obstacles(interpreter.table());
    }
    return obstacles.find(objective);
  }

  public Anatomy anatomy(Trap trap, Limits limits) {
    Terrain terrain = new Terrain(mechanics(), trap.objective());
    return Anatomy.of(terrain, terrain.fallOf(trap), limits);
  }

  /** Whether it is proved that a play does not end in a softlock. */
  public boolean isHarmless(Objective objective, List<Step> play, Limits limits) {
    Terrain terrain = new Terrain(mechanics(), objective);
    World world = interpreter.start();
    for (Step step : play) {
      interpreter.take(world, step);
      if (Interpreter.standing(objective, world) != Interpreter.Standing.OPEN) {
        return true;
      }
    }
    int[] after = IntStream.range(0, terrain.task.start().length).map(world::get).toArray();
    return !terrain.task.countsAsSoftlock(after) || terrain.win(after, limits).isShown();
  }

  private Reason hopeless(Objective objective) {
    return new Reason(
        List.of(),
        missing(objective).stream()
            .filter(Obstacle::isRoot)
            .limit(MOST_ROOTS)
            .map(root -> "It needs '" + root.missing() + "', but " + root.reason() + ".")
            .toList());
  }

  private static Optional<List<Fall>> listed(Terrain terrain, Findings found, Limits limits) {
    Limits room = limits.withBytes(Math.max(LEAST_BYTES, BYTES_OF_A_WORLD * found.worlds()));
    try {
      return Optional.of(room.withRoom(() -> ListedTraps.of(terrain, room)));
    } catch (LimitException tooLarge) {
      return Optional.empty();
    }
  }

  private List<Trap> replayed(Terrain terrain, List<Fall> falls) {
    Referee referee = new Referee(interpreter, mechanics().start());
    Question asked = Question.of(terrain.objective, terrain.variables());
    List<Trap> traps = falls.stream().map(terrain::trapOf).toList();
    for (Trap trap : traps) {
      referee.checkSoftlock(asked, trap.play());
      referee.checkWin(
          asked, Stream.concat(trap.approach().stream(), trap.instead().stream()).toList());
    }
    return traps;
  }

  private synchronized Mechanics mechanics() {
    if (mechanics == null) {
      mechanics = Mechanics.of(interpreter.table(), interpreter.start());
    }
    return mechanics;
  }
}
