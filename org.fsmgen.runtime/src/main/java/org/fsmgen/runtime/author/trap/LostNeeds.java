package org.fsmgen.runtime.author.trap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Reach;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.jspecify.annotations.Nullable;

/** Finds what a loss took away: a landmark of the world before it that is out of reach after it. */
final class LostNeeds {
  private static final int MOST_TRIED = 12;
  private static final int MOST_ALTERNATIVES = 3;

  /** For all questions together, and for one, so that a hard one leaves work for the others. */
  private static final int EFFORTS = 60;

  private static final int EFFORTS_OF_ONE = 12;

  /** A test, and the move that made it; null for the objective itself. */
  record Need(Formula.Test test, @Nullable Move by) {}

  private final ObjectiveSlice scope;
  private final LosingPlay loss;
  private final Limits limits;
  private final int[] before;
  private final int[] after;
  private final Map<Formula.Test, Boolean> lost = new HashMap<>();

  LostNeeds(ObjectiveSlice scope, LosingPlay loss, Limits limits) {
    this.scope = scope;
    this.loss = loss;
    this.limits = limits.withWork(EFFORTS * scope.effort());
    this.before = scope.after(loss.approach());
    this.after = scope.after(loss.play());
  }

  /**
   * One need, or a few alternatives, or none. What an agent would have given says more than the
   * state in which it would have, and a step on the way more than the goal.
   */
  List<Need> find() {
    List<Need> needs = needsOf(loss.instead());
    return single(needs.stream().filter(this::isTelling))
        .or(this::alternatives)
        .or(() -> single(needs.stream().filter(need -> need.by() == null)))
        .or(() -> single(needs.stream().filter(need -> need.by() != null && !isTelling(need))))
        .orElse(List.of());
  }

  /** Whether some play gets there, though only by failing the objective. */
  boolean comesWithFailure(Formula thing) {
    return !scope.question.failure().isFalse()
        && scope.decide(scope.slice.from(after), thing, Formula.constant(false), share()).isShown();
  }

  /** The variables whose change alone loses; all that changed, where none does. */
  List<Integer> causes() {
    List<Integer> changed =
        loss.fall().stream()
            .flatMap(scope.slice::changesAfter)
            .map(Change::variable)
            .distinct()
            .filter(id -> before[id] != after[id] && !scope.variables().isAtRestInPlay(id))
            .toList();
    List<Integer> decisive =
        changed.stream()
            .filter(
                id -> {
                  int[] undone = after.clone();
                  undone[id] = before[id];
                  return changed.size() > 1 && scope.glance(undone, share()).isShown();
                })
            .toList();
    if (!decisive.isEmpty()) {
      return decisive;
    }
    List<Integer> telling = changed.stream().filter(id -> !isRoutine(id)).toList();
    return telling.isEmpty() ? changed : telling;
  }

  /** Somebody else's place, which only events have changed. */
  private boolean isRoutine(int variable) {
    return scope.variables().isOf(Sort.PLACE, variable)
        && variable != scope.variables().place(Player.ID)
        && loss.fall().stream().allMatch(move -> move.changeOf(variable).isEmpty());
  }

  /** Whether nothing changes the variable again. */
  boolean stays(int variable) {
    return Reach.of(scope.slice.rules(), id -> Values.of(after[id])).valuesOf(variable).isSingle();
  }

  /**
   * The same by a proof, which also follows the plays that go on after the objective has failed.
   */
  boolean neverChanges(int variable) {
    Formula changed = Formula.is(variable, after[variable]).negate();
    return scope
        .decide(scope.slice.from(after), changed, Formula.constant(false), share())
        .isRuledOut();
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
    Verdict win = new Verdict.Shown(loss.instead(), false);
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
        && (!by.isOnAgent() || need.test().variable() != scope.variables().state(by.self()));
  }

  /** The tests that a win from before the loss passes, in order. */
  private List<Need> needsOf(List<Move> win) {
    Map<Formula.Test, Need> needs = new LinkedHashMap<>();
    List<Need> ofEvents = new ArrayList<>();
    int[] world = before.clone();
    for (Move move : win) {
      move.guard().tests().stream()
          .filter(test -> test.holdsIn(world))
          .forEach(test -> needs.putIfAbsent(test, new Need(test, move)));
      List<Move> fired = new ArrayList<>();
      scope.slice.events().play(move, world, fired::add);
      for (Move event : fired) {
        event.guard().tests().stream()
            .filter(test -> test.holdsIn(world) && outlastsEvents(test))
            .forEach(test -> ofEvents.add(new Need(test, event)));
      }
    }
    scope.question.goal().tests().stream()
        .filter(test -> test.holdsIn(world))
        .forEach(test -> needs.putIfAbsent(test, new Need(test, null)));
    ofEvents.forEach(need -> needs.putIfAbsent(need.test(), need));
    return needs.values().stream()
        .filter(need -> !scope.variables().isAtRestInPlay(need.test().variable()))
        .filter(need -> scope.variables().mindOf(need.test().variable()).isEmpty())
        .filter(need -> need.by() == null || !(need.by().label() instanceof Label.Aside))
        .toList();
  }

  /** Otherwise it might pass in the middle of a step, where no search looks. */
  private boolean outlastsEvents(Formula.Test test) {
    Formula.Test opposite = new Formula.Test(test.variable(), test.values().complement());
    return scope.slice.events().all().stream()
        .noneMatch(event -> event.provides(opposite, scope.mechanics.valuesOf(test.variable())));
  }

  private boolean isLost(Need need) {
    return lost.computeIfAbsent(
        need.test(),
        test -> {
          Formula said = asSaid(test);
          return !said.holdsIn(after)
              && scope
                  .decide(
                      scope.task.toward(
                          Formula.all(List.of(said, scope.question.failure().negate())), after),
                      share())
                  .isRuledOut();
        });
  }

  /** A thing is lost only if the words for it are false. */
  Formula asSaid(Formula thing) {
    return OpenWorlds.asSaid(
        PlainTests.of(thing, scope.mechanics), scope.mechanics, scope.slice.byId());
  }

  /** A win from before the loss in which no step, nor the goal, rests on any of these. */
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
        scope.task.slice().rules().stream()
            .map(move -> move.with(move.guard().replace(denied), move.changes()))
            .filter(move -> !move.guard().isFalse())
            .toList();
    return scope.decide(
        Slice.of(scope.slice.variables(), moves).from(before),
        scope.question.goal().replace(denied),
        scope.question.ends(),
        share());
  }

  private Limits share() {
    return limits.withWork(EFFORTS_OF_ONE * scope.effort());
  }
}
