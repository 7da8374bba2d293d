package org.fsmgen.runtime.author.trap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.fsmgen.runtime.author.analysis.Clues;
import org.fsmgen.runtime.author.analysis.Request;
import org.fsmgen.runtime.author.analysis.Scheduler;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.guided.Task;
import org.fsmgen.runtime.author.analysis.guided.Trimming;
import org.fsmgen.runtime.author.analysis.limit.LimitException;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Cascades;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.variable.Formula;

/**
 * Finds traps where the worlds are too many to list. It first tries one step aside from each point
 * of a win. Then it covers the lost worlds with nogoods, until a proof finds no softlock outside
 * them; every trap then leads into one.
 */
final class TrapSearch {
  private static final int ROUNDS = 4;

  private final ObjectiveSlice scope;
  private final Task task;
  private final Limits limits;
  private final Losses losses = new Losses();
  private final List<Formula> nogoods = new ArrayList<>();

  TrapSearch(ObjectiveSlice scope, Limits limits) {
    this.scope = scope;
    this.task = scope.task;
    this.limits = limits;
  }

  /** The shallowest first. */
  List<LosingPlay> losses() {
    return losses.all().stream()
        .sorted(Comparator.comparingInt(loss -> loss.play().size()))
        .toList();
  }

  /**
   * Says whether it is proved that it found all. The first is that of the softlock, if it is known.
   */
  boolean run(List<Move> win, Optional<LosingPlay> first) {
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
        if (!losses.has(move.label())
            && move.guard().holdsIn(world)
            && (tried.add(move) || task.slice().events().follow(move))) {
          probe(win, at, world, move);
        }
      }
      int[] before = world.clone();
      task.slice().play(win.get(at), world);
      tried.removeIf(
          move ->
              move.changes().stream()
                  .anyMatch(change -> before[change.variable()] != world[change.variable()]));
    }
  }

  private void probe(List<Move> win, int at, int[] world, Move move) {
    int[] next = task.slice().after(world, List.of(move));
    List<Move> rest = win.subList(at, win.size());
    if (task.countsAsSoftlock(next)
        && !stillWins(next, rest)
        && scope.glance(next, limits).isRuledOut()) {
      note(shortened(LosingPlay.of(win.subList(0, at), move, rest)));
    }
  }

  private boolean stillWins(int[] from, List<Move> win) {
    int[] world = from.clone();
    limits.spend(2L * win.size() + world.length / 16);
    for (int at = 0; at < win.size() && !task.hasEnded(world); at++) {
      Move move = task.moveFor(win.get(at).label(), world);
      if (move != null) {
        task.slice().play(move, world);
      }
    }
    return scope.question.goal().holdsIn(world);
  }

  /** With no more steps before it than make it possible, if it is a trap then too. */
  private LosingPlay shortened(LosingPlay loss) {
    Move last = loss.last();
    List<Move> approach =
        last.guard().holdsIn(task.start())
            ? List.of()
            : Trimming.toArrive(
                task,
                task.start(),
                loss.approach(),
                world -> !task.hasEnded(world) && last.guard().holdsIn(world),
                limits);
    int[] before = scope.after(approach);
    int[] after = task.slice().after(before, List.of(last));
    return approach.size() < loss.approach().size()
            && task.countsAsSoftlock(after)
            && scope.glance(after, limits).isRuledOut()
            && scope.glance(before, limits) instanceof Verdict.Shown win
        ? LosingPlay.of(approach, last, win.moves())
        : loss;
  }

  private boolean cover(LosingPlay first) {
    if (!learn(first) || !losses.all().stream().allMatch(this::learn)) {
      return false;
    }
    while (true) {
      Question outside = scope.question.failingAlso(Formula.any(nogoods));
      Verdict softlock =
          new Scheduler(scope.mechanics, limits)
              .forRounds(ROUNDS)
              .run(
                  new Request(
                      outside, true, Request.Need.NONE, false, Request.Need.NONE, Clues.NONE))
              .softlock();
      if (!(softlock instanceof Verdict.Shown shown)) {
        return softlock.isRuledOut();
      }
      Optional<LosingPlay> loss =
          Bisection.of(scope, task.follow(shown.play()), limits).filter(LosingPlay::isExact);
      loss.ifPresent(this::note);
      if (loss.isEmpty() || !learn(loss.get())) {
        return false;
      }
    }
  }

  /** Says whether a nogood now covers where it ends. */
  private boolean learn(LosingPlay loss) {
    limits.check();
    if (Formula.any(nogoods).holdsIn(scope.after(loss.play()))) {
      return true;
    }
    Nogood nogood = Nogood.of(scope, loss, limits);
    nogoods.add(scope.mechanics.simplify(nogood.formula()));
    return nogood.isProved();
  }

  /** Looks for each step that leads from outside the nogoods into one. */
  private boolean findEntries() {
    Formula ends = Formula.any(List.of(scope.question.ends(), Formula.any(nogoods)));
    Formula stuck = Formula.any(scope.question.formulas()).negate();
    Task outside =
        new Task(
            scope.slice, new Question("", scope.question.goal(), ends, Formula.constant(false)));
    boolean complete = true;
    for (Formula nogood : nogoods) {
      Formula lost = Formula.all(List.of(nogood, stuck));
      Cascades cascades = Cascades.about(task.slice().events(), lost);
      for (Move move : task.slice().moves()) {
        for (Move outcome : cascades.of(move, limits)) {
          if (!losses.has(move.label())
              && nogood.tests().stream()
                  .anyMatch(
                      test -> outcome.provides(test, scope.mechanics.valuesOf(test.variable())))) {
            limits.check();
            Formula brink =
                Formula.all(List.of(outcome.guard(), ends.negate(), outcome.before(lost)));
            Task approach = outside.toward(scope.mechanics.simplify(brink), task.start());
            complete &= enter(move, scope.decide(approach, limits));
          }
        }
      }
    }
    return complete;
  }

  private boolean enter(Move move, Verdict approach) {
    if (approach instanceof Verdict.Shown shown
        && scope.win(scope.after(shown.moves()), limits) instanceof Verdict.Shown win) {
      note(LosingPlay.of(shown.moves(), move, win.moves()));
      return true;
    }
    return approach.isRuledOut();
  }

  /** A loss into a world that is tolerated is no trap. */
  private void note(LosingPlay loss) {
    if (loss.last().label() instanceof Step && task.countsAsSoftlock(scope.after(loss.play()))) {
      losses.add(loss);
    }
  }
}
