package org.fsmgen.export.pddl;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.fsmgen.runtime.fold.Change;

/**
 * The changes that steps leave due. Done one after another, they need the sum of their values in
 * actions, and not the product. Steps that end in the same changes share those actions.
 */
final class Agenda {
  /**
   * What is due, and then what.
   *
   * @param values those that the change may meet
   */
  record Entry(String due, Change change, Set<Integer> values, String next) {}

  private record Key(Change change, String next) {}

  private final Atoms atoms;
  private final String clear;
  private final Map<Key, Entry> entries = new LinkedHashMap<>();

  Agenda(Atoms atoms) {
    this.atoms = atoms;
    this.clear = atoms.invent("due", "nothing");
  }

  /** The atom that holds between steps. */
  String clear() {
    return clear;
  }

  /** The atom that has the change done, and then what is next. */
  String before(String next, Change change, List<Integer> values) {
    Entry entry =
        entries.computeIfAbsent(
            new Key(change, next),
            key ->
                new Entry(
                    atoms.invent("due", "change " + atoms.nameOf(change.variable())),
                    change,
                    new TreeSet<>(),
                    next));
    entry.values().addAll(values);
    return entry.due();
  }

  Collection<Entry> entries() {
    return entries.values();
  }
}
