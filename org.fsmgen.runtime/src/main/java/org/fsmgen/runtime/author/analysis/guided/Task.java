package org.fsmgen.runtime.author.analysis.guided;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.runtime.author.analysis.exhaustive.space.Packing;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.analysis.slice.Reach;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.jspecify.annotations.Nullable;

/**
 * A question over a slice, made ready for many guided searches. Here a world is an array that has
 * each variable's value at its id.
 */
public final class Task {
  private final Slice slice;
  private final Question question;
  private final Formula ends;
  private final int[] start;
  private @Nullable RelaxedGraph graph;
  private @Nullable Packing packing;
  private @Nullable Map<Label, List<Move>> byStep;

  public Task(Slice whole, Question question) {
    this(question, question.failure().isFalse() ? whole : survivable(whole, question));
  }

  private Task(Question question, Slice slice) {
    this.slice = slice;
    this.question = question;
    this.ends = question.ends();
    this.start = slice.start();
  }

  private Task(Task other, int[] from, Question question) {
    this.slice = other.slice.from(from);
    this.question = question;
    this.ends = question.ends();
    this.start = from;
    this.graph = other.graph();
    this.packing = other.packing();
  }

  /** A task whose plays are made of just these moves, fatal or not. */
  public static Task asItIs(Slice slice, Question question) {
    return new Task(question, slice);
  }

  private static Slice survivable(Slice whole, Question question) {
    Fatalities fatalities = new Fatalities(whole, question);
    List<Move> moves = new ArrayList<>();
    whole.moves().forEach(move -> fatalities.survived(move).ifPresent(moves::add));
    if (moves.size() < whole.moves().size()) {
      int[] start = whole.start();
      Reach reach = Reach.of(whole.with(moves).rules(), variable -> Values.of(start[variable]));
      moves.removeIf(move -> !reach.allows(move.guard()));
    }
    return whole.with(moves);
  }

  /** Asks whether a play from a later world gets to the aim before this question ends. */
  public Task toward(Formula aim, int[] from) {
    return new Task(this, from, new Question("", aim, ends, Formula.constant(false)));
  }

  /** The same moves, for a question with the same goal and failure. */
  public Task asking(Question other) {
    return other.equals(question) ? this : new Task(this, start, other);
  }

  /**
   * The slice without the steps that are sure to fail the objective, and those that only they make
   * possible.
   */
  public Slice slice() {
    return slice;
  }

  public Question question() {
    return question;
  }

  /** Shared, so copy it to play on. */
  public int[] start() {
    return start;
  }

  public boolean hasEnded(int[] world) {
    return ends.holdsIn(world);
  }

  /** Whether a world that cannot be won from would be a softlock. */
  public boolean countsAsSoftlock(int[] world) {
    return !hasEnded(world) && !question.tolerated().holdsIn(world);
  }

  /** The world that a play from the start leads to. */
  public int[] after(List<Move> play) {
    return slice.after(start, play);
  }

  /** The moves of as many of the steps as are possible and matter, up to the end of the play. */
  public List<Move> follow(List<? extends Label> steps) {
    int[] world = start.clone();
    List<Move> play = new ArrayList<>();
    for (int at = 0; at < steps.size() && !hasEnded(world); at++) {
      Move move = moveFor(steps.get(at), world);
      if (move != null) {
        slice.play(move, world);
        play.add(move);
      }
    }
    return play;
  }

  /** Whether each variable has a value that it can take. */
  public boolean isPossible(int[] world) {
    return slice.variables().stream().allMatch(each -> each.values().contains(world[each.id()]));
  }

  /** The move by which the step is possible in the world, if it changes anything that matters. */
  public @Nullable Move moveFor(Label step, int[] world) {
    if (byStep == null) {
      byStep = slice.moves().stream().collect(Collectors.groupingBy(Move::label));
    }
    for (Move move : byStep.getOrDefault(step, List.of())) {
      if (move.guard().holdsIn(world)) {
        return move;
      }
    }
    return null;
  }

  /** A guess at the steps from the start to the aim; the most there is, if no play gets there. */
  long stepsTo(Formula aim, Limits limits) {
    RelaxedPlan plan = new RelaxedPlan(graph(), Aim.at(aim));
    long steps = plan.from(start);
    limits.spend(plan.takeWork());
    return steps == RelaxedPlan.DEAD_END ? Long.MAX_VALUE : steps;
  }

  /** The steps that would get from the start to the aim if nothing were ever lost. */
  List<Move> relaxedPlan(Aim aim) {
    RelaxedPlan plan = new RelaxedPlan(graph(), aim);
    plan.from(start);
    return IntStream.of(plan.moves()).mapToObj(slice.moves()::get).toList();
  }

  RelaxedGraph graph() {
    if (graph == null) {
      graph = new RelaxedGraph(slice);
    }
    return graph;
  }

  Packing packing() {
    if (packing == null) {
      packing = new Packing(slice);
    }
    return packing;
  }
}
