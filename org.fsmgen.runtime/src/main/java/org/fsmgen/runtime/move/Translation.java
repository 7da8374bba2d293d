package org.fsmgen.runtime.move;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.fold.Fold;
import org.fsmgen.runtime.fold.Folded;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.fold.Ledger;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Rulebook;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.rule.Outcome;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.Self;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;

/** Turns one rule with a choice into moves: one for each cell, outcome and pick. */
final class Translation {
  /** A road has no pick, and nothing reads this one. */
  private static final List<Integer> UNPICKED = List.of(0);

  /**
   * A move and where it came from.
   *
   * @param fork counts the sets of outcomes that the step can have, through all cells
   */
  record Made(Move move, int fork, Origin origin) {}

  private final Ledger ledger;
  private final Variables variables;
  private final Step step;
  private final Rule rule;
  private final Self self;
  private final List<Integer> holdings;
  private final int firstRow;
  private final Picks picks;
  private final Formulas formulas;
  private final IdentityHashMap<List<Instruction>, IntObjectHashMap<List<Folded>>> folds =
      new IdentityHashMap<>(4);
  private final List<Made> made = new ArrayList<>();
  private int forks;

  Translation(
      Rulebook book, Ledger ledger, Step step, List<Integer> holdings, int firstRow, Picks picks) {
    this.ledger = ledger;
    this.variables = book.variables();
    this.step = step;
    this.rule = book.ruleOf(step).orElseThrow();
    this.self = book.self(step.self());
    this.holdings = holdings;
    this.firstRow = firstRow;
    this.picks = picks;
    this.formulas = new Formulas(variables, self.id());
  }

  /** The moves of a rule without a choice, one for each of its cases. */
  static List<Move> plain(Label label, Rule rule, Ledger ledger) {
    return plain(label, label.self(), Rows.NO_ROW, rule, ledger);
  }

  static List<Move> plain(Label label, int self, int row, Rule rule, Ledger ledger) {
    Fold fold = new Fold(ledger, Self.plain(self), List.of(), 0);
    return fold.of(rule.guard(), rule.body()).stream()
        .map(
            way ->
                Move.of(
                    way,
                    label,
                    row,
                    way.isFollowed()
                        ? Formula.constant(true)
                        : admitted(rule, Self.plain(self), ledger)))
        .toList();
  }

  /**
   * An event is armed by its own condition, and must not be armed anew when the case changes. So it
   * only raises a flag, and one of the moves right behind it does the rest and lowers the flag.
   */
  static List<Move> event(int id, Rule rule, Ledger ledger) {
    Label label = new Label.Event(id);
    List<Move> cases = plain(label, new Rule(List.of(), rule.body()), ledger);
    Formula guard = admitted(rule, Self.plain(Player.ID), ledger);
    if (cases.size() == 1) {
      return List.of(cases.get(0).with(guard, cases.get(0).changes()));
    }
    int pending = ledger.variables().pending(id);
    List<Move> moves = new ArrayList<>();
    moves.add(
        new Move(
            label,
            Rows.NO_ROW,
            guard,
            List.of(Change.set(pending, 1)),
            List.of(new Folded.Raise(Origin.Implied.THE_STEP_ITSELF))));
    for (Move each : cases) {
      moves.add(
          each.with(
              Formula.all(List.of(Formula.is(pending, 1), guard, each.guard())),
              with(each.changes(), Change.set(pending, 0))));
    }
    return moves;
  }

  private static Formula admitted(Rule rule, Self self, Ledger ledger) {
    return new Fold(ledger, self, List.of(), 0).of(rule.guard(), List.of()).get(0).needs();
  }

  List<AlikeCells> cells(AlikeCells.Sharing sharing) {
    return AlikeCells.of(self, rule.choice().orElseThrow().topic(), sharing, this::picked);
  }

  List<Made> run(List<AlikeCells> cells) {
    Rule.Choice choice = rule.choice().orElseThrow();
    List<Integer> selectors =
        choice.selectors().stream().map(id -> variables.bound(id, self.id())).toList();
    int last = selectors.size() - 1;
    Values whole = last == 0 ? Values.ALL : variables.get(selectors.get(last)).values();
    Formula admitted = admitted(rule, self, ledger);
    for (AlikeCells cell : cells) {
      List<Formula> reached = new ArrayList<>();
      if (last > 0) {
        reached.add(Formula.test(selectors.get(0), cell.leading()));
      }
      if (!cell.last().equals(whole)) {
        reached.add(Formula.test(selectors.get(last), cell.last()));
      }
      reached.add(admitted);
      if (hasNames(cell)) {
        walkNamed(cell, Formula.all(reached));
      } else {
        walk(cell.first(), cell.end(), reached, new ArrayList<>(), new HashSet<>());
      }
    }
    return made;
  }

  private boolean hasNames(AlikeCells cell) {
    for (int at = cell.first(); at < cell.end(); at++) {
      if (outcome(at).name().isPresent()) {
        return true;
      }
    }
    return false;
  }

  /**
   * Goes down a cell. Outcomes are numbered among those whose guard holds, so it forks at each new
   * guard of one with a chance.
   *
   * @param outcomes the places of those with a chance that hold so far
   * @param assumed what the forks so far take to hold
   */
  private void walk(
      int from, int end, List<Formula> reached, List<Integer> outcomes, Set<Formula> assumed) {
    for (int at = from; at < end; at++) {
      Formula guard = formulas.of(outcome(at).guard());
      boolean holds = guard.isTrue() || assumed.contains(guard);
      if (!assumed.isEmpty() && assumed.contains(guard.negate())) {
        continue;
      }
      if (outcome(at).isSure()) {
        addMoves(with(outcomes, at), Formula.all(holds ? reached : with(reached, guard)));
        // Rows below an 'if' that is always true keep their moves, for reasons to name.
        if (holds && !guard.isTrue()) {
          return;
        }
        reached.add(guard.negate());
      } else {
        if (!holds) {
          walk(
              at + 1,
              end,
              with(reached, guard.negate()),
              new ArrayList<>(outcomes),
              new HashSet<>(with(assumed, guard.negate())));
          reached.add(guard);
          assumed.add(guard);
        }
        outcomes.add(at);
      }
    }
  }

  /** Names do not depend on which others there are, so such a cell needs no forks. */
  private void walkNamed(AlikeCells cell, Formula reached) {
    Map<Integer, Formula> named = new LinkedHashMap<>();
    for (int at = cell.first(); at < cell.end(); at++) {
      Outcome row = outcome(at);
      List<Formula> counts = new ArrayList<>();
      for (int above = cell.first(); above < at; above++) {
        Outcome other = outcome(above);
        if (row.isSure() || other.isSure() || other.name().equals(row.name())) {
          counts.add(formulas.of(other.guard()).negate());
        }
      }
      counts.add(formulas.of(row.guard()));
      if (row.isSure()) {
        addMoves(List.of(at), Formula.all(List.of(reached, Formula.all(counts))));
      } else {
        named.put(at, Formula.all(counts));
      }
    }
    List<Folded.Part> doubt = doubtAbout(named.keySet());
    named.forEach(
        (place, counts) -> {
          List<Formula> fires = new ArrayList<>(List.of(reached, counts));
          named.forEach(
              (other, isOne) -> {
                if (!other.equals(place)) {
                  fires.add(Formula.any(List.of(isOne.negate(), isPossible(other))));
                }
              });
          addMoves(
              step.decidedAs(outcome(place).name().getAsInt()), place, Formula.all(fires), doubt);
        });
    forks++;
  }

  private void addMoves(List<Integer> outcomes, Formula fires) {
    Formula possible =
        outcomes.size() == 1
            ? fires
            : Formula.all(with(outcomes.stream().map(this::isPossible).distinct().toList(), fires));
    List<Folded.Part> doubt = doubtAbout(outcomes);
    for (int nth = 0; nth < outcomes.size(); nth++) {
      addMoves(
          outcomes.size() == 1 ? step : step.withOutcome(nth + 1),
          outcomes.get(nth),
          possible,
          doubt);
    }
    forks++;
  }

  /**
   * A step needs all its outcomes to be possible. So where one is not followed, none is, and this
   * gives the mark for them all.
   */
  private List<Folded.Part> doubtAbout(Collection<Integer> outcomes) {
    return outcomes.size() == 1
        ? List.of()
        : outcomes.stream()
            .flatMap(
                place -> choicesOf(place).stream().flatMap(pick -> folded(place, pick).stream()))
            .filter(way -> !way.isFollowed())
            .findFirst()
            .map(Folded::parts)
            .orElse(List.of());
  }

  private List<Integer> choicesOf(int place) {
    return picked(place).isEmpty() && outcome(place).origin() instanceof Origin.OfRow it
        ? it.row().choices()
        : picked(place);
  }

  private void addMoves(Step named, int place, Formula possible, List<Folded.Part> doubt) {
    Origin origin = outcome(place).origin();
    int row = origin instanceof Origin.OfRow ? firstRow + place : Rows.NO_ROW;
    for (int pick : picked(place)) {
      List<Move> cases = new ArrayList<>(1);
      for (Folded way : folded(place, pick)) {
        Folded marked = doubt.isEmpty() ? way : new Folded(way.needs(), way.changes(), doubt);
        cases.add(Move.of(marked, named, row, possible));
      }
      // The cases are shared by many cells, and know nothing of this one's conditions.
      List<Move> left =
          cases.size() == 1
              ? cases
              : cases.stream().filter(it -> !isContradictory(it.guard())).toList();
      (left.isEmpty() ? cases.subList(0, 1) : left)
          .forEach(move -> made.add(new Made(move, forks, origin)));
    }
  }

  private boolean isContradictory(Formula guard) {
    return guard.conjuncts().stream()
        .filter(Formula.Test.class::isInstance)
        .mapToInt(part -> ((Formula.Test) part).variable())
        .filter(variables::isNumber)
        .anyMatch(id -> guard.narrow(id, variables.get(id).values()).isEmpty());
  }

  /** Several picks stand for what some table allows, and none for what every table does. */
  private Formula isPossible(int place) {
    Function<Integer, Formula> affordable = pick -> Folded.possible(folded(place, pick));
    return picked(place).isEmpty()
            && !outcome(place).refuses()
            && outcome(place).origin() instanceof Origin.OfRow it
        ? Formula.all(it.row().choices().stream().map(affordable).distinct().toList())
        : Formula.any(picked(place).stream().map(affordable).distinct().toList());
  }

  private List<Integer> picked(int place) {
    return outcome(place).origin() instanceof Origin.OfRow it
        ? picks.of(firstRow + place, it.row())
        : UNPICKED;
  }

  /** Most cells have the same effects, and share what they come to. */
  private List<Folded> folded(int place, int pick) {
    List<Instruction> effects = outcome(place).effects();
    IntObjectHashMap<List<Folded>> byPick =
        folds.computeIfAbsent(effects, key -> new IntObjectHashMap<>());
    if (!byPick.containsKey(pick)) {
      byPick.put(pick, new Fold(ledger, self, holdings, pick).of(rule.body(), effects));
    }
    return byPick.get(pick);
  }

  private Outcome outcome(int place) {
    return self.outcomes().get(place);
  }

  private static <T> List<T> with(Collection<T> some, T another) {
    List<T> all = new ArrayList<>(some);
    all.add(another);
    return all;
  }
}
