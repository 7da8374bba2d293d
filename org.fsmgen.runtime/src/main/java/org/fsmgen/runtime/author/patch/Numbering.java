package org.fsmgen.runtime.author.patch;

import com.carrotsearch.hppc.IntIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variable;
import org.fsmgen.runtime.variable.Variables;

/**
 * Spells the worlds of all versions in the variables of the newest, so that loading changes next to
 * nothing. A variable that is gone is borrowed, and a value that loading changes or refuses gets a
 * number past the others. A tally or the flag of an event has the id of its twin in a later
 * version, if it has one.
 */
final class Numbering {
  /** Below every value. */
  private static final int PARKING = -3;

  private final Map<Integer, Spelt> byRank = new HashMap<>();
  private final List<Variable> borrowed = new ArrayList<>();
  private final int ownCount;

  /**
   * What a variable holds while a version is played that lacks it: its start in the oldest that has
   * it.
   */
  private final IntIntHashMap resting = new IntIntHashMap();

  /** For each variable, the rank of the latest version that has it. */
  private final IntIntHashMap lastOwners = new IntIntHashMap();

  /** The ids of tallies and of the flags of events, by what they stand for. */
  private final Map<Object, List<Integer>> twins = new HashMap<>();

  Numbering(Chains chains) {
    Version newest = chains.newest().version();
    this.ownCount = newest.start().variables().count();
    Spelt own =
        new Spelt(
            IntStream.range(0, ownCount).toArray(),
            Map.of(),
            IntStream.range(0, newest.game().objectives().size()));
    forEachDerived(chains.newest(), own, (meaning, id) -> twinsOf(meaning).add(id));
    keep(newest, own);
    IntStream.range(newest.variableCount(), ownCount)
        .forEach(id -> resting.put(id, newest.start().get(id)));
    for (int at = chains.shipped().size() - 1; at >= 0; at--) {
      Release release = chains.shipped().get(at);
      Spelt spelt = spell(release.version(), chains.outOf(release));
      forEachDerived(
          release, spelt, (meaning, id) -> spelt.add(id, idFor(meaning, spelt, release, id)));
      keep(release.version(), spelt);
    }
  }

  Spelt of(Version version) {
    return Objects.requireNonNull(byRank.get(version.rank()));
  }

  List<Variable> borrowed() {
    return borrowed;
  }

  /** Zero for what comes after the borrowed variables. */
  int resting(int id) {
    return resting.get(id);
  }

  /** The formula while a version is played, without the variables that it lacks. */
  Formula during(Version version, Formula formula) {
    Spelt spelt = of(version);
    return formula.replace(
        test ->
            spelt.has(test.variable())
                ? test
                : Formula.constant(test.values().contains(resting(test.variable()))));
  }

  /** Whether all that a transfer carries keeps its variable, and each status its objective. */
  boolean isTrueTo(Transfer transfer) {
    Version old = transfer.from().version();
    Spelt from = of(old);
    Spelt to = of(transfer.to());
    return IntStream.range(0, old.variableCount())
            .allMatch(
                id ->
                    transfer.variableFor(id) == Transfer.GONE
                        || from.id(id) == to.id(transfer.variableFor(id)))
        && IntStream.range(0, old.game().objectives().size())
            .allMatch(id -> from.fates().get(id) == fate(transfer, id));
  }

  /** What makes the start of a version of the resting values. */
  List<Change> beginning(Version version) {
    return version
        .lastingVariables()
        .mapToObj(id -> starting(version, id))
        .filter(change -> change.min() != resting(change.variable()))
        .toList();
  }

  /**
   * What a transfer changes, in one or more rounds, since a move changes a variable in one way
   * only.
   */
  List<List<Change>> loading(Transfer transfer) {
    Spelt from = of(transfer.from().version());
    Spelt to = of(transfer.to());
    List<List<Change>> rounds = new ArrayList<>(List.of(new ArrayList<>()));
    for (int id = 0; id < transfer.to().variableCount(); id++) {
      List<Change> changes = loading(transfer, id);
      for (int round = 0; round < changes.size(); round++) {
        if (round == rounds.size()) {
          rounds.add(new ArrayList<>());
        }
        rounds.get(round).add(changes.get(round));
      }
    }
    from.ids()
        .filter(id -> !to.has(id) && lastOwners.get(id) > transfer.to().rank())
        .forEach(id -> rounds.get(0).add(Change.set(id, resting(id))));
    return rounds;
  }

  /** The tallies of the later version, in its own variables, that a transfer leaves wrong. */
  List<Integer> stale(Transfer transfer, Release to) {
    Spelt spelt = of(to.version());
    BitSet changed = new BitSet();
    loading(transfer).forEach(round -> round.forEach(change -> changed.set(change.variable())));
    List<Integer> stale = new ArrayList<>();
    for (int tally : to.variables().all(Sort.TALLY).toArray()) {
      if (!of(transfer.from().version()).has(spelt.id(tally))
          || Total.of(tally, to.variables(), spelt).reads().anyMatch(changed::get)) {
        stale.add(tally);
        changed.set(spelt.id(tally));
      }
    }
    return stale;
  }

  private List<Change> loading(Transfer transfer, int variable) {
    Spelt from = of(transfer.from().version());
    Spelt to = of(transfer.to());
    int id = to.id(variable);
    int source = transfer.sourceOf(variable);
    if (source == Transfer.GONE) {
      Change start = starting(transfer.to(), variable);
      return from.has(id) || start.min() != resting(id) ? List.of(start) : List.of();
    } else if (transfer.domainOf(source).isNumber()) {
      return to.of(transfer.clamp(source).stream().toList());
    }
    Map<Integer, Values> becoming = new TreeMap<>();
    transfer.from().possible(source).stream()
        .forEach(
            value -> {
              int loaded = transfer.loaded(source, value);
              if (loaded != Transfer.REFUSED
                  && from.code(source, value) != to.code(variable, loaded)) {
                becoming.merge(
                    to.code(variable, loaded), Values.of(from.code(source, value)), Values::union);
              }
            });
    boolean isTangled =
        becoming.values().stream()
            .anyMatch(old -> becoming.keySet().stream().anyMatch(old::contains));
    List<Change> changes = new ArrayList<>();
    List<Change> landings = new ArrayList<>();
    becoming.forEach(
        (code, old) -> {
          // Parked, so that no later round takes it for an old value.
          int parked = isTangled ? PARKING - changes.size() : code;
          changes.add(new Change(id, old, 0, parked, parked));
          if (isTangled) {
            landings.add(Change.move(id, parked, code));
          }
        });
    changes.addAll(landings);
    return changes;
  }

  private Change starting(Version version, int variable) {
    Spelt spelt = of(version);
    return Change.set(spelt.id(variable), spelt.code(variable, version.start().get(variable)));
  }

  private void keep(Version version, Spelt spelt) {
    byRank.put(version.rank(), spelt);
    for (int variable : version.lastingVariables().toArray()) {
      Change start = starting(version, variable);
      resting.put(start.variable(), start.min());
      lastOwners.putIfAbsent(start.variable(), version.rank());
    }
  }

  /**
   * Shows each variable that only proofs have, with what it stands for. That may be spelt with the
   * ones before it.
   */
  private static void forEachDerived(Release release, Spelt spelt, ObjIntConsumer<Object> visitor) {
    Variables variables = release.variables();
    for (int tally : variables.all(Sort.TALLY).toArray()) {
      visitor.accept(Total.of(tally, variables, spelt), tally);
    }
    for (Move move : release.moves()) {
      move.raisedFlag().ifPresent(flag -> visitor.accept(spelt.of(move.guard()), flag));
    }
  }

  private int idFor(Object meaning, Spelt spelt, Release release, int variable) {
    List<Integer> known = twinsOf(meaning);
    if (known.stream().allMatch(spelt::has)) {
      known.add(borrow(release.version(), variable));
    }
    return known.stream().filter(id -> !spelt.has(id)).findFirst().orElseThrow();
  }

  private List<Integer> twinsOf(Object meaning) {
    return twins.computeIfAbsent(meaning, key -> new ArrayList<>());
  }

  private int borrow(Version version, int variable) {
    borrowed.add(version.start().variables().get(variable));
    return ownCount + borrowed.size() - 1;
  }

  /** Each variable that a save holds goes by the first transfer that carries it. */
  private Spelt spell(Version version, List<Transfer> transfers) {
    int[] ids = new int[version.start().variables().count()];
    Arrays.fill(ids, Transfer.GONE);
    BitSet owned = new BitSet();
    Map<Integer, Spelt.Codes> codes = new HashMap<>();
    for (Transfer transfer : transfers) {
      Spelt later = of(transfer.to());
      Map<List<Object>, Spelt.Codes> known = new HashMap<>();
      for (int id = 0; id < version.variableCount(); id++) {
        int own = id;
        int target = transfer.variableFor(id);
        if (ids[id] == Transfer.GONE && target != Transfer.GONE && !owned.get(later.id(target))) {
          ids[id] = later.id(target);
          owned.set(ids[id]);
          if (!transfer.domainOf(id).isNumber()) {
            codes.put(
                id,
                known.computeIfAbsent(
                    List.of(transfer.reading(id), later.codesOf(target)),
                    key -> codes(transfer, own)));
          }
        }
      }
    }
    for (int id = 0; id < version.variableCount(); id++) {
      if (ids[id] == Transfer.GONE) {
        ids[id] = borrow(version, id);
      }
    }
    return new Spelt(
        ids,
        codes,
        IntStream.range(0, version.game().objectives().size())
            .map(id -> fate(transfers.get(0), id)));
  }

  private Spelt.Codes codes(Transfer transfer, int variable) {
    Spelt later = of(transfer.to());
    int target = transfer.variableFor(variable);
    int spare =
        1
            + later
                .codesOf(target)
                .map(Spelt.Codes::greatest)
                .orElse(transfer.to().format().layout().slots().get(target).max());
    int[] numbers = transfer.reading(variable).clone();
    Set<Integer> taken = new HashSet<>();
    for (int at = 0; at < numbers.length; at++) {
      boolean keeps = numbers[at] > Transfer.REFUSED && taken.add(numbers[at]);
      numbers[at] = keeps ? later.code(target, numbers[at]) : spare++;
    }
    return new Spelt.Codes(transfer.domainOf(variable).first(), numbers);
  }

  private int fate(Transfer transfer, int objective) {
    int next = transfer.objectiveFor(objective);
    return next == Transfer.GONE ? next : of(transfer.to()).fates().get(next);
  }
}
