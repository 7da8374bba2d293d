package org.fsmgen.export.chart;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.slice.Prospects;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.fold.Folded;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.need.Need;
import org.fsmgen.runtime.need.Provider;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variable;
import org.fsmgen.runtime.variable.Variables;

/** Chooses what a chart shows of a need's providers: each step once, with what it needs first. */
final class Supplies {
  /**
   * A step or an event, with what must be done before it provides.
   *
   * @param untraced a sum with too many cases: its needs then lack prices and limits, and of a
   *     number it is known only that it may change. Or a character without a table, who may never
   *     choose the deed
   */
  record Supply(Label label, Formula needs, Optional<Origin> untraced) {}

  private static final int MOST_CASES = 4;

  private final Prospects possible;

  Supplies(Prospects possible) {
    this.possible = possible;
  }

  /** For what no play meets, the steps that would, so that the chart shows where they get stuck. */
  List<Supply> of(Need need) {
    int variable = need.test().variable();
    boolean met = possible.allows(need.test());
    Map<List<Object>, List<Move>> byRow = new LinkedHashMap<>();
    Map<Label, Origin> untraced = new HashMap<>();
    for (Move move : candidates(need)) {
      if (!takesBack(move.changeOf(variable).orElseThrow())
          && (!met
              || (possible.allows(move.guard())
                  && (mayChangeAnyWay(move, variable)
                      || move.provides(need.test(), possible.valuesOf(variable)))))) {
        move.unfollowed().ifPresent(sum -> untraced.put(move.label().undrawn(), sum));
        byRow
            .computeIfAbsent(List.of(move.label(), move.row()), key -> new ArrayList<>())
            .add(move.with(needsOf(move, variable), move.changes()));
      }
    }
    Map<Label, Set<Set<Formula>>> options = new LinkedHashMap<>();
    for (List<Move> cases : byRow.values()) {
      for (Formula guard : guardsOf(cases)) {
        Formula needs = guard.replace(test -> worthShowing(test, met));
        options
            .computeIfAbsent(cases.get(0).label().undrawn(), label -> new LinkedHashSet<>())
            .add(new LinkedHashSet<>(needs.conjuncts()));
      }
    }
    List<Supply> providers = new ArrayList<>();
    options.forEach(
        (label, each) ->
            providers.add(
                new Supply(label, easiest(each), Optional.ofNullable(untraced.get(label)))));
    return providers;
  }

  /**
   * An agent yields an item that it does not start with only once something has passed it there.
   */
  private Formula needsOf(Move move, int variable) {
    Formula needs = move.label() instanceof Step.Turn ? plainNeeds(move) : move.guard();
    Change change = move.changeOf(variable).orElseThrow();
    return isYieldedLater(change)
        ? Formula.all(List.of(needs, Formula.test(variable, change.when())))
        : needs;
  }

  private boolean isYieldedLater(Change change) {
    return possible.variables().sortOf(change.variable()) == Sort.HOLDER
        && change.min() == Player.ID
        && !change.when().contains(possible.start().get(change.variable()));
  }

  /**
   * What its deed asks, and its goal. The draw, and that no better plan fits, are nothing to bring
   * about.
   */
  private Formula plainNeeds(Move turn) {
    Variables variables = possible.variables();
    Stream<Formula> asked =
        turn.parts().stream()
            .flatMap(
                part ->
                    part instanceof Folded.Need it
                        ? it.beforehand().conjuncts().stream()
                        : Stream.empty());
    Stream<Formula> tests =
        turn.guard().conjuncts().stream()
            .filter(
                part ->
                    part instanceof Formula.Test test
                        && (variables.mindOf(test.variable()).isEmpty()
                            || (variables.isOf(Sort.DONE, test.variable())
                                && test.values().isSingle())));
    return Formula.all(Stream.concat(asked, tests).distinct().toList());
  }

  /** Many cases that cost the same only tell amounts apart, so the step needs what they share. */
  private static List<Formula> guardsOf(List<Move> cases) {
    List<Formula> guards = cases.stream().map(Move::guard).toList();
    if (cases.size() <= MOST_CASES || cases.stream().map(Supplies::prices).distinct().count() > 1) {
      return guards;
    }
    Set<Formula> shared = new LinkedHashSet<>(guards.get(0).conjuncts());
    guards.forEach(guard -> shared.retainAll(guard.conjuncts()));
    return List.of(Formula.all(List.copyOf(shared)));
  }

  private static List<Folded.Part> prices(Move move) {
    return move.parts().stream().filter(Folded.Need.class::isInstance).toList();
  }

  private List<Move> candidates(Need need) {
    int variable = need.test().variable();
    return Stream.concat(
            need.providers().stream().map(Provider::move),
            possible.writers().of(variable).stream()
                .filter(move -> mayChangeAnyWay(move, variable)))
        .toList();
  }

  private boolean mayChangeAnyWay(Move move, int variable) {
    return move.unfollowed().filter(why -> !(why instanceof Origin.OfCharacter)).isPresent()
        && possible.variables().isNumber(variable);
  }

  /**
   * An agent that neither starts with an item nor {@code gains} it got it from the player, so it is
   * no source of it.
   */
  private boolean takesBack(Change change) {
    return isYieldedLater(change)
        && change.when().stream().noneMatch(agent -> isPassed(change.variable(), agent));
  }

  private boolean isPassed(int holder, int agent) {
    Variables variables = possible.variables();
    return agent >= 0 && variables.itemsPassedTo(agent).contains(variables.subjectOf(holder));
  }

  /** What holds from the start is no task, but what the player starts with is worth seeing. */
  private Formula worthShowing(Formula.Test test, boolean onlyPossible) {
    if (!possible.start().holds(test)) {
      return onlyPossible && !possible.allows(test) ? Formula.constant(false) : test;
    }
    Variable variable = possible.variables().get(test.variable());
    int least = test.values().min();
    boolean isAsset =
        variable.sort().isNumber() ? least > Integer.MIN_VALUE : variable.isOwnedAt(least);
    return isAsset ? test : Formula.constant(true);
  }

  /** Drops each option that asks more than another, and names once what all the rest share. */
  private static Formula easiest(Set<Set<Formula>> options) {
    List<Set<Formula>> kept =
        options.stream()
            .filter(one -> options.stream().noneMatch(other -> asksMore(one, other)))
            .toList();
    Set<Formula> shared = new LinkedHashSet<>(kept.get(0));
    kept.forEach(shared::retainAll);
    List<Formula> rests = new ArrayList<>();
    for (Set<Formula> option : kept) {
      rests.add(Formula.all(option.stream().filter(part -> !shared.contains(part)).toList()));
    }
    List<Formula> parts = new ArrayList<>(shared);
    parts.add(Formula.any(rests));
    return Formula.all(parts);
  }

  private static boolean asksMore(Set<Formula> one, Set<Formula> other) {
    return one.size() > other.size() && one.containsAll(other);
  }
}
