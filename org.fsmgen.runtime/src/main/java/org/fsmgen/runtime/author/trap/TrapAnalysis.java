package org.fsmgen.runtime.author.trap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.Findings;
import org.fsmgen.runtime.author.analysis.Referee;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.LimitException;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.trap.Obstacles.Obstacle;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.jspecify.annotations.Nullable;

/**
 * Lists the traps of a table, and says why an objective is out of reach. It costs nothing until it
 * is first asked, and threads may share it.
 */
public final class TrapAnalysis {
  private static final long LEAST_BYTES = 16L << 20;
  private static final long BYTES_OF_A_WORLD = 300;

  /** Listing gets this much work, and as much again as the verdicts took. */
  private static final long LEAST_WORK = 3_000_000;

  private static final long WORK_OF_A_WORLD = 10;
  private static final int MOST_ROOTS = 3;
  private static final int MOST_LINKS = 3;

  private record Softlock(Objective objective, List<Step> play) {}

  private final Interpreter interpreter;
  private final @Nullable World situation;

  /** Where the softlocks went wrong whose traps were listed, since their reasons come next. */
  private final Map<Softlock, LosingPlay> softlocks = new ConcurrentHashMap<>();

  private @Nullable Mechanics mechanics;
  private @Nullable Obstacles obstacles;

  public TrapAnalysis(Interpreter interpreter) {
    this.interpreter = interpreter;
    this.situation = null;
  }

  /** For the plays from a world that none from the start need reach, such as a loaded save's. */
  public TrapAnalysis(Interpreter interpreter, World situation) {
    this.interpreter = interpreter;
    this.situation = situation;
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
    ObjectiveSlice scope = new ObjectiveSlice(mechanics(), objective);
    Optional<List<LosingPlay>> listed =
        found.clues().isEmpty() ? listed(scope, found, limits) : Optional.empty();
    if (listed.isPresent()) {
      return new Traps(replayed(scope, listed.get(), limits), true);
    }
    TrapSearch search =
        new TrapSearch(scope, limits.withWork(LEAST_WORK + WORK_OF_A_WORLD * found.work()));
    Optional<LosingPlay> first = Bisection.of(scope, scope.task.follow(softlock.play()), limits);
    first.ifPresent(loss -> softlocks.put(new Softlock(objective, softlock.play()), loss));
    boolean areAll = search.run(scope.follow(win), first.filter(LosingPlay::isExact));
    return new Traps(replayed(scope, search.losses(), limits), areAll);
  }

  public Reason why(Trap trap, Limits limits) {
    ObjectiveSlice scope = new ObjectiveSlice(mechanics(), trap.objective());
    return new ReasonText(interpreter, scope, scope.lossOf(trap), limits).reason(trap.play());
  }

  /**
   * Why the objective is out of reach after a play, of which that must be proved, and not only that
   * it is late. It has no sentences if a limit kept any earlier win from being found.
   */
  public Reason why(Objective objective, List<Step> play, Limits limits) {
    if (mechanics()
        .simplify(Question.of(objective, mechanics().start().variables()).goal())
        .isFalse()) {
      return hopeless(objective);
    }
    ObjectiveSlice scope = new ObjectiveSlice(mechanics(), objective);
    List<Move> moves = scope.task.follow(play);
    return Optional.ofNullable(softlocks.get(new Softlock(objective, play)))
        .or(() -> Bisection.of(scope, moves, limits))
        .map(
            loss ->
                new ReasonText(interpreter, scope, scope.hurried(loss, limits), limits)
                    .reason(play))
        .orElseGet(
            () ->
                moves.isEmpty() || scope.win(scope.task.start(), limits).isRuledOut()
                    ? hopeless(objective)
                    : Reason.NONE);
  }

  /** For an objective that cannot be won at all: the chain of what it lacks, down to its roots. */
  public synchronized List<Obstacle> missing(Objective objective) {
    if (obstacles == null) {
      obstacles = new Obstacles(interpreter.table(), situation);
    }
    return obstacles.find(objective);
  }

  public TrapConditions conditions(Trap trap, Limits limits) {
    ObjectiveSlice scope = new ObjectiveSlice(mechanics(), trap.objective());
    return TrapConditions.of(scope, scope.lossOf(trap), limits);
  }

  private Reason hopeless(Objective objective) {
    List<Obstacle> chain = missing(objective);
    // Nobody has seen the play that led to a situation, so the way down to the roots is told too.
    Stream<Obstacle> links =
        chain.stream().filter(link -> !link.isRoot()).limit(situation == null ? 0 : MOST_LINKS);
    return new Reason(
        List.of(),
        Stream.concat(links, chain.stream().filter(Obstacle::isRoot).limit(MOST_ROOTS))
            .map(link -> "It lacks '" + link.missing() + "': " + link.reason() + ".")
            .toList());
  }

  private static Optional<List<LosingPlay>> listed(
      ObjectiveSlice scope, Findings found, Limits limits) {
    Limits room = limits.withBytes(Math.max(LEAST_BYTES, BYTES_OF_A_WORLD * found.worlds()));
    try {
      return Optional.of(room.withRoom(() -> ListedTraps.of(scope, room)));
    } catch (LimitException tooLarge) {
      return Optional.empty();
    }
  }

  private List<Trap> replayed(ObjectiveSlice scope, List<LosingPlay> losses, Limits limits) {
    Referee referee = new Referee(interpreter, mechanics().start());
    Question asked = Question.of(scope.objective, scope.variables()).unhurried();
    List<Trap> traps =
        losses.stream().map(loss -> scope.trapOf(scope.hurried(loss, limits))).toList();
    for (Trap trap : traps) {
      referee.checkSoftlock(asked, trap.play());
      referee.checkWin(asked, trap.winningPlay());
    }
    return traps;
  }

  private synchronized Mechanics mechanics() {
    if (mechanics == null) {
      mechanics =
          Mechanics.forProofs(
              interpreter.table(), situation == null ? interpreter.start() : situation);
    }
    return mechanics;
  }
}
