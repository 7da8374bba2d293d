package org.fsmgen.runtime.author.analysis.guided;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import org.fsmgen.runtime.author.analysis.slice.Events;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/**
 * Finds where a step is sure to fail a question, by its own changes or by an event. A relaxed game
 * would play on from there.
 */
final class Fatalities {
  private static final Formula NEVER = Formula.constant(false);

  private final Events events;
  private final IntObjectHashMap<Slice.Variable> variables;
  private final List<Formula.Test> winning;
  private final Map<Integer, Set<Formula>> failures = new HashMap<>();
  private final IntHashSet ending = new IntHashSet();

  /** The events that can be sure to fail it, and where they are. */
  private final Map<Move, Formula> fatalEvents = new LinkedHashMap<>();

  Fatalities(Slice slice, Question question) {
    this.events = slice.events();
    this.variables = slice.byId();
    this.winning = question.goal().tests();
    for (Formula failure : question.failure().disjuncts()) {
      failure.forEachTest(
          test ->
              failures.computeIfAbsent(test.variable(), key -> new LinkedHashSet<>()).add(failure));
    }
    question.ends().forEachTest(test -> ending.add(test.variable()));
    events.all().forEach(event -> fatalEvents.put(event, whereItFails(event)));
    fatalEvents.values().removeIf(Formula::isFalse);
  }

  /** The move where it may not fail; nothing if it always does. */
  Optional<Move> survived(Move move) {
    Formula own = whereItFails(move);
    if ((own.isFalse() && (fatalEvents.isEmpty() || !events.follow(move))) || bringsAWin(move)) {
      return Optional.of(move);
    }
    List<Move> following = events.after(move);
    List<Formula> fatal =
        new ArrayList<>(List.of(leaveAlone(following, ending::contains) ? own : NEVER));
    following.stream()
        .filter(fatalEvents::containsKey)
        .forEach(event -> fatal.add(whereItSetsOff(move, event, following)));
    Formula safe =
        Formula.any(fatal)
            .negate()
            .within(id -> move.guard().narrow(id, variables.get(id).values()));
    if (safe.isTrue() || safe.isFalse()) {
      return safe.isTrue() ? Optional.of(move) : Optional.empty();
    }
    return Optional.of(move.with(Formula.all(List.of(move.guard(), safe)), move.changes()));
  }

  /** In terms of the world before it. */
  private Formula whereItFails(Move rule) {
    Formula where = NEVER;
    for (Change change : rule.changes()) {
      for (Formula failure : failures.getOrDefault(change.variable(), Set.of())) {
        where = Formula.any(List.of(where, rule.before(failure)));
      }
    }
    return where.isFalse() || bringsAWin(rule) ? NEVER : merged(where);
  }

  /** Events that are just as fatal may get in its way; any other spoils the argument. */
  private Formula whereItSetsOff(Move move, Move event, List<Move> following) {
    Formula where = Objects.requireNonNull(fatalEvents.get(event));
    IntHashSet involved = new IntHashSet(ending);
    event.guard().forEachTest(test -> involved.add(test.variable()));
    // One that moves a counter may take it past the failure, or out of it again.
    IntPredicate decides = id -> where.tests().stream().anyMatch(test -> test.variable() == id);
    List<Move> others =
        following.stream()
            .filter(it -> !it.equals(event))
            .filter(
                it ->
                    !where.equals(fatalEvents.get(it)) || !leaveAlone(List.of(it, event), decides))
            .toList();
    if (!leaveAlone(others, involved::contains)) {
      return NEVER;
    }
    Formula after = move.before(Formula.all(List.of(event.guard(), where)));
    return Formula.all(List.of(event.guard().negate(), after));
  }

  private boolean bringsAWin(Move rule) {
    return winning.stream()
        .anyMatch(
            test ->
                rule.changeOf(test.variable())
                    .filter(change -> change.image(Values.ALL).overlaps(test.values()))
                    .isPresent());
  }

  /** Alternatives that test one variable become one test, which a guard can then decide. */
  private static Formula merged(Formula any) {
    Map<Integer, Values> tests = new LinkedHashMap<>();
    List<Formula> parts = new ArrayList<>();
    for (Formula part : any.disjuncts()) {
      if (part instanceof Formula.Test test) {
        tests.merge(test.variable(), test.values(), Values::union);
      } else {
        parts.add(part);
      }
    }
    tests.forEach((variable, values) -> parts.add(Formula.test(variable, values)));
    return Formula.any(parts);
  }

  private static boolean leaveAlone(List<Move> rules, IntPredicate variables) {
    return rules.stream()
        .flatMap(rule -> rule.changes().stream())
        .noneMatch(change -> variables.test(change.variable()));
  }
}
