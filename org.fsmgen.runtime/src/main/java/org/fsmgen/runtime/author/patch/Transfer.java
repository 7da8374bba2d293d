package org.fsmgen.runtime.author.patch;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.model.Mend;
import org.fsmgen.runtime.save.SaveException;
import org.fsmgen.runtime.save.SaveLayout;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/** What becomes of the saves of one version when a later one loads them. */
final class Transfer {
  static final int GONE = -1;

  /** What a value reads as, other than a value. */
  static final int START = Integer.MIN_VALUE;

  static final int REFUSED = Integer.MIN_VALUE + 1;

  private final Release from;
  private final Version to;
  private final SaveLayout old;
  private final SaveLayout now;
  private final int[] targets;
  private final int[] sources;
  private final Map<List<Object>, int[]> readings = new HashMap<>();
  private final boolean knowsMostEntries;

  Transfer(Release from, Version to) {
    this.from = from;
    this.to = to;
    this.old = from.version().format().layout();
    this.now = to.format().layout();
    this.targets = new int[old.size()];
    this.sources = new int[now.slots().size()];
    Arrays.fill(targets, GONE);
    Arrays.fill(sources, GONE);
    int[] saved =
        IntStream.range(0, old.size()).filter(at -> old.slots().get(at).isSaved()).toArray();
    Map<Integer, Integer> places =
        now.match(Arrays.stream(saved).mapToObj(at -> old.slots().get(at).key()).toList());
    places.forEach(
        (slot, place) -> {
          targets[saved[place]] = slot;
          sources[slot] = saved[place];
        });
    this.knowsMostEntries = 2 * places.size() > saved.length;
  }

  Release from() {
    return from;
  }

  Version to() {
    return to;
  }

  /**
   * An export that does not mark its mends also takes another title, if most of a save is known.
   */
  boolean isOfTheSameGame() {
    return to.shipped().marksMends()
        ? to.format().isSameGameAs(from.version().format())
        : knowsMostEntries
            || to.hasTheFingerprintOf(from.version())
            || to.game().title().equals(from.version().game().title());
  }

  List<Mend> mends() {
    return to.mendsFor(from.version());
  }

  /** The later version's slot for one of the earlier, or {@link #GONE}. */
  int targetOf(int slot) {
    return targets[slot];
  }

  /** The earlier version's slot for one of the later, or {@link #GONE}. */
  int sourceOf(int slot) {
    return sources[slot];
  }

  /**
   * The earlier version's variables that decide these of the later, or whether a save loads at all.
   */
  IntStream sourcesOf(BitSet later) {
    return IntStream.concat(
        later.stream()
            .filter(id -> id < to.variableCount())
            .map(this::sourceOf)
            .filter(id -> id != GONE),
        refused().tests().stream().mapToInt(Formula.Test::variable));
  }

  /** The same as {@link #targetOf}, where the later version has a variable for it. */
  int variableFor(int variable) {
    return targets[variable] < to.variableCount() ? targets[variable] : GONE;
  }

  /** The objective that takes over the status of one, or {@link #GONE}. */
  int objectiveFor(int objective) {
    int slot = targets[from.version().variableCount() + objective];
    return slot == GONE ? GONE : slot - to.variableCount();
  }

  SaveLayout.Domain domainOf(int variable) {
    return old.slots().get(variable).domain();
  }

  /**
   * For a variable that has a target: what each label of its domain reads as. Alike variables share
   * the array.
   */
  int[] reading(int variable) {
    SaveLayout.Slot slot = now.slots().get(targets[variable]);
    SaveLayout.Domain domain = domainOf(variable);
    return readings.computeIfAbsent(
        List.of(domain.prefix(), slot.domain().prefix(), slot.min()),
        key ->
            domain.labels().stream().mapToInt(label -> read(targets[variable], label)).toArray());
  }

  /** The value that one of a carried variable loads as, or {@link #REFUSED}. It is no counter. */
  int loaded(int variable, int value) {
    int read = reading(variable)[value - domainOf(variable).first()];
    return read == START ? to.start().get(targets[variable]) : read;
  }

  /** For a counter whose range has shrunk, in the later version's variables. */
  Optional<Change> clamp(int variable) {
    SaveLayout.Slot own = old.slots().get(variable);
    SaveLayout.Slot slot = now.slots().get(targets[variable]);
    return own.min() < slot.min() || own.max() > slot.max()
        ? Optional.of(new Change(targets[variable], Values.ALL, 0, slot.min(), slot.max()))
        : Optional.empty();
  }

  /** What saves can bring to a variable of the later version. */
  Values arriving(int variable) {
    int source = variable < to.variableCount() ? sources[variable] : GONE;
    if (source == GONE) {
      return Values.NONE;
    }
    Values possible = from.possible(source);
    return domainOf(source).isNumber()
        ? clamp(source).map(change -> change.image(possible)).orElse(possible)
        : union(
            possible.stream()
                .map(value -> loaded(source, value))
                .filter(value -> value != REFUSED));
  }

  /** Where a world of the earlier version makes a save that is refused. */
  Formula refused() {
    return Formula.any(
        IntStream.range(0, from.version().variableCount())
            .filter(id -> targets[id] != GONE && !domainOf(id).isNumber())
            .mapToObj(
                id ->
                    Formula.test(
                        id,
                        union(
                            from.possible(id).stream()
                                .filter(
                                    value ->
                                        reading(id)[value - domainOf(id).first()] == REFUSED))))
            .toList());
  }

  static Values union(IntStream values) {
    return values.mapToObj(Values::of).reduce(Values.NONE, Values::union);
  }

  private int read(int slot, String label) {
    try {
      return now.read(slot, label).orElse(START);
    } catch (SaveException gone) {
      return REFUSED;
    }
  }
}
