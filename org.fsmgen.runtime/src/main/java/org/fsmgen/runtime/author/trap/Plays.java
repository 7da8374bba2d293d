package org.fsmgen.runtime.author.trap;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.guided.Task;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.move.Asides;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.move.Picks;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Variables;
import org.jspecify.annotations.Nullable;

/**
 * Bounded questions about the plays of one table, for proving a repair. They are about real plays,
 * but for those of {@link #unhurried}. Each may throw a {@link LimitException}.
 */
public final class Plays {
  private static final Formula NEVER = Formula.constant(false);

  private final Interpreter interpreter;
  private final List<Move> moves;
  private final Mechanics mechanics;
  private final Set<Integer> doers;
  private @Nullable Plays unhurried;

  public Plays(Interpreter interpreter) {
    this(interpreter, false, Set.of());
  }

  private Plays(Interpreter interpreter, boolean isUnhurried, Set<Integer> others) {
    Moves all = Moves.forProofs(interpreter.table().rows());
    Stream<Move> each =
        Stream.concat(
            all.ofAll(Picks.of(interpreter.table())).stream(),
            others.stream()
                .sorted()
                .filter(who -> !all.bearers().contains(who))
                .flatMap(who -> all.deedsOf(who).stream()));
    this.doers =
        Stream.concat(all.bearers().stream(), others.stream())
            .collect(Collectors.toUnmodifiableSet());
    boolean hasAllPlays = isUnhurried || !interpreter.game().hasClocks();
    this.interpreter = interpreter;
    this.moves = (hasAllPlays ? each : each.flatMap(move -> real(move, all.variables()))).toList();
    this.mechanics = new Mechanics(moves, interpreter.start());
    this.unhurried = hasAllPlays ? this : null;
  }

  /** The plays that may have the clocks stand still, which softlocks are judged by. */
  public Plays unhurried() {
    if (unhurried == null) {
      unhurried = new Plays(interpreter, true, doers);
    }
    return unhurried;
  }

  /** Those whose deeds are among the steps: at first, all who can bear on an objective. */
  public Set<Integer> doers() {
    return doers;
  }

  /** The real plays in which these characters take turns too. */
  public Plays following(Set<Integer> others) {
    return doers.containsAll(others) ? this : new Plays(interpreter, false, others);
  }

  public Variables variables() {
    return mechanics.start().variables();
  }

  public Question questionOf(Objective objective) {
    return Question.of(objective, mechanics.start().variables());
  }

  /** Where the step is possible: with the outcome that it names, or else whatever comes of it. */
  public Formula possible(Step step) {
    return Formula.any(
        moves.stream()
            .filter(
                move ->
                    step.outcomeName().isPresent() ? move.label().equals(step) : isOf(step, move))
            .map(Move::guard)
            .distinct()
            .toList());
  }

  /** Each outcome that the step can have, and where it has it. */
  public Map<Label, Formula> outcomesOf(Step step) {
    Map<Label, Formula> outcomes = new LinkedHashMap<>();
    moves.stream()
        .filter(move -> isOf(step, move))
        .forEach(
            move ->
                outcomes.merge(
                    move.label(), move.guard(), (one, other) -> Formula.any(List.of(one, other))));
    return outcomes;
  }

  /** The move by which the step is possible in this world. */
  public Optional<Move> moveOf(Step step, World world) {
    return moves.stream()
        .filter(move -> move.label().equals(step) && world.holds(move.guard()))
        .findFirst();
  }

  /** The parts of the condition under which the step does what it does in this world. */
  public List<Formula> conditionOf(Step step, World world) {
    return moveOf(step, world).orElseThrow().guard().conjuncts();
  }

  /** As an author would write it. */
  public Formula plain(Formula formula) {
    return PlainTests.of(formula, mechanics);
  }

  /** The steps of the same action on the same agent, which differ only in their exchange. */
  public List<Step> withOtherExchanges(Step step) {
    return Move.steps(moves).stream()
        .map(Step::unrolled)
        .filter(
            other ->
                other.self() == step.self()
                    && other.get(Step.Part.ACTION).equals(step.get(Step.Part.ACTION)))
        .distinct()
        .toList();
  }

  /** Whether some play gets to the aim. */
  public Verdict reach(Formula aim, Limits limits) {
    return reach(aim, NEVER, limits);
  }

  /** Whether some play gets to the aim before it ends. */
  public Verdict reach(Formula aim, Formula ends, Limits limits) {
    return reachFrom(mechanics.start(), aim, ends, limits);
  }

  /** The same from a world that a play reaches. */
  public Verdict reachFrom(World from, Formula aim, Formula ends, Limits limits) {
    int[] values = IntStream.range(0, from.variables().count()).map(from::get).toArray();
    return decide(slice(aim, ends).from(values), mechanics.simplify(aim), ends, limits);
  }

  /** The same by a play in which a condition holds on the way. */
  public Verdict reachThrough(Formula condition, Formula aim, Formula ends, Limits limits) {
    Slice slice = slice(aim, ends, condition);
    return decide(
        slice.marking(new Label.Assumption(0), mechanics.simplify(condition)),
        Formula.all(List.of(mechanics.simplify(aim), slice.marked())),
        ends,
        limits);
  }

  /** Whether some play wins that never takes the step. */
  public Verdict winWithout(Step step, Question question, Limits limits) {
    Slice slice = slice(question.goal(), question.failure());
    return decide(
        slice.with(slice.moves().stream().filter(move -> !isOf(step, move)).toList()),
        mechanics.simplify(question.goal()),
        question.ends(),
        limits);
  }

  /** Whether some play wins in which the condition never holds. */
  public Verdict winWithout(Formula condition, Question question, Limits limits) {
    return reach(
        Formula.all(List.of(question.goal(), condition.negate())),
        Formula.any(List.of(question.ends(), condition)),
        limits);
  }

  /** Whether all that bears on the question is the same in the other table. */
  public boolean agreeOn(Question question, Plays other) {
    return unhurried().essence(question).equals(other.unhurried().essence(question));
  }

  /** What steps can raise again and again. */
  public Income income() {
    return new Income(
        Move.withWholeEvents(moves).stream()
            .filter(move -> !mechanics.simplify(move.guard()).isFalse())
            .toList(),
        mechanics);
  }

  private List<?> essence(Question question) {
    Slice cone = mechanics.slice(question.map(mechanics::simplify).formulas());
    return List.of(
        cone.variables(),
        cone.rules().stream()
            .map(move -> List.of(move.label(), move.guard(), move.changes()))
            .toList());
  }

  private Slice slice(Formula... roots) {
    return mechanics.slice(Stream.of(roots).map(mechanics::simplify).toList());
  }

  private Verdict decide(Slice slice, Formula goal, Formula ends, Limits limits) {
    return ObjectiveSlice.decide(
        mechanics,
        new Task(slice, new Question("", goal, mechanics.simplify(ends), NEVER)),
        limits);
  }

  /** Without its tests of the pace. None if it stops the clocks, or needs them stopped. */
  private static Stream<Move> real(Move move, Variables variables) {
    Formula guard =
        move.guard()
            .replace(
                test ->
                    test.variable() == variables.pace() ? Asides.inPlay(test, variables) : test);
    return move.label() instanceof Label.Pacing || (guard.isFalse() && !move.guard().isFalse())
        ? Stream.empty()
        : Stream.of(move.with(guard, move.changes()));
  }

  private static boolean isOf(Step step, Move move) {
    return move.label() instanceof Step taken && taken.unrolled().equals(step.unrolled());
  }
}
