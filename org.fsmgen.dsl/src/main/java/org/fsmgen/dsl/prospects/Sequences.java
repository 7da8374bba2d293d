package org.fsmgen.dsl.prospects;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.fsmgen.runtime.author.analysis.slice.Prospects;
import org.fsmgen.runtime.author.analysis.slice.Reach;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/**
 * Tells whether an effect can strike at a bad moment, with some regard for the order of steps.
 *
 * <p>The bare relaxation would have a letter handed out again after its delivery, though the giver
 * never returns to the state that hands it out. The work is rationed; past the ration, the answer
 * is no, since a warning had better be missing than false.
 */
public final class Sequences {
  private static final long RATION = 5_000_000;

  /** Relaxing the whole game again has its own ration, so that it starves no cheaper question. */
  private static final long RATION_OF_TERMS = 20_000_000;

  private record From(int variable, Values values) {}

  private final Prospects prospects;
  private final Supplier<Long> terms;
  private final Map<From, Values> futures = new HashMap<>();
  private long work;
  private long termsRelaxed;

  public Sequences(Prospects prospects) {
    this.prospects = prospects;
    this.terms = Suppliers.memoize(prospects::terms);
  }

  /** Whether one of the moves might happen while the variable has one of the values. */
  public boolean canHappenWhile(List<Move> moves, int variable, Values values) {
    List<Move> admitted =
        moves.stream().filter(move -> admits(prospects, move, variable, values)).toList();
    if (admitted.isEmpty() || work > RATION) {
      return false;
    }
    if (!values.contains(prospects.start().get(variable))) {
      List<Move> causes =
          prospects
              .providers(new Formula.Test(variable, values))
              .filter(move -> prospects.allows(move.guard()))
              .toList();
      work += prospects.writers().of(variable).size();
      if (!anyFollows(causes, admitted)) {
        return false;
      }
    }
    if (anyFollows(moves, admitted)) {
      return true;
    }
    // They happen once at most, so the bad moment must come about without them, and without any
    // other move that shuts them off for good.
    if (termsRelaxed > RATION_OF_TERMS) {
      return false;
    }
    termsRelaxed += terms.get();
    Set<Move> once = Collections.newSetFromMap(new IdentityHashMap<>());
    once.addAll(moves);
    admitted.stream()
        .flatMap(move -> move.guard().tests().stream())
        .map(Formula.Test::variable)
        .distinct()
        .flatMap(tested -> prospects.writers().of(tested).stream())
        .filter(other -> !once.contains(other) && !anyFollows(List.of(other), admitted))
        .forEach(once::add);
    Prospects before = prospects.without(once);
    return admitted.stream().anyMatch(move -> admits(before, move, variable, values));
  }

  /** Whether all that can ever be taken off a counter might be more than it starts with. */
  public boolean canOverdraw(int variable) {
    int start = prospects.start().get(variable);
    Map<Label, List<Move>> spenders = new HashMap<>();
    work += prospects.writers().of(variable).size();
    for (Move move : work > RATION ? List.<Move>of() : prospects.writers().of(variable)) {
      Change change = move.changeOf(variable).orElseThrow();
      if (prospects.allows(move.guard()) && (change.add() < 0 || change.max() < start)) {
        spenders
            .computeIfAbsent(
                move.label()
                    .act()
                    .<Label>map(act -> new Step.Act(act.action(), act.agent()))
                    .orElse(move.label()),
                step -> new ArrayList<>())
            .add(move);
      }
    }
    long spent = 0;
    for (List<Move> alike : spenders.values()) {
      if (alike.stream().anyMatch(move -> follows(move, move))) {
        return true;
      }
      LongSummaryStatistics drops =
          alike.stream().mapToLong(move -> drop(move, variable, start)).summaryStatistics();
      spent += anyFollows(alike, alike) ? drops.getSum() : drops.getMax();
    }
    return start - spent < prospects.variables().get(variable).values().min();
  }

  private static long drop(Move move, int variable, int start) {
    Change change = move.changeOf(variable).orElseThrow();
    return Math.max(-change.add(), (long) start - change.max());
  }

  private static boolean admits(Prospects prospects, Move move, int variable, Values values) {
    Values possible = move.guard().narrow(variable, prospects.valuesOf(variable).intersect(values));
    return !possible.isEmpty()
        && move.guard()
            .holds(
                test ->
                    test.values()
                        .overlaps(
                            test.variable() == variable
                                ? possible
                                : prospects.valuesOf(test.variable())));
  }

  private boolean anyFollows(List<Move> earlier, List<Move> later) {
    for (Move first : earlier) {
      for (Move second : later) {
        if (++work > RATION) {
          return false;
        }
        if (follows(first, second)) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Whether each variable, taken alone, can get from where one move leaves it to where the other
   * needs it.
   */
  private boolean follows(Move first, Move second) {
    return second.guard().holds(test -> test.values().overlaps(future(first, test.variable())));
  }

  /** Whether the second can be taken straight after the first. */
  public boolean followsAtOnce(Move first, Move second) {
    return second.guard().holds(test -> test.values().overlaps(after(first, test.variable())));
  }

  private Values after(Move move, int variable) {
    Values before = move.guard().narrow(variable, prospects.valuesOf(variable));
    return move.changeOf(variable)
        .map(change -> change.image(before).union(before.intersect(change.when().complement())))
        .orElse(before);
  }

  private Values future(Move move, int variable) {
    Values after = after(move, variable);
    return after.equals(prospects.valuesOf(variable))
        ? after
        : futures.computeIfAbsent(new From(variable, after), this::explore);
  }

  private Values explore(From from) {
    List<Move> writers = prospects.writers().of(from.variable());
    work += writers.size();
    return Reach.of(
            writers,
            variable -> variable == from.variable() ? from.values() : prospects.valuesOf(variable))
        .valuesOf(from.variable());
  }
}
