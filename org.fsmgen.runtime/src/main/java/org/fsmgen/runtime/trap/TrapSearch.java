package org.fsmgen.runtime.trap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.fsmgen.runtime.analysis.Clues;
import org.fsmgen.runtime.analysis.Request;
import org.fsmgen.runtime.analysis.Scheduler;
import org.fsmgen.runtime.analysis.engine.Verdict;
import org.fsmgen.runtime.analysis.guided.Task;
import org.fsmgen.runtime.analysis.guided.Trimming;
import org.fsmgen.runtime.analysis.limit.LimitException;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.analysis.slice.Question;
import org.fsmgen.runtime.play.Change;
import org.fsmgen.runtime.play.Formula;
import org.fsmgen.runtime.play.Move;
import org.fsmgen.runtime.play.Step;

/**
 * Finds traps where the worlds are too many to list. It first tries one step aside from each point
 * of a win. Then it covers the lost worlds with nogoods, until a proof finds no softlock outside
 * them; every trap then leads into one.
 */
final class TrapSearch {
  private static final int ROUNDS = 4;

  private final Terrain terrain;
  private final Task task;
  private final Limits limits;
  private final Map<Step, Fall> falls = new LinkedHashMap<>();
  private final List<Formula> nogoods = new ArrayList<>();

  TrapSearch(Terrain terrain, Limits limits) {
    this.terrain = terrain;
    this.task = terrain.task;
    this.limits = limits;
  }

  /** The shallowest first. */
  List<Fall> falls() {
    return falls.values().stream()
        .sorted(Comparator.comparingInt(fall -> fall.play().size()))
        .toList();
  }

  /**
   * Says whether it is proved that it found all. The softlock's own trap is sought past any share
   * of work.
   */
  boolean run(List<Move> win, List<Move> softlock) {
    Optional<Fall> first = terrain.fallIn(softlock, limits.unmetered());
    first.ifPresent(this::note);
    try {
      stepAside(win);
      return first.isPresent() && cover(first.get()) && findEntries();
    } catch (LimitException over) {
      return false;
    }
  }

  private void stepAside(List<Move> win) {
    int[] world = task.start().clone();
    Set<Move> tried = Collections.newSetFromMap(new IdentityHashMap<>());
    for (int at = 0; at < win.size(); at++) {
      limits.spend(task.slice().moves().size());
      for (Move move : task.slice().moves()) {
        if (!falls.containsKey(move.step()) && move.guard().holdsIn(world) && tried.add(move)) {
          probe(win, at, world, move);
        }
      }
      Move taken = win.get(at);
      Change.applyAll(taken.changes(), world);
      tried.removeIf(
          move ->
              move.changes().stream()
                  .anyMatch(change -> taken.changeOf(change.variable()).isPresent()));
    }
  }

  private void probe(List<Move> win, int at, int[] world, Move move) {
    int[] next = Task.after(world, List.of(move));
    List<Move> rest = win.subList(at, win.size());
    if (task.countsAsSoftlock(next)
        && !stillWins(next, rest)
        && terrain.glance(next, limits).isRuledOut()) {
      note(shortened(Fall.of(win.subList(0, at), move, rest)));
    }
  }

  private boolean stillWins(int[] from, List<Move> win) {
    int[] world = from.clone();
    limits.spend(2L * win.size() + world.length / 16);
    for (int at = 0; at < win.size() && !task.hasEnded(world); at++) {
      Move move = task.moveFor(win.get(at).step(), world);
      if (move != null) {
        Change.applyAll(move.changes(), world);
      }
    }
    return terrain.question.goal().holdsIn(world);
  }

  /** With no more steps before it than make it possible, if it is a trap then too. */
  private Fall shortened(Fall fall) {
    Move last = fall.last();
    List<Move> approach =
        last.guard().holdsIn(task.start())
            ? List.of()
            : Trimming.toArrive(
                task,
                task.start(),
                fall.approach(),
                world -> !task.hasEnded(world) && last.guard().holdsIn(world),
                limits);
    int[] before = terrain.after(approach);
    int[] after = Task.after(before, List.of(last));
    return approach.size() < fall.approach().size()
            && task.countsAsSoftlock(after)
            && terrain.glance(after, limits).isRuledOut()
            && terrain.glance(before, limits) instanceof Verdict.Shown win
        ? Fall.of(approach, last, win.moves())
        : fall;
  }

  private boolean cover(Fall first) {
    if (!learn(first) || !List.copyOf(falls.values()).stream().allMatch(this::learn)) {
      return false;
    }
    while (true) {
      Question question = terrain.question;
      Question outside =
          new Question(
              question.name(),
              question.goal(),
              Formula.any(List.of(question.failure(), Formula.any(nogoods))),
              question.tolerated());
      Verdict softlock =
          new Scheduler(terrain.mechanics, limits)
              .forRounds(ROUNDS)
              .run(
                  new Request(
                      outside, true, Request.Need.NONE, false, Request.Need.NONE, Clues.NONE))
              .softlock();
      if (!(softlock instanceof Verdict.Shown shown)) {
        return softlock.isRuledOut();
      }
      Optional<Fall> fall = terrain.fallIn(task.follow(shown.play()), limits);
      fall.ifPresent(this::note);
      if (fall.isEmpty() || !learn(fall.get())) {
        return false;
      }
    }
  }

  /** Says whether a nogood now covers where it ends. */
  private boolean learn(Fall fall) {
    limits.check();
    if (Formula.any(nogoods).holdsIn(terrain.after(fall.play()))) {
      return true;
    }
    Nogood nogood = Nogood.of(terrain, fall, limits);
    nogoods.add(terrain.mechanics.simplify(nogood.formula()));
    return nogood.isProved();
  }

  /** Looks for each step that leads from outside the nogoods into one. */
  private boolean findEntries() {
    Formula ends = Formula.any(List.of(terrain.question.ends(), Formula.any(nogoods)));
    Formula stuck = Formula.any(terrain.question.formulas()).negate();
    Task outside =
        new Task(
            terrain.slice,
            new Question("", terrain.question.goal(), ends, Formula.constant(false)));
    boolean complete = true;
    for (Move move : task.slice().moves()) {
      for (Formula nogood : nogoods) {
        if (!falls.containsKey(move.step())
            && nogood.tests().stream()
                .anyMatch(
                    test -> move.provides(test, terrain.mechanics.valuesOf(test.variable())))) {
          limits.check();
          Formula brink =
              Formula.all(
                  List.of(
                      move.guard(),
                      ends.negate(),
                      Terrain.regressed(Formula.all(List.of(nogood, stuck)), move)));
          complete &=
              enter(
                  move,
                  Oracle.reach(outside, task.start(), terrain.mechanics.simplify(brink), limits));
        }
      }
    }
    return complete;
  }

  private boolean enter(Move move, Verdict approach) {
    if (approach instanceof Verdict.Shown shown
        && terrain.win(terrain.after(shown.moves()), limits) instanceof Verdict.Shown win) {
      note(Fall.of(shown.moves(), move, win.moves()));
      return true;
    }
    return approach.isRuledOut();
  }

  /** A fall into a world that is tolerated is no trap. */
  private void note(Fall fall) {
    if (task.countsAsSoftlock(terrain.after(fall.play()))) {
      falls.merge(
          fall.last().step(),
          fall,
          (one, other) -> other.play().size() < one.play().size() ? other : one);
    }
  }
}
