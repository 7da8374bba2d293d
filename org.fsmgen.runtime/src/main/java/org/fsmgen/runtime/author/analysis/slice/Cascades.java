package org.fsmgen.runtime.author.analysis.slice;

import com.carrotsearch.hppc.IntHashSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.limit.LimitException;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/**
 * What can come of a step for some variables, found by running the events that bear on those on
 * symbolic worlds. Events that have nothing to do with each other double the cases, so this is for
 * questions about a few variables; searches run the events instead.
 */
public final class Cascades {
  private static final int WORK_OF_A_CASE = 100;
  private static final int BYTES_OF_A_CASE = 2_000;

  private final Events events;
  private final IntPredicate matters;

  public Cascades(Events all, IntPredicate matters) {
    this.events = all.bearingOn(matters);
    this.matters = matters;
  }

  /** For the variables that some formulas test. */
  public static Cascades about(Events all, Formula... formulas) {
    IntHashSet tested = new IntHashSet();
    Stream.of(formulas).forEach(each -> each.forEachTest(test -> tested.add(test.variable())));
    return new Cascades(all, tested::contains);
  }

  /**
   * The case that the move has in a world where it is possible.
   *
   * @throws LimitException if its cases are too many
   */
  public Move in(int[] world, Move move, Limits limits) {
    return of(move, limits).stream()
        .filter(each -> each.guard().holdsIn(world))
        .findFirst()
        .orElseThrow();
  }

  /**
   * Moves whose guards divide that of the given one. They say what it does to the variables that
   * matter, events included, and are not for playing.
   *
   * @throws LimitException if they are too many
   */
  public List<Move> of(Move move, Limits limits) {
    if (!events.follow(move)) {
      return List.of(move);
    }
    Case first = new Case();
    first.assume(move.guard());
    Case given = new Case(first);
    first.apply(move);
    Map<Set<Change>, List<Formula>> guards = new LinkedHashMap<>();
    Deque<Case> open = new ArrayDeque<>(List.of(first));
    for (int cases = 0; !open.isEmpty(); cases++) {
      limits.check((long) BYTES_OF_A_CASE * (cases + open.size()), cases, "combinations of events");
      Case next = open.pop();
      next.settle(open, limits);
      Formula guard = next.beyond(given);
      if (!guard.isFalse()) {
        Set<Change> changes = new LinkedHashSet<>(next.changes.values());
        changes.removeIf(change -> !matters.test(change.variable()));
        guards.computeIfAbsent(changes, key -> new ArrayList<>()).add(guard);
      }
    }
    List<Move> moves = new ArrayList<>();
    guards.forEach(
        (changes, cases) ->
            moves.add(
                move.with(
                    guards.size() == 1
                        ? move.guard()
                        : Formula.all(List.of(move.guard(), Formula.any(cases))),
                    List.copyOf(changes))));
    return moves;
  }

  /** Some of the worlds before the step, and what has happened to all of them so far. */
  private final class Case {
    final Map<Integer, Values> known = new LinkedHashMap<>();
    final Set<Formula> assumed = new LinkedHashSet<>();
    final Map<Integer, Change> changes = new LinkedHashMap<>();
    final BitSet pending = new BitSet();

    /** For each event that has fired, the worlds in which it has. */
    final Map<Integer, Formula> fired = new HashMap<>();

    Case() {}

    Case(Case other) {
      known.putAll(other.known);
      assumed.addAll(other.assumed);
      changes.putAll(other.changes);
      pending.or(other.pending);
      fired.putAll(other.fired);
    }

    /**
     * Fires the first armed event that holds, until none is left. Where that depends on the world,
     * it leaves the other case.
     */
    void settle(Deque<Case> others, Limits limits) {
      while (!pending.isEmpty()) {
        limits.spend(WORK_OF_A_CASE + 2L * known.size());
        int id = pending.nextSetBit(0);
        Move event = events.all().get(id);
        Formula armed =
            Formula.any(List.of(event.guard(), fired.getOrDefault(id, Formula.constant(false))))
                .negate();
        Formula fires =
            tightened(Formula.all(List.of(armed, event.guard().replace(this::regressed))));
        if (fires.isFalse() || assumed.contains(fires.negate())) {
          pending.clear(id);
          continue;
        }
        Optional<Formula> first = toDecideFirst(event, fires);
        if (first.isPresent()) {
          others.push(fork(first.get()));
        } else if (fires instanceof Formula.Test test && onlySets(event, test.variable())) {
          // As in a deadline for each of many quests: a change can test its own variable without a
          // fork.
          Change set = event.changes().get(0);
          fired.put(id, test);
          change(
              new Change(
                  set.variable(), test.values().intersect(set.when()), 0, set.min(), set.max()));
          events.wakeReaders(event, pending);
        } else {
          if (!fires.isTrue()) {
            others.push(fork(fires));
            others.element().pending.clear(id);
          }
          fired.put(id, Formula.constant(true));
          apply(event);
        }
      }
    }

    /**
     * What the step itself brings to the condition, or whether an earlier change that the event
     * builds on applies.
     */
    private Optional<Formula> toDecideFirst(Move event, Formula fires) {
      Stream<Formula> triggers =
          fires.conjuncts().stream()
              .filter(
                  part ->
                      fires.conjuncts().size() > 1
                          && part instanceof Formula.Test test
                          && changes.containsKey(test.variable()));
      Stream<Formula> doubts =
          event.changes().stream()
              .map(change -> changes.get(change.variable()))
              .filter(Objects::nonNull)
              .map(earlier -> simplified(Formula.test(earlier.variable(), earlier.when())))
              .filter(Formula.Test.class::isInstance);
      return Stream.concat(triggers, doubts).findFirst();
    }

    private boolean onlySets(Move event, int variable) {
      return event.changes().size() == 1
          && event.changeOf(variable).filter(Change::isConstant).isPresent()
          && !changes.containsKey(variable);
    }

    /** Goes on where the formula holds, and gives the case where it does not. */
    private Case fork(Formula formula) {
      Case other = new Case(this);
      other.assume(formula.negate());
      assume(formula);
      return other;
    }

    void assume(Formula formula) {
      for (Formula part : formula.conjuncts()) {
        if (part instanceof Formula.Test test) {
          known.put(test.variable(), valuesOf(test.variable()).intersect(test.values()));
        } else {
          assumed.add(part);
        }
      }
    }

    void apply(Move move) {
      move.changes().forEach(this::change);
      events.wakeReaders(move, pending);
    }

    /** By now an earlier change of the variable applies to all of this case, or to none of it. */
    private void change(Change next) {
      int variable = next.variable();
      Change earlier = changes.get(variable);
      boolean builds = earlier != null && earlier.when().overlaps(valuesOf(variable));
      changes.put(
          variable,
          earlier == null || !builds
              ? next
              : new Change(variable, Values.ALL, earlier.add(), earlier.min(), earlier.max())
                  .then(next));
    }

    /** What sets its worlds apart among those of the wider case. */
    Formula beyond(Case wider) {
      List<Formula> parts = new ArrayList<>();
      known.forEach(
          (variable, values) -> parts.add(wider.simplified(Formula.test(variable, values))));
      assumed.stream()
          .filter(part -> !wider.assumed.contains(part))
          .forEach(part -> parts.add(simplified(part)));
      return Formula.all(parts);
    }

    /** The test of the world before the step that says whether this one passes now. */
    private Formula regressed(Formula.Test test) {
      return Change.before(test, changes.get(test.variable()));
    }

    /** The formula after unit propagation. */
    private Formula tightened(Formula formula) {
      Map<Integer, Values> units = new LinkedHashMap<>();
      IntFunction<Values> narrowed = variable -> units.getOrDefault(variable, valuesOf(variable));
      Formula rest = simplified(formula);
      while (rest.conjuncts().stream().anyMatch(Formula.Test.class::isInstance)) {
        for (Formula part : rest.conjuncts()) {
          if (part instanceof Formula.Test test) {
            units.put(test.variable(), narrowed.apply(test.variable()).intersect(test.values()));
          }
        }
        rest = rest.within(narrowed);
      }
      List<Formula> parts = new ArrayList<>();
      units.forEach((variable, values) -> parts.add(Formula.test(variable, values)));
      parts.add(rest);
      return Formula.all(parts);
    }

    private Formula simplified(Formula formula) {
      return formula.within(this::valuesOf);
    }

    private Values valuesOf(int variable) {
      Values values = known.get(variable);
      if (values != null) {
        return values;
      }
      return events.flags().contains(variable) ? Values.of(0) : events.valuesOf(variable);
    }
  }
}
