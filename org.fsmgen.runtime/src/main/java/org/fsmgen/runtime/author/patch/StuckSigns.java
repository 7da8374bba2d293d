package org.fsmgen.runtime.author.patch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;

/**
 * Finds a condition that holds for a stuck save and for none that can win, by counterexample-guided
 * refinement: while some save that can win meets it, it gains a test that tells the two apart.
 */
record StuckSigns(Splice splice, Asked asked, Limits limits, World stuck) {
  /** Each takes a search of the splice. */
  private static final int MOST_TESTS = 6;

  /** Empty if none is found. Where no save can win, it only tells the save from a new game. */
  Optional<Condition> condition(List<Splice.Stretch> making) {
    List<Formula.Test> tests = new ArrayList<>();
    World justBefore = oneStepEarlier(making);
    Verdict winner = winner(tests);
    while (winner instanceof Verdict.Shown shown && tests.size() < MOST_TESTS) {
      List<Splice.Stretch> stretches = splice.stretches(shown.moves());
      Optional<Formula.Test> test =
          telling(loaded(stretches.subList(0, stretches.size() - 1)), justBefore);
      if (test.isEmpty() || tests.contains(test.get())) {
        return Optional.empty();
      }
      tests.add(test.get());
      winner = winner(tests);
    }
    if (!winner.isRuledOut()) {
      return Optional.empty();
    }
    for (Formula.Test test : List.copyOf(tests)) {
      if (tests.size() > 1
          && winner(tests.stream().filter(each -> !each.equals(test)).toList()).isRuledOut()) {
        tests.remove(test);
      }
    }
    if (tests.isEmpty()) {
      telling(splice.chains().newest().version().start(), justBefore).ifPresent(tests::add);
    }
    List<Condition> parts =
        tests.stream()
            .map(test -> stuck.variables().get(test.variable()).reading(test.values()))
            .toList();
    return Optional.of(
        parts.isEmpty()
            ? Condition.ALWAYS
            : parts.size() == 1 ? parts.get(0) : new Condition.And(parts));
  }

  private Verdict winner(List<Formula.Test> tests) {
    return splice.winFrom(Formula.all(List.copyOf(tests)), asked, limits);
  }

  /**
   * A test that the stuck save passes and the other fails; if possible, of what the last step
   * changed.
   */
  private Optional<Formula.Test> telling(World other, World justBefore) {
    return IntStream.range(0, stuck.variables().playCount())
        .filter(id -> MendFinder.canName(stuck.variables(), id))
        .filter(id -> stuck.get(id) != other.get(id))
        .mapToObj(
            id ->
                new Formula.Test(
                    id, passing(stuck.variables().sortOf(id), stuck.get(id), other.get(id))))
        .filter(test -> !test.values().isEmpty())
        .min(
            Comparator.comparing(
                test -> stuck.get(test.variable()) == justBefore.get(test.variable())));
  }

  /**
   * Values with one and without the other that an author can test for; none if there is no word for
   * either.
   */
  private static Values passing(Sort sort, int own, int other) {
    IntPredicate hasAName =
        value -> sort != Sort.PURSE && value >= (sort == Sort.HOLDER ? Player.ID : 0);
    if (sort == Sort.COUNTER) {
      return own < other
          ? Values.range(Integer.MIN_VALUE, other - 1L)
          : Values.range(other + 1L, Integer.MAX_VALUE);
    }
    return hasAName.test(own)
        ? Values.of(own)
        : hasAName.test(other) ? Values.of(other).complement() : Values.NONE;
  }

  private World oneStepEarlier(List<Splice.Stretch> making) {
    List<Splice.Stretch> shorter = new ArrayList<>(making);
    Splice.Stretch last = shorter.remove(shorter.size() - 1);
    shorter.add(
        new Splice.Stretch(
            last.version(), last.steps().subList(0, Math.max(0, last.steps().size() - 1))));
    return loaded(shorter);
  }

  private World loaded(List<Splice.Stretch> stretches) {
    return Objects.requireNonNull(
            Journey.of(stretches, splice.chains().newest().version()).loaded())
        .world();
  }
}
