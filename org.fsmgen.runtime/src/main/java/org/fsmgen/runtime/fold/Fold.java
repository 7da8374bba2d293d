package org.fsmgen.runtime.fold;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.rule.Guard;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.rule.Instruction.Wheel;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.rule.Quantity;
import org.fsmgen.runtime.rule.Self;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Pace;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;
import org.jspecify.annotations.Nullable;

/**
 * Runs instructions on all worlds at once, and so folds them into one change for each variable.
 * What is required midway becomes a test of the world before. Where a change depends on another
 * variable, it forks.
 */
public final class Fold {
  private final Ledger ledger;
  private final Variables variables;
  private final Formulas formulas;
  private final Self self;
  private final List<Integer> holdings;
  private final int pick;
  private final Fold first;
  private final List<Fold> alone = List.of(this);
  private final Map<Integer, Change> changes = new LinkedHashMap<>();
  private final List<Formula> needs = new ArrayList<>();
  private final List<Folded.Part> parts = new ArrayList<>();
  private final Map<Instruction.Slot, Long> slots = new EnumMap<>(Instruction.Slot.class);
  private final Map<Integer, Long> tallied = new HashMap<>();

  // Kept by the first for all its forks.
  private int forks;

  private Origin reached = Origin.Implied.THE_STEP_ITSELF;

  /** The holdings are the variables of the items that {@code self} may hold. */
  public Fold(Ledger ledger, Self self, List<Integer> holdings, int pick) {
    this(ledger, self, holdings, pick, null);
  }

  private Fold(Ledger ledger, Self self, List<Integer> holdings, int pick, @Nullable Fold first) {
    this.ledger = ledger;
    this.variables = ledger.variables();
    this.formulas = new Formulas(variables, self.id());
    this.self = self;
    this.holdings = holdings;
    this.pick = pick;
    this.first = first == null ? this : first;
  }

  /** One for each way through the programs' forks; their needs exclude each other. */
  public List<Folded> of(List<Instruction> one, List<Instruction> other) {
    List<Folded> all = new ArrayList<>(1);
    try {
      for (Fold fold : run(run(alone, one), other)) {
        all.add(
            new Folded(
                Formula.all(fold.needs),
                List.copyOf(fold.changes.values()),
                List.copyOf(fold.parts)));
      }
      return all;
    } catch (Case.TooMany tooMany) {
      return unfollowed(one, other);
    }
  }

  /** Of each number that may change they give just the range, and the other changes as they are. */
  private List<Folded> unfollowed(List<Instruction> one, List<Instruction> other) {
    Writes writes = new Writes(ledger, self);
    List.of(one, other).forEach(writes::note);
    List<Change> ranges =
        IntStream.of(writes.variables(holdings))
            .filter(variables::isNumber)
            .sorted()
            .mapToObj(
                id -> {
                  Values range = variables.get(id).values();
                  return new Change(id, Values.ALL, 1, range.min(), range.max());
                })
            .toList();
    Fold outline = new Fold(Ledger.blank(variables), self, holdings, pick);

    return outline.of(one, other).stream()
        .map(
            way ->
                new Folded(
                    way.needs(),
                    Stream.concat(way.changes().stream(), ranges.stream()).toList(),
                    List.of(new Folded.Unfollowed(reached))))
        .toList();
  }

  private boolean isAboutNumbers(Instruction instruction) {
    if (instruction instanceof Instruction.Require it) {
      return it.guard() instanceof Guard.Affords;
    } else if (instruction instanceof Instruction.Assign it) {
      return variables.isNumber(it.variable());
    }
    return !(instruction instanceof Instruction.If
        || instruction instanceof Instruction.Own
        || instruction instanceof Instruction.Release);
  }

  private static List<Fold> run(List<Fold> folds, List<Instruction> program) {
    List<Fold> open = folds;
    for (int at = 0; at < program.size(); at++) {
      Instruction instruction = program.get(at);
      open = then(open, fold -> fold.run(instruction));
    }
    return open;
  }

  private static List<Fold> then(List<Fold> folds, Function<Fold, List<Fold>> next) {
    return folds.size() == 1
        ? next.apply(folds.get(0))
        : folds.stream().flatMap(fold -> next.apply(fold).stream()).toList();
  }

  private List<Fold> run(Instruction instruction) {
    if (ledger.isBlank() && isAboutNumbers(instruction)) {
      return alone;
    } else if (instruction instanceof Instruction.If it) {
      return branch(it);
    } else if (instruction instanceof Instruction.Own it) {
      return run(alone, self.routines().get(it.routine()));
    } else if (instruction instanceof Instruction.Require it) {
      require(formulas.of(it.guard()), it.origin());
    } else if (instruction instanceof Instruction.Assign it) {
      return change(
          Change.set(bound(it.variable()), it.value().given(self.id(), () -> pick)), it.origin());
    } else if (instruction instanceof Instruction.Add it) {
      return change(
          new Change(bound(it.variable()), Values.ALL, it.amount(), it.min(), it.max()),
          it.origin());
    } else if (instruction instanceof Instruction.Release it) {
      List<Fold> open = alone;
      for (int item : holdings) {
        Change taken = Change.move(item, self.id(), it.holder());
        open = then(open, fold -> fold.change(taken, Origin.Implied.THE_STEP_ITSELF));
      }
      return open;
    }
    return reckon(instruction);
  }

  /** The instructions on amounts that are worked out. */
  private List<Fold> reckon(Instruction instruction) {
    if (instruction instanceof Instruction.Reckon it) {
      first.reached = it.origin();
      return fork(
          Case.of(it, formulas),
          (fold, amount) -> {
            fold.slots.put(it.slot(), amount);
            return fold.alone;
          });
    } else if (instruction instanceof Instruction.Afford it) {
      Values enough = Values.range(it.floor() + slot(it.slot()), Integer.MAX_VALUE);
      require(Formula.test(it.variable(), enough), it.origin());
    } else if (instruction instanceof Instruction.Put it) {
      return change(Change.set(it.variable(), (int) slot(it.slot())), it.origin());
    } else if (instruction instanceof Instruction.Count it) {
      return count(it.wheels(), it.sign() * slot(it.slot()), it.origin());
    } else if (instruction instanceof Instruction.Heed it && adds(it.excess())) {
      require(formulas.between(it.excess(), Long.MIN_VALUE, 0), it.origin());
    }
    return alone;
  }

  private boolean adds(Quantity excess) {
    return excess.tallied().stream()
        .flatMap(sum -> sum.terms().stream())
        .anyMatch(term -> term.factor() * tallied.getOrDefault(term.variable().getAsInt(), 0L) > 0);
  }

  private List<Fold> count(List<Wheel> wheels, long amount, Origin origin) {
    if (wheels.isEmpty() || amount == 0) {
      return alone;
    }
    Wheel wheel = wheels.get(0);
    LongFunction<Change> adding =
        sum -> new Change(wheel.variable(), Values.ALL, sum, wheel.min(), wheel.max());
    if (!wheel.wraps()) {
      return change(adding.apply(amount), origin);
    }
    long rest = Math.floorMod(amount, wheel.size());
    Formula goesRound =
        Formula.test(wheel.variable(), Values.range(wheel.max() - rest + 1, Integer.MAX_VALUE));
    return fork(
        List.of(new Case(goesRound.negate(), 0), new Case(goesRound, 1)),
        (fold, round) ->
            then(
                fold.change(adding.apply(rest - round * wheel.size()), origin),
                turned ->
                    turned.count(
                        wheels.subList(1, wheels.size()),
                        Math.max(0, Math.floorDiv(amount, wheel.size()) + round),
                        origin)));
  }

  private List<Fold> branch(Instruction.If it) {
    Formula now = formulas.of(it.guard());
    if (now instanceof Formula.Test test
        && test.values().isSingle()
        && it.otherwise().isEmpty()
        && it.then().size() == 1
        && it.then().get(0) instanceof Instruction.Assign assign
        && bound(assign.variable()) == test.variable()) {
      // A change can test its own variable without a fork.
      return change(
          Change.move(
              test.variable(), test.values().min(), assign.value().given(self.id(), () -> pick)),
          assign.origin());
    }
    Formula taken = beforehand(now);
    if (taken.isTrue() || taken.isFalse()) {
      return run(alone, taken.isTrue() ? it.then() : it.otherwise());
    }
    Fold other = copy();
    other.needs.add(taken.negate().within(id -> variables.get(id).values()));
    needs.add(taken);
    List<Fold> both = new ArrayList<>(run(alone, it.then()));
    both.addAll(run(other.alone, it.otherwise()));
    return both;
  }

  /** Goes on in each case that is still possible. The cases are about the world as it is now. */
  private List<Fold> fork(List<Case> cases, BiFunction<Fold, Long, List<Fold>> next) {
    Formula known = Formula.all(needs);
    List<Case> left = new ArrayList<>();
    for (Case each : cases) {
      Formula when = beforehand(each.when()).replace(test -> given(test, known));
      if (!when.isFalse()) {
        left.add(new Case(when, each.value()));
      }
    }
    if (left.size() <= 1) {
      // A move that can never run is kept all the same, for checks and reasons to name.
      return next.apply(this, left.isEmpty() ? 0 : left.get(0).value());
    }
    first.forks += left.size() - 1;
    Case.checkCount(first.forks + 1L);
    List<Fold> all = new ArrayList<>();
    for (Case each : left) {
      Fold fold = copy();
      fold.needs.add(each.when());
      all.addAll(next.apply(fold, each.value()));
    }
    return all;
  }

  private Formula given(Formula.Test test, Formula known) {
    if (test.variable() >= variables.count()) {
      return test;
    }
    Values possible = known.narrow(test.variable(), variables.get(test.variable()).values());
    boolean canPass = test.values().overlaps(possible);
    return canPass && !test.values().containsAll(possible) ? test : Formula.constant(canPass);
  }

  private Fold copy() {
    Fold other = new Fold(ledger, self, holdings, pick, first);
    other.changes.putAll(changes);
    other.needs.addAll(needs);
    other.parts.addAll(parts);
    other.slots.putAll(slots);
    other.tallied.putAll(tallied);
    return other;
  }

  private void require(Formula asked, Origin origin) {
    needs.add(beforehand(asked));
    parts.add(new Folded.Need(origin, asked, needs.get(needs.size() - 1)));
  }

  private Formula beforehand(Formula now) {
    return changes.isEmpty()
        ? now
        : now.replace(test -> Change.before(test, changes.get(test.variable())));
  }

  private List<Fold> change(Change change, Origin origin) {
    if (!ledger.canStandStill(change.variable())) {
      return tally(change, origin, 0, Map.of());
    }
    Formula still = Formula.is(variables.pace(), Pace.STILL.ordinal());
    return fork(
        List.of(new Case(still.negate(), 1), new Case(still, 0)),
        (fold, runs) -> runs == 1 ? fold.tally(change, origin, 0, Map.of()) : fold.alone);
  }

  /** Finds what each term from this one on gains by the change, and then makes it and theirs. */
  private List<Fold> tally(Change change, Origin origin, int at, Map<Integer, Long> gains) {
    List<Ledger.Entry> entries = ledger.entriesOf(change.variable());
    if (at < entries.size()) {
      first.reached = origin;
      Ledger.Entry entry = entries.get(at);
      return fork(
          Ledger.gains(entry.term(), change, valuesNow(change.variable())),
          (fold, gain) -> {
            Map<Integer, Long> more = new TreeMap<>(gains);
            more.merge(entry.tally(), gain, Long::sum);
            return fold.tally(change, origin, at + 1, more);
          });
    }
    write(change, origin);
    List<Fold> open = alone;
    for (Map.Entry<Integer, Long> gain : gains.entrySet()) {
      if (gain.getValue() != 0) {
        Change shift = ledger.shift(gain.getKey(), gain.getValue());
        open = then(open, fold -> fold.tally(shift, origin, 0, Map.of()));
      }
    }
    return open;
  }

  /** A tally never meets the ends of its range, so its changes simply add up. */
  private void write(Change change, Origin origin) {
    int variable = change.variable();
    if (variables.isOf(Sort.TALLY, variable)) {
      long total = tallied.merge(variable, change.add(), Long::sum);
      changes.compute(variable, (key, old) -> total == 0 ? null : ledger.shift(key, total));
    } else {
      changes.merge(variable, change, Change::then);
      parts.add(new Folded.Write(origin, change));
    }
  }

  private Values valuesNow(int variable) {
    Values before = Formula.all(needs).narrow(variable, variables.get(variable).values());
    Change change = changes.get(variable);
    return change == null
        ? before
        : change.image(before).union(before.intersect(change.when().complement()));
  }

  private long slot(Instruction.Slot slot) {
    return Objects.requireNonNull(slots.get(slot));
  }

  private int bound(int variable) {
    return variables.bound(variable, self.id());
  }
}
