package org.fsmgen.runtime.author.patch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Mend;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variable;

/**
 * The values of a splice's phase. Each version has, in this order: those between the rounds of
 * loading, one before each list of mends, one while any run, and one in which it is played.
 */
final class Phases {
  /** Changes that loading makes at once, and the phase after them. */
  record Round(List<Change> changes, int next) {}

  private final int variable;
  private final boolean hasAChoiceOfStart;
  private final Map<Integer, Integer> wakings = new HashMap<>();
  private final Map<Integer, Integer> plays = new HashMap<>();
  private final Map<List<Object>, Integer> mendings = new HashMap<>();
  private final Map<Transfer, List<Round>> rounds = new HashMap<>();
  private int count;

  Phases(int variable, Chains chains, Numbering numbering) {
    this.variable = variable;
    this.hasAChoiceOfStart = chains.shipped().size() > 1;
    this.count = hasAChoiceOfStart ? 1 : 0;
    for (Release release : chains.releases()) {
      Map<Transfer, List<Change>> lastRounds = new LinkedHashMap<>();
      for (Transfer transfer : chains.into(release)) {
        List<List<Change>> all = numbering.loading(transfer);
        List<Round> own = new ArrayList<>();
        all.subList(0, all.size() - 1).forEach(changes -> own.add(new Round(changes, count++)));
        rounds.put(transfer, own);
        lastRounds.put(transfer, all.get(all.size() - 1));
      }
      wakings.put(release.rank(), count);
      lastRounds.keySet().stream()
          .map(Transfer::mends)
          .filter(mends -> !mends.isEmpty())
          .forEach(
              mends -> mendings.computeIfAbsent(List.of(release.rank(), mends), key -> count++));
      count += lastRounds.keySet().stream().anyMatch(each -> !each.mends().isEmpty()) ? 1 : 0;
      plays.put(release.rank(), count++);
      lastRounds.forEach(
          (transfer, changes) ->
              roundsOf(transfer)
                  .add(new Round(changes, mending(release.version(), transfer.mends()))));
    }
  }

  int variable() {
    return variable;
  }

  /** Whether phase 0 comes before all versions. Otherwise the only shipped one is played in it. */
  boolean hasAChoiceOfStart() {
    return hasAChoiceOfStart;
  }

  /** The one after the newest version's play. */
  int beyond() {
    return count;
  }

  int of(Version version) {
    return Objects.requireNonNull(plays.get(version.rank()));
  }

  /** The one in which a save waits for these mends; without any, that of the play. */
  int mending(Version version, List<Mend> mends) {
    return mendings.getOrDefault(List.of(version.rank(), mends), of(version));
  }

  /** The one in which a version's mends run, if it has any that are due. No step ends in it. */
  int running(Version version) {
    return of(version) - 1;
  }

  List<Round> roundsOf(Transfer transfer) {
    return Objects.requireNonNull(rounds.get(transfer));
  }

  Formula at(int phase) {
    return Formula.is(variable, phase);
  }

  Change enter(int phase) {
    return Change.set(variable, phase);
  }

  Formula playing(Version version) {
    return at(of(version));
  }

  Formula playingOneOf(Set<Integer> ranks) {
    return ranks.size() == count
        ? Formula.constant(true)
        : Formula.test(
            variable,
            Transfer.union(
                ranks.stream().mapToInt(rank -> Objects.requireNonNull(plays.get(rank)))));
  }

  /**
   * An event whose guard holds is not armed. So it holds until its version has the save, and fails
   * after it.
   */
  Formula ofAnEvent(Version version, Formula guard) {
    int waking = Objects.requireNonNull(wakings.get(version.rank()));
    Formula lasts =
        of(version) == count - 1
            ? Formula.constant(true)
            : Formula.test(variable, Values.range(0, of(version)));
    return Formula.any(
        List.of(
            Formula.test(variable, Values.range(0, waking - 1)),
            Formula.all(List.of(lasts, guard))));
  }

  Variable asVariable() {
    return new Variable(
        Sort.STAGE,
        List.of(new Variable.Term("", "the patch")),
        Values.range(0, count),
        value -> new Variable.Term("", "" + value),
        value -> Condition.ALWAYS);
  }
}
