package org.fsmgen.runtime.fold;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Tally;
import org.fsmgen.runtime.rule.Quantity;
import org.fsmgen.runtime.rule.compile.Conditions;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;

/**
 * What else moves must do when a variable changes: keep the tallies, and let clocks stand still.
 */
public final class Ledger {
  /** One term of the tally in that variable. */
  record Entry(int tally, Thresholds.Term term) {}

  private final Variables variables;
  private final boolean isUnhurried;
  private final boolean isBlank;
  private final Map<Integer, List<Entry>> readers = new HashMap<>();
  private final Map<Integer, Values> ranges = new HashMap<>();

  /** For real plays. */
  public Ledger(Variables variables) {
    this(variables, false);
  }

  public Ledger(Variables variables, boolean isUnhurried) {
    this(variables, isUnhurried, false);
  }

  /** For outlines: moves that neither change a number nor heed a price or a limit. */
  public static Ledger blank(Variables variables) {
    return new Ledger(variables, false, true);
  }

  private Ledger(Variables variables, boolean isUnhurried, boolean isBlank) {
    this.isBlank = isBlank;
    this.variables = variables;
    this.isUnhurried = isUnhurried;
    List<Tally> tallies = isBlank ? List.of() : variables.game().tallies().all();

    for (int id = 0; id < tallies.size(); id++) {
      int tally = variables.tally(id);
      ranges.put(tally, variables.get(tally).values());
      Quantity sum = new Conditions(variables).of(tallies.get(id).amount());
      for (Thresholds.Term term : new Formulas(variables, Player.ID).termsOf(sum)) {
        IntStream.concat(
                term.variable().stream(),
                term.when().tests().stream().mapToInt(Formula.Test::variable))
            .distinct()
            .forEach(
                read ->
                    readers
                        .computeIfAbsent(read, key -> new ArrayList<>())
                        .add(new Entry(tally, term)));
      }
    }
  }

  public Variables variables() {
    return variables;
  }

  boolean isBlank() {
    return isBlank;
  }

  boolean canStandStill(int variable) {
    return isUnhurried && variables.isClock(variable);
  }

  /** The terms that may change with the variable. */
  List<Entry> entriesOf(int variable) {
    return readers.isEmpty() ? List.of() : readers.getOrDefault(variable, List.of());
  }

  Change shift(int tally, long amount) {
    Values range = Objects.requireNonNull(ranges.get(tally));
    return new Change(tally, Values.ALL, amount, range.min(), range.max());
  }

  /**
   * How much a term gains by a change, by the world just before it.
   *
   * @param possible the values that the changed variable may have then
   */
  static List<Case> gains(Thresholds.Term term, Change change, Values possible) {
    int changed = change.variable();
    boolean isOwn = term.variable().equals(OptionalInt.of(changed));
    Formula before = term.when();
    Formula after =
        before.replace(test -> Change.before(test, test.variable() == changed ? change : null));
    Values values = isOwn ? possible : term.values();
    List<Case> cases = new ArrayList<>();
    Formula stays = Formula.all(List.of(before, after));
    if (isOwn) {
      shifts(term, change, possible, stays, cases);
    } else {
      cases.add(new Case(stays, 0));
    }
    cases.add(new Case(Formula.all(List.of(before.negate(), after.negate())), 0));
    if (!before.equals(after)) {
      Formula ends = Formula.all(List.of(before, after.negate()));
      Formula begins = Formula.all(List.of(before.negate(), after));
      each(term, values, ends, value -> -term.at(value), cases);
      each(term, values, begins, value -> term.at(isOwn ? change.apply(value) : value), cases);
    }
    return Case.merged(cases.stream().filter(it -> !it.when().isFalse()).toList());
  }

  /** All values that are not clamped move by the same amount. */
  private static void shifts(
      Thresholds.Term term, Change change, Values possible, Formula where, List<Case> cases) {
    Values free =
        change.isConstant()
            ? Values.NONE
            : change.add() > 0
                ? Values.range(Integer.MIN_VALUE, change.max() - change.add())
                : Values.range(change.min() - change.add(), Integer.MAX_VALUE);
    if (free.overlaps(possible)) {
      Formula test = Formula.test(change.variable(), free);
      cases.add(new Case(Formula.all(List.of(where, test)), term.at(change.add())));
    }
    each(
        term,
        possible.intersect(free.complement()),
        where,
        value -> term.at((long) change.apply(value) - value),
        cases);
  }

  private static void each(
      Thresholds.Term term,
      Values values,
      Formula where,
      IntToLongFunction gain,
      List<Case> cases) {
    if (where.isFalse()) {
      return;
    }
    Case.checkCount(values.size());
    for (int value : values.stream().toArray()) {
      Formula has =
          term.variable().isPresent()
              ? Formula.is(term.variable().getAsInt(), value)
              : Formula.constant(true);
      cases.add(new Case(Formula.all(List.of(where, has)), gain.applyAsLong(value)));
    }
  }
}
