package org.fsmgen.runtime.author.trap;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.author.analysis.slice.Reach;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Writers;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;

/**
 * The moves that might raise a counter again and again. It is a greatest fixed point: a move stays
 * while those that stay can give back all that it uses up.
 */
public final class Income {
  /** A move goes by its text, since a repair may give an event or an exchange another number. */
  private record Gain(String by, int counter) {}

  private final Mechanics mechanics;
  private final List<Move> repeatable;

  Income(List<Move> moves, Mechanics mechanics) {
    this.mechanics = mechanics;
    this.repeatable = new ArrayList<>(moves);
    for (boolean shrinks = true; shrinks; ) {
      Writers writers = new Writers(repeatable);
      shrinks = repeatable.removeIf(move -> !isRenewed(move, writers));
    }
  }

  /** Whether each gain was one before, or is bought with a counter that could be earned before. */
  public boolean isWithin(Income earlier) {
    Set<Gain> known =
        earlier.repeatable.stream().flatMap(earlier::earnings).collect(Collectors.toSet());
    Set<Integer> earned = known.stream().map(Gain::counter).collect(Collectors.toSet());
    return repeatable.stream()
        .filter(move -> !earnings(move).allMatch(known::contains))
        .allMatch(
            move ->
                earnings(move).map(Gain::counter).noneMatch(earned::contains)
                    && move.changes().stream()
                        .anyMatch(
                            change -> earned.contains(change.variable()) && pays(move, change)));
  }

  /** Time that passes is no income. */
  private Stream<Gain> earnings(Move move) {
    Variables variables = mechanics.start().variables();
    return gains(move)
        .filter(
            gain ->
                variables.game().counters().get(variables.subjectOf(gain.counter())).kind()
                    == Counter.Kind.PLAIN);
  }

  private Stream<Gain> gains(Move move) {
    Label label = move.label() instanceof Step step ? step.unrolled() : move.label();
    String by = label.text(mechanics.start().variables().game());
    return move.changes().stream()
        .filter(
            change ->
                isCounter(change)
                    && (move.unfollowed().isPresent() || change.raises(allowed(move, change))))
        .map(change -> new Gain(by, change.variable()));
  }

  private boolean isRenewed(Move move, Writers writers) {
    if (move.isEvent() && !isRearmed(move, writers)) {
      return false;
    }
    return move.changes().stream().allMatch(change -> isGivenBack(move, change, writers));
  }

  private boolean isRearmed(Move event, Writers writers) {
    Predicate<Formula.Test> isProvided =
        test -> writers.providers(test, mechanics.valuesOf(test.variable())).findAny().isPresent();
    return event.guard().tests().stream().anyMatch(isProvided)
        && event.guard().negate().tests().stream().anyMatch(isProvided);
  }

  private boolean isGivenBack(Move move, Change change, Writers writers) {
    int id = change.variable();
    if (id >= mechanics.start().variables().playCount()) {
      // A tally follows from what it counts.
      return true;
    } else if (isCounter(change) && !change.isConstant()) {
      return !pays(move, change)
          || writers.of(id).stream().flatMap(this::gains).anyMatch(gain -> gain.counter() == id);
    }
    Values allowed = allowed(move, change);
    Values left = change.image(allowed).union(allowed.intersect(change.when().complement()));
    return Reach.of(writers.of(id), each -> each == id ? left : mechanics.valuesOf(each))
        .valuesOf(id)
        .overlaps(allowed);
  }

  /** It lowers the counter, and is not possible once that is at its lowest. */
  private boolean pays(Move move, Change change) {
    Values allowed = allowed(move, change);
    return change.lowers(allowed) && allowed.min() > mechanics.valuesOf(change.variable()).min();
  }

  private Values allowed(Move move, Change change) {
    return move.guard().narrow(change.variable(), mechanics.valuesOf(change.variable()));
  }

  private boolean isCounter(Change change) {
    return mechanics.start().variables().isOf(Sort.COUNTER, change.variable());
  }
}
