package org.fsmgen.runtime.move;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.fold.Folded;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.fold.Ledger;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.compile.Goals;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.CarriedOver;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.PlanTable;
import org.fsmgen.runtime.will.Repertoire;
import org.fsmgen.runtime.will.Will;
import org.fsmgen.runtime.will.Wills;

/**
 * Turns one character's tables into moves: one for each goal, deed and draw, where the first row
 * that fits names that deed. Their labels are those that {@link Turns} gives.
 */
final class TurnMoves {
  /** Over all the guards of one character. */
  private static final long MOST_TESTS = 500_000;

  private final Will will;
  private final Repertoire deeds;
  private final Ledger ledger;
  private final Variables variables;
  private final List<Move> moves = new ArrayList<>();
  private long tests;

  private TurnMoves(Will will, Repertoire deeds, Ledger ledger) {
    this.will = will;
    this.deeds = deeds;
    this.ledger = ledger;
    this.variables = ledger.variables();
  }

  /**
   * Its turns and then its reviews; or, if it has no table, unfollowed moves for what it might do.
   */
  static List<Move> of(int agent, Wills wills, Ledger ledger) {
    Optional<List<Move>> turns =
        wills.of(agent).flatMap(will -> new TurnMoves(will, wills.deeds(), ledger).run());
    if (turns.isEmpty()) {
      String trouble =
          wills
              .troubleOf(agent)
              .orElse(wills.game().nameOf(agent) + " has too many draws and rows for a proof");
      return atLarge(agent, wills.deeds().reachOf(agent).deeds(), trouble, wills.deeds(), ledger);
    }
    List<Move> all = new ArrayList<>(turns.get());
    for (Goals.Review review : new Goals(ledger.variables(), agent).reviews()) {
      all.addAll(Translation.plain(new Label.Review(agent, review.goal()), review.rule(), ledger));
    }
    return all;
  }

  /** As if it could do each of these deeds at any time. No answer may rest on such moves. */
  static List<Move> atLarge(
      int who, Collection<Integer> ids, String trouble, Repertoire deeds, Ledger ledger) {
    List<Folded.Part> mark = List.of(new Folded.Unfollowed(new Origin.OfCharacter(who, trouble)));
    List<Move> moves = new ArrayList<>();
    for (int deed : ids) {
      Label label =
          who == Player.ID ? new Step.Do(deed) : new Step.Turn(who, deeds.namesakeOf(deed));
      for (Move move :
          Translation.plain(label, who, Rows.NO_ROW, deeds.ruleOf(deed, who), ledger)) {
        moves.add(new Move(label, Rows.NO_ROW, move.guard(), move.changes(), mark));
      }
    }
    return moves;
  }

  private Optional<List<Move>> run() {
    for (int goal = 0; goal < will.tables().size() && fits(); goal++) {
      new Pursuit(goal).addMoves();
    }
    return fits() ? Optional.of(moves) : Optional.empty();
  }

  private boolean fits() {
    return tests <= MOST_TESTS;
  }

  /** The turns for one goal. */
  private final class Pursuit {
    private final int goal;
    private final PlanTable table;
    private final List<PlanTable.Row> rows;
    private final Formula isPursued;
    private final Map<Integer, Map<Integer, Formula>> chosenByDraw = new HashMap<>();

    Pursuit(int goal) {
      this.goal = goal;
      this.table = will.tables().get(goal);
      this.rows = table.rows();
      this.isPursued = new Formulas(variables, will.agent()).of(will.pursuits().get(goal));
    }

    void addMoves() {
      Formula lasts = Formula.constant(false);
      // A save of another version may hold a draw for a goal that has no doubts here.
      boolean mayBeLoaded = !variables.carried().equals(CarriedOver.NONE);
      if (!table.doubts().isEmpty() || (mayBeLoaded && variables.hasDraws(will.agent()))) {
        Formula isHeld = Formula.is(variables.draw(will.agent()), goal + 1);
        chosen(this::isAllowedAsHeld)
            .forEach((deed, where) -> add(deed, Optional.empty(), all(isHeld, where), List.of()));
        lasts = all(isHeld, anyRow(this::isAllowedAsHeld));
      }
      Formula draws = lasts.negate();
      // The plain steps first, so that searches prefer them.
      for (boolean isPlain : List.of(true, false)) {
        for (int draw = 0; draw <= table.refusingAll() && fits(); draw++) {
          addNewDraw(draw, isPlain, draws);
        }
      }
      if (variables.hasDraws(will.agent())) {
        Formula holdsOne = Formula.is(variables.draw(will.agent()), 0).negate();
        Formula noPlan = anyRow(allowedBy(table.refusingAll())).negate();
        add(
            new Step.Turn(will.agent(), Step.Turn.WAITS),
            all(holdsOne, draws, noPlan),
            new Rule(List.of(), Goals.dropDraw(variables, will.agent())));
      }
    }

    private void addNewDraw(int draw, boolean isPlain, Formula draws) {
      List<Instruction> drawing = will.drawing(goal, draw, variables);
      chosenBy(draw)
          .forEach(
              (deed, where) -> {
                Formula plainest = isPlainest(draw, deeds.namesakeOf(deed));
                add(
                    deed,
                    isPlain ? Optional.empty() : Optional.of(table.refusedBy(draw)),
                    all(draws, where, isPlain ? plainest : plainest.negate()),
                    drawing);
              });
    }

    /** Where no draw before this one among the plain ones leads to a deed of that name. */
    private Formula isPlainest(int draw, int namesake) {
      List<Integer> plain = table.plainDrawsFor(namesake);
      if (!plain.contains(draw)) {
        return Formula.constant(false);
      }
      return Formula.any(
              plain.subList(0, plain.indexOf(draw)).stream()
                  .flatMap(other -> chosenBy(other).entrySet().stream())
                  .filter(each -> deeds.namesakeOf(each.getKey()) == namesake)
                  .map(Map.Entry::getValue)
                  .toList())
          .negate();
    }

    private Map<Integer, Formula> chosenBy(int draw) {
      return chosenByDraw.computeIfAbsent(draw, key -> chosen(allowedBy(key)));
    }

    /** For each deed, where a row of it fits and no earlier row of another deed does. */
    private Map<Integer, Formula> chosen(IntFunction<Formula> isAllowed) {
      List<Formula> fit = fitting(isAllowed);
      Map<Integer, List<Formula>> byDeed = new TreeMap<>();
      for (int at = 0; at < rows.size() && fits(); at++) {
        Formula own = fit.get(at);
        Set<Formula> parts = new LinkedHashSet<>(own.conjuncts());
        for (int above = 0; above < at && !own.isFalse(); above++) {
          if (rows.get(above).deed() != rows.get(at).deed()) {
            parts.add(fit.get(above).replace(test -> given(test, own)).negate());
          }
        }
        Formula first = Formula.all(List.copyOf(parts));
        tests += first.tests().size();
        if (!first.isFalse()) {
          byDeed.computeIfAbsent(rows.get(at).deed(), key -> new ArrayList<>()).add(first);
        }
      }
      Map<Integer, Formula> chosen = new TreeMap<>();
      byDeed.forEach((deed, where) -> chosen.put(deed, Formula.any(where)));
      return chosen;
    }

    private List<Formula> fitting(IntFunction<Formula> isAllowed) {
      return IntStream.range(0, rows.size())
          .mapToObj(row -> all(rows.get(row).when(), isAllowed.apply(row)))
          .toList();
    }

    private Formula anyRow(IntFunction<Formula> isAllowed) {
      return Formula.any(fitting(isAllowed));
    }

    private IntFunction<Formula> allowedBy(int draw) {
      return row -> Formula.constant(table.allows(row, draw));
    }

    private Formula isAllowedAsHeld(int row) {
      return Formula.all(
          rows.get(row).needs().stream()
              .map(ability -> Formula.is(variables.refusal(will.agent(), ability), 0))
              .toList());
    }

    private void add(
        int id, Optional<List<Integer>> refusing, Formula where, List<Instruction> drawing) {
      Rule deed = deeds.ruleOf(id, will.agent());
      add(
          new Step.Turn(will.agent(), deeds.namesakeOf(id), refusing),
          where,
          new Rule(deed.guard(), Stream.concat(drawing.stream(), deed.body().stream()).toList()));
    }

    private void add(Step.Turn turn, Formula where, Rule rule) {
      if (where.isFalse() || !fits()) {
        return;
      }
      for (Move move : Translation.plain(turn, will.agent(), Rows.NO_ROW, rule, ledger)) {
        Formula guard = tidied(all(move.guard(), isPursued, where));
        tests += guard.tests().size();
        if (!guard.isFalse()) {
          moves.add(move.with(guard, move.changes()));
        }
      }
    }
  }

  /** Rows repeat what their deed needs, and engines read plain conjuncts best. */
  private Formula tidied(Formula guard) {
    Formula tests =
        Formula.all(
            guard.conjuncts().stream().filter(Formula.Test.class::isInstance).distinct().toList());
    if (tests.tests().stream().anyMatch(test -> given(test, tests).isFalse())) {
      return Formula.constant(false);
    }
    Stream<Formula> others =
        guard.conjuncts().stream()
            .filter(Formula.Any.class::isInstance)
            .map(part -> part.replace(test -> given(test, tests)));
    Formula tidier = Formula.all(Stream.concat(Stream.of(tests), others).distinct().toList());
    return tidier.equals(guard) ? guard : tidied(tidier);
  }

  /** The test, or its answer if the conjuncts of what is known settle it. */
  private Formula given(Formula.Test test, Formula known) {
    boolean isYesOrNo = variables.sortOf(test.variable()).isYesOrNo();
    Values possible = known.narrow(test.variable(), isYesOrNo ? Values.range(0, 1) : Values.ALL);
    boolean canPass = test.values().overlaps(possible);
    return canPass && !test.values().containsAll(possible) ? test : Formula.constant(canPass);
  }

  private static Formula all(Formula... parts) {
    return Formula.all(List.of(parts));
  }
}
