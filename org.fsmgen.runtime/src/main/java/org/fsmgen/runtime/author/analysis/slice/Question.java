package org.fsmgen.runtime.author.analysis.slice;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Never;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.move.Asides;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Variables;
import org.jspecify.annotations.Nullable;

/**
 * An objective or a {@code never}, as the searches see it. Each question is equal only to itself.
 */
public final class Question {
  /** The goal of a repeatable quest is its condition, after an aside taken while that was false. */
  public record Repeat(Label.Awaiting aside, Formula condition) {}

  private final String name;
  private final Formula goal;
  private final Formula failure;
  private final Formula allowed;
  private final Formula tolerated;
  private final Set<Integer> barred;
  private final Optional<Repeat> repeat;

  /** Holds once the clocks have stood still. */
  private final Formula dreamt;

  private final boolean isUnhurried;
  private @Nullable Question unhurried;

  public Question(String name, Formula goal, Formula failure, Formula tolerated) {
    this(
        name, goal, failure, tolerated, Set.of(), Optional.empty(), Formula.constant(false), false);
  }

  private Question(
      String name,
      Formula goal,
      Formula failure,
      Formula allowed,
      Set<Integer> barred,
      Optional<Repeat> repeat,
      Formula dreamt,
      boolean isUnhurried) {
    this.name = name;
    this.goal = goal;
    this.failure = failure;
    this.allowed = allowed;
    this.tolerated = isUnhurried ? Formula.any(List.of(allowed, dreamt)) : allowed;
    this.barred = barred;
    this.repeat = repeat;
    this.dreamt = dreamt;
    this.isUnhurried = isUnhurried;
  }

  /** Asks only whether the goal can be reached. */
  public static Question reaching(String name, Formula goal) {
    return new Question(name, goal, Formula.constant(false), Formula.constant(false));
  }

  /** About real plays, and of a repeatable quest about its next win. */
  public static Question of(Objective objective, Variables variables) {
    Formula goal = Formulas.of(objective.condition(), variables, Player.ID);
    Formula failure = Formulas.of(objective.unless(), variables, Player.ID);
    Optional<Repeat> repeat = Optional.empty();
    if (objective.isRepeatable()) {
      int id =
          variables.game().objectives().stream()
              .map(Objective::name)
              .toList()
              .indexOf(objective.name());
      repeat = Optional.of(new Repeat(new Label.Awaiting(id), goal));
      failure = Formula.all(List.of(failure, goal.negate()));
      goal = Formula.all(List.of(goal, Formula.is(variables.awaited(id), 1)));
    }
    return new Question(
        objective.name(),
        goal,
        failure,
        Formulas.of(objective.tolerating(), variables, Player.ID),
        Set.of(),
        repeat,
        Asides.isReal(variables).negate(),
        false);
  }

  public static Question of(Never never, Variables variables) {
    return reaching(never.name(), Formulas.of(never.condition(), variables, Player.ID));
  }

  public String name() {
    return name;
  }

  public Formula goal() {
    return goal;
  }

  public Formula failure() {
    return failure;
  }

  public Formula tolerated() {
    return tolerated;
  }

  public Optional<Repeat> repeat() {
    return repeat;
  }

  /** Whether its plays may stop the clocks. */
  public boolean isUnhurried() {
    return isUnhurried;
  }

  /** Where a play ends: won, or else failed. */
  public Formula ends() {
    return Formula.any(List.of(goal, failure));
  }

  public List<Formula> formulas() {
    return List.of(goal, failure, tolerated);
  }

  /**
   * The one that softlocks are judged by. Its plays may stop the clocks, and only a world that they
   * reach before they do can be a softlock.
   */
  public synchronized Question unhurried() {
    if (unhurried == null) {
      unhurried =
          isUnhurried || dreamt.isFalse()
              ? this
              : new Question(name, goal, failure, allowed, barred, repeat, dreamt, true);
    }
    return unhurried;
  }

  /** Asks more of an unhurried one: that no world is a softlock, however a play gets there. */
  public Question ofEveryWorld() {
    return isUnhurried
        ? new Question(name, goal, failure, allowed, barred, repeat, Formula.constant(false), true)
        : this;
  }

  /** The same wins from that world, without an aside where a repeatable quest needs none. */
  public Question firstWinFrom(World start) {
    return repeat.isPresent() && !start.holds(repeat.get().condition())
        ? new Question(
            name,
            repeat.get().condition(),
            failure,
            allowed,
            barred,
            Optional.empty(),
            dreamt,
            isUnhurried)
        : this;
  }

  public Question map(UnaryOperator<Formula> rewrite) {
    return new Question(
        name,
        rewrite.apply(goal),
        rewrite.apply(failure),
        rewrite.apply(allowed),
        barred,
        repeat.map(it -> new Repeat(it.aside(), rewrite.apply(it.condition()))),
        dreamt,
        isUnhurried);
  }

  /** Another about the same clocks. A goal that awaits a repeated win must say so itself. */
  public Question about(Formula otherGoal, Formula otherFailure, Formula otherTolerated) {
    return new Question(
        name,
        otherGoal,
        otherFailure,
        otherTolerated,
        barred,
        Optional.empty(),
        dreamt,
        isUnhurried);
  }

  /** The same, but that a play also ends where this holds. */
  public Question failingAlso(Formula more) {
    Formula either = Formula.any(List.of(failure, more));
    return new Question(name, goal, either, allowed, barred, repeat, dreamt, isUnhurried);
  }

  /** Asks whether it can be won without these actions. */
  public Question without(List<Integer> actions, String otherName) {
    return new Question(
        otherName,
        goal,
        failure,
        Formula.constant(false),
        Set.copyOf(actions),
        repeat,
        dreamt,
        isUnhurried);
  }

  /** The slice without the moves that the question bars. */
  public Slice allowedIn(Slice slice) {
    return barred.isEmpty()
        ? slice
        : slice.with(
            slice.moves().stream()
                .filter(
                    move ->
                        move.label().act().filter(act -> barred.contains(act.action())).isEmpty())
                .toList());
  }
}
