package org.fsmgen.export.pddl;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.fsmgen.export.ExportException;
import org.fsmgen.runtime.author.analysis.limit.LimitException;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.fold.Folded;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.Repertoire;

/**
 * What a planner is asked: to reach the goal from the start, at the least cost.
 *
 * @param gate what every step needs beyond its guard; nothing, unless the slice has events
 */
record Problem(
    World start,
    Slice slice,
    Formula gate,
    Formula goal,
    ToLongFunction<Move> cost,
    boolean repeats) {
  /** What the task does about the things in it that PDDL lacks, line by line. */
  List<String> notes() {
    List<Step> steps = Move.steps(slice.moves());
    Variables variables = start.variables();
    List<String> notes = new ArrayList<>();
    if (steps.stream().anyMatch(step -> step.outcome().isPresent())) {
      notes.add(
          "PDDL has no chance. Each outcome of a step is an action of its own, so a plan picks its luck:");
      notes.add("it shows that the goal can be reached, not that every roll reaches it.");
    }
    if (steps.stream().anyMatch(step -> step.outcomeName().isPresent())) {
      notes.add(
          "Each outcome that the engine decides is an action of its own, so a plan picks the one that it needs.");
    }
    if (steps.stream().anyMatch(Step.Turn.class::isInstance)) {
      notes.add(
          "A character's turn is an action, possible just where its plans choose that deed. So a plan picks the order of turns, and each draw of willingness.");
    }
    if (steps.stream().anyMatch(Step::isOfTheWorld)) {
      notes.add(
          "PDDL has one actor. A move of the world is an action like the player's, so a plan may wait for one, and none gets in its way.");
    }
    if (slice.variables().stream().anyMatch(it -> variables.isOf(Sort.TALLY, it.id()))) {
      notes.add(
          "PDDL has no sums. 'sums-to' holds the value of one, and each action keeps that true.");
    }
    if (repeats) {
      notes.add(
          "The quest is repeatable, and the goal is its first win: a step that makes its condition true.");
    }
    return notes;
  }

  /**
   * Each step costs 1, and none can be taken once the objective has failed.
   *
   * @param mechanics with the asides, one of which a repeatable quest may need
   * @param folding the work that may go into folding events into the steps that set them off
   */
  static Problem of(Objective objective, Mechanics mechanics, long folding) throws ExportException {
    World start = mechanics.start();
    Question question = Question.of(objective, start.variables()).firstWinFrom(start);
    return slice(
        mechanics.allowing(question),
        question.goal(),
        question.failure().negate(),
        move -> move.label() instanceof Label.Aside ? 0 : 1,
        folding,
        objective.isRepeatable());
  }

  /** The actor is willing to do all that it can, and its reluctance is in the costs. */
  static Problem of(Actor actor, Condition goal, Repertoire deeds, World start)
      throws ExportException {
    Variables variables = start.variables();
    List<Move> moves = new ArrayList<>();
    if (!actor.hasStopped(start)) {
      deeds
          .reach(deeds.readsOf(goal, actor.id()), actor.id(), actor::canDo)
          .deeds()
          .forEach(id -> moves.addAll(Move.ofDeed(id, deeds, actor.id())));
    }
    return slice(
        new Mechanics(moves, start),
        Formulas.of(goal, variables, actor.id()),
        Formula.constant(true),
        move -> actor.costOf(move.row()),
        0,
        false);
  }

  private static Problem slice(
      Mechanics mechanics,
      Formula goal,
      Formula goesOn,
      ToLongFunction<Move> cost,
      long folding,
      boolean repeats)
      throws ExportException {
    Formula wanted = mechanics.simplify(goal);
    Formula alive = mechanics.simplify(goesOn);
    Slice whole = mechanics.slice(List.of(wanted, alive));
    Optional<Origin> unfollowed = whole.unfollowed();
    if (unfollowed.isPresent()) {
      Folded.Unfollowed what = new Folded.Unfollowed(unfollowed.get());
      String text = what.text(mechanics.start().variables().game());
      throw new ExportException(
          ExportException.Kind.LIMIT,
          what.origin() instanceof Origin.OfCharacter
              ? "PDDL cannot follow "
                  + text
                  + ": "
                  + what.why()
                  + "; export other tasks with --quest or --agent"
              : "PDDL needs an action for each case of "
                  + text
                  + ", and it has too many; narrow the ranges of its counters, or export other tasks with --quest");
    }
    Slice slice = foldedIfCheap(whole, folding);
    if (!slice.events().isEmpty()) {
      return new Problem(mechanics.start(), slice, alive, wanted, cost, repeats);
    }
    List<Move> moves = new ArrayList<>(slice.moves());
    moves.replaceAll(move -> move.with(Formula.all(List.of(move.guard(), alive)), move.changes()));
    return new Problem(
        mechanics.start(), slice.with(moves), Formula.constant(true), wanted, cost, repeats);
  }

  /**
   * Planners do better on whole steps, but events that have no bearing on each other double them.
   */
  private static Slice foldedIfCheap(Slice slice, long work) {
    try {
      return Slice.of(slice.variables(), slice.folded(Limits.none().withWork(work)));
    } catch (LimitException tooMany) {
      return slice;
    }
  }
}
