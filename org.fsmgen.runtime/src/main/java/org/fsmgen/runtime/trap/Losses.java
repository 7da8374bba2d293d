package org.fsmgen.runtime.trap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fsmgen.runtime.analysis.engine.Verdict;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.analysis.slice.Reach;
import org.fsmgen.runtime.analysis.slice.Slice;
import org.fsmgen.runtime.play.Change;
import org.fsmgen.runtime.play.Formula;
import org.fsmgen.runtime.play.Move;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.Values;
import org.jspecify.annotations.Nullable;

/** Finds what a fall took away: a landmark of the world before it that is out of reach after it. */
final class Losses {
  private static final int MOST_TRIED = 12;
  private static final int MOST_ALTERNATIVES = 3;

  /** A test, and the move that made it; null for the objective itself. */
  record Need(Formula.Test test, @Nullable Move by) {}

  private final Terrain terrain;
  private final Fall fall;
  private final Limits limits;
  private final int[] before;
  private final int[] after;
  private final Map<Formula.Test, Boolean> lost = new HashMap<>();

  Losses(Terrain terrain, Fall fall, Limits limits) {
    this.terrain = terrain;
    this.fall = fall;
    this.limits = limits;
    this.before = terrain.after(fall.approach());
    this.after = terrain.after(fall.play());
  }

  /**
   * One need, or a few alternatives, or none. What an agent would have given says more than the
   * state in which it would have, and a step on the way more than the goal.
   */
  List<Need> find() {
    List<Need> needs = needsOf(fall.instead());
    return single(needs.stream().filter(this::isTelling))
        .or(this::alternatives)
        .or(() -> single(needs.stream().filter(need -> need.by() == null)))
        .or(() -> single(needs.stream().filter(need -> need.by() != null && !isTelling(need))))
        .orElse(List.of());
  }

  /** Whether some play gets there, though only by failing the objective. */
  boolean comesWithFailure(Formula thing) {
    return !terrain.question.failure().isFalse()
        && Terrain.ask(terrain.slice.from(after), thing, Formula.constant(false), limits).isShown();
  }

  /** The variables whose change alone loses; all that changed, where none does. */
  List<Integer> causes() {
    List<Integer> changed =
        fall.last().changes().stream()
            .map(Change::variable)
            .filter(id -> before[id] != after[id])
            .toList();
    List<Integer> decisive =
        changed.stream()
            .filter(
                id -> {
                  int[] undone = after.clone();
                  undone[id] = before[id];
                  return changed.size() > 1 && terrain.glance(undone, limits).isShown();
                })
            .toList();
    return decisive.isEmpty() ? changed : decisive;
  }

  /** Whether nothing changes the variable again. */
  boolean stays(int variable) {
    return Reach.of(terrain.slice.moves(), id -> Values.of(after[id]))
        .valuesOf(variable)
        .isSingle();
  }

  private Optional<List<Need>> single(Stream<Need> needs) {
    return needs
        .filter(this::isLost)
        .limit(MOST_TRIED)
        .map(List::of)
        .filter(one -> winWithout(one).isRuledOut())
        .findFirst();
  }

  private Optional<List<Need>> alternatives() {
    List<Need> some = new ArrayList<>();
    Verdict win = new Verdict.Shown(fall.instead(), false);
    while (win instanceof Verdict.Shown shown && some.size() < MOST_ALTERNATIVES) {
      Optional<Need> next =
          needsOf(shown.moves()).stream().filter(this::isTelling).filter(this::isLost).findFirst();
      if (next.isEmpty()) {
        return Optional.empty();
      }
      some.add(next.get());
      win = winWithout(some);
    }
    return win.isRuledOut() ? Optional.of(some) : Optional.empty();
  }

  private boolean isTelling(Need need) {
    Move by = need.by();
    return by != null
        && (by.agent() == Step.NONE
            || need.test().variable() != terrain.variables().state(by.agent()));
  }

  /** The tests that a win from before the fall passes, in order. */
  private List<Need> needsOf(List<Move> win) {
    Map<Formula.Test, Need> needs = new LinkedHashMap<>();
    int[] world = before.clone();
    for (Move move : win) {
      move.guard().tests().stream()
          .filter(test -> test.holdsIn(world))
          .forEach(test -> needs.putIfAbsent(test, new Need(test, move)));
      Change.applyAll(move.changes(), world);
    }
    terrain.question.goal().tests().stream()
        .filter(test -> test.holdsIn(world))
        .forEach(test -> needs.putIfAbsent(test, new Need(test, null)));
    return List.copyOf(needs.values());
  }

  private boolean isLost(Need need) {
    return lost.computeIfAbsent(
        need.test(),
        test ->
            !test.holdsIn(after)
                && Oracle.reach(
                        terrain.task,
                        after,
                        Formula.all(List.of(test, terrain.question.failure().negate())),
                        limits)
                    .isRuledOut());
  }

  /** A win from before the fall in which no step, nor the goal, rests on any of these. */
  private Verdict winWithout(List<Need> things) {
    Function<Formula.Test, Formula> denied =
        test ->
            things.stream()
                    .map(Need::test)
                    .anyMatch(
                        thing ->
                            thing.variable() == test.variable()
                                && thing.values().containsAll(test.values()))
                ? Formula.constant(false)
                : test;
    List<Move> moves =
        terrain.task.slice().moves().stream()
            .map(move -> move.with(move.guard().replace(denied), move.changes()))
            .filter(move -> !move.guard().isFalse())
            .toList();
    return Terrain.ask(
        new Slice(terrain.slice.variables(), moves).from(before),
        terrain.question.goal().replace(denied),
        terrain.question.ends(),
        limits);
  }
}
