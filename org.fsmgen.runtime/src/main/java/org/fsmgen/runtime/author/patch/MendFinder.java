package org.fsmgen.runtime.author.patch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.model.Amount;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Mend;
import org.fsmgen.runtime.model.Patch;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Tally;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.save.Campaign;
import org.fsmgen.runtime.save.SaveException;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;

/** Looks for a {@code mend} line with which a stuck save can be won. */
final class MendFinder {
  private static final int MOST_TRIED = 16;
  private static final Set<Sort> FLAGS = Set.of(Sort.FLAG, Sort.TRAIT);

  private final Splice splice;
  private final Asked asked;
  private final Version newest;
  private final Table table;
  private final Limits limits;

  MendFinder(Splice splice, Asked asked, Limits limits) {
    this.splice = splice;
    this.asked = asked;
    this.newest = splice.chains().newest().version();
    this.table = newest.table();
    this.limits = limits;
  }

  /** With one effect, or else as few as it takes of those that give the player something new. */
  Optional<String> find(List<Splice.Stretch> stretches, Journey journey) {
    World stuck = Objects.requireNonNull(journey.loaded()).world();
    Transfer transfer =
        splice.chains().into(splice.chains().newest()).stream()
            .filter(each -> each.from().rank() == journey.writer().rank())
            .findFirst()
            .orElseThrow();
    IntPredicate isNew =
        id -> id >= newest.variableCount() || transfer.sourceOf(id) == Transfer.GONE;
    Predicate<List<Effect>> wins = effects -> wins(journey, new Mend(Condition.ALWAYS, effects));
    return effectsFor(stuck, isNew, wins)
        .flatMap(
            effects ->
                new StuckSigns(splice, asked, limits, stuck)
                    .condition(stretches)
                    .map(when -> new Mend(when, effects)))
        .filter(mend -> wins(journey, mend))
        .map(new Wording(table.game())::of);
  }

  /** The player's traits have a name only in its own deeds and goals. */
  static boolean canName(Variables variables, int id) {
    return variables.canBeAsked(id)
        && !(variables.isOf(Sort.TRAIT, id) && variables.asOwn(id, Player.ID).isPresent());
  }

  private Optional<List<Effect>> effectsFor(
      World stuck, IntPredicate isNew, Predicate<List<Effect>> wins) {
    Variables variables = stuck.variables();
    List<Formula.Test> wanted =
        wanted(stuck)
            .sorted(
                Comparator.comparing((Formula.Test test) -> !isNew.test(test.variable()))
                    // The means to pay come before what they buy, which would skip the step.
                    .thenComparing(test -> variables.sortOf(test.variable()) != Sort.COUNTER)
                    .thenComparing(test -> variables.sortOf(test.variable()).owning().isEmpty())
                    .thenComparing(test -> !FLAGS.contains(variables.sortOf(test.variable()))))
            .toList();
    for (Effect effect : effects(wanted.stream(), stuck).stream().limit(MOST_TRIED).toList()) {
      if (wins.test(List.of(effect))) {
        return Optional.of(List.of(effect));
      }
    }
    List<Effect> some =
        new ArrayList<>(
            effects(
                wanted.stream()
                    .filter(
                        test ->
                            isNew.test(test.variable())
                                && variables.sortOf(test.variable()).owning().isPresent())
                    .limit(MOST_TRIED),
                stuck));
    if (some.size() < 2 || !wins.test(some)) {
      return Optional.empty();
    }
    for (Effect effect : List.copyOf(some)) {
      if (wins.test(some.stream().filter(each -> !each.equals(effect)).toList())) {
        some.remove(effect);
      }
    }
    return Optional.of(some);
  }

  /** The tests that a new player's steps, and last the goal, ask for, and that the save fails. */
  private Stream<Formula.Test> wanted(World stuck) {
    Mechanics fresh = Mechanics.forProofs(table, newest.start());
    Question question = asked.question().map(fresh::simplify);
    List<Move> cone = fresh.slice(question.formulas()).rules();
    Stream<Formula.Test> tests =
        Stream.concat(cone.stream().map(Move::guard), Stream.of(question.goal()))
            .flatMap(formula -> formula.tests().stream());
    return Stream.concat(tests, flagsAsDeclared(cone))
        .filter(test -> !stuck.holds(test))
        .flatMap(test -> ofCounters(test, stuck))
        .filter(test -> canName(stuck.variables(), test.variable()));
  }

  /**
   * A flag may never change for a new player, so that no slice has it, and yet differ in a save.
   */
  private Stream<Formula.Test> flagsAsDeclared(List<Move> cone) {
    Set<Label> labels = cone.stream().map(Move::label).collect(Collectors.toSet());
    World start = newest.start();
    return splice.chains().newest().moves().stream()
        .filter(move -> labels.contains(move.label()))
        .flatMap(move -> move.guard().tests().stream())
        .filter(
            test -> FLAGS.contains(start.variables().sortOf(test.variable())) && start.holds(test));
  }

  /** No line can set a tally, so its test asks each of its counters to make up the difference. */
  private static Stream<Formula.Test> ofCounters(Formula.Test test, World stuck) {
    Variables variables = stuck.variables();
    if (!variables.isOf(Sort.TALLY, test.variable())) {
      return Stream.of(test);
    }
    int now = stuck.get(test.variable());
    long lack = (long) nearest(test.values(), now) - now;
    Tally tally = variables.game().tallies().all().get(variables.subjectOf(test.variable()));
    return tally.linear().factors().entrySet().stream()
        .filter(term -> term.getKey().counter().isPresent())
        .map(
            term -> {
              int counter = variables.counter(term.getKey().counter().getAsInt());
              long steps = (Math.abs(lack) - 1) / Math.abs(term.getValue()) + 1;
              long value =
                  stuck.get(counter) + steps * Long.signum(lack) * Long.signum(term.getValue());
              return new Formula.Test(counter, Values.range(value, value));
            });
  }

  private static int nearest(Values values, int now) {
    return (int) (values.max() > now ? values.above(now) : values.below(now));
  }

  private static List<Effect> effects(Stream<Formula.Test> tests, World stuck) {
    Variables variables = stuck.variables();
    return tests
        .flatMap(
            test -> {
              Values values = test.values().intersect(variables.get(test.variable()).values());
              return values.isEmpty()
                  ? Stream.<Effect>empty()
                  : bringing(test.variable(), values, stuck).stream();
            })
        .distinct()
        .toList();
  }

  /** A line may not lower a clock, so it only adds to one. */
  private static Optional<Effect> bringing(int variable, Values values, World stuck) {
    Variables variables = stuck.variables();
    if (!variables.isClock(variable)) {
      return variables.isOf(Sort.TRAIT, variable)
              && variables.get(variable).readings().apply(1) instanceof Condition.TraitSet it
          ? Optional.of(new Effect.SetTrait(it.who(), it.trait(), values.min() == 1))
          : variables.bringing(variable, values.min());
    }
    long ahead = (long) nearest(values, stuck.get(variable)) - stuck.get(variable);
    return ahead > 0 && ahead <= Integer.MAX_VALUE
        ? Optional.of(new Effect.AddToCounter(variables.subjectOf(variable), Amount.of(ahead)))
        : Optional.empty();
  }

  /** Plan tables leave out what no play meets, so a line that brings it about changes them. */
  private Table with(Mend mend) {
    Game game = table.game();
    if (game.characters().findAny().isEmpty()) {
      return table;
    }
    Patch old = game.patch();
    List<Mend> mends = Stream.concat(old.mends().stream(), Stream.of(mend)).toList();
    Patch patch =
        new Patch(old.renames(), old.removals(), old.formerTitles(), mends, old.ancestors());
    return Table.of(Rows.of(game.with(patch)), table.nextStates());
  }

  private boolean wins(Journey journey, Mend mend) {
    if (limits.isOver()) {
      return false;
    }
    try {
      Campaign play =
          Campaign.load(
              with(mend),
              newest.format(),
              journey.save(),
              due -> Stream.concat(due.stream(), Stream.of(mend)).toList());
      return play.standing(asked.objective()) != Interpreter.Standing.FAILED
          && Resumed.win(
                  play.interpreter(),
                  play.world(),
                  table.game().objectives().get(asked.objective()),
                  limits)
              .isShown();
    } catch (SaveException refused) {
      throw new IllegalStateException("a mend made a save unreadable", refused);
    }
  }
}
