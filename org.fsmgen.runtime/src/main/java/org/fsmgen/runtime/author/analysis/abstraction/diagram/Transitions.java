package org.fsmgen.runtime.author.analysis.abstraction.diagram;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.variable.Values;

/**
 * Turns moves into relations between worlds, level by level. A move changes each variable by a
 * function of that variable alone, so no second copy of the variables is needed. Moves that end
 * alike share that end, and so the results of applying it.
 */
final class Transitions {
  /** A relation from {@code level} down; the levels above stay as they are. */
  static final class Transition {
    final int level;
    final Arc[] arcs;

    /** Plus a level, its key in the memo. */
    final int key;

    Transition(int level, Arc[] arcs, int key) {
      this.level = level;
      this.arcs = arcs;
      this.key = key;
    }
  }

  /**
   * Takes any interval {@code a..b} within {@code low..high} to {@code a + addLow..b + addHigh},
   * clamped to {@code least..most}, and goes on with {@code next}.
   */
  record Arc(int low, int high, long addLow, long addHigh, int least, int most, Transition next) {
    int lowEnd(int from) {
      return (int) Math.max(least, Math.min(most, from + addLow));
    }

    int highEnd(int from) {
      return (int) Math.max(least, Math.min(most, from + addHigh));
    }
  }

  private record Key(int guard, List<Change> changes) {}

  /** Further than any two values lie apart. */
  private static final long FAR = 1L << 33;

  private final Encoding encoding;
  private final Diagrams diagrams;
  private final boolean backward;
  private final IntPredicate isWidened;
  private final Transition identity;
  private final Map<Key, Transition> known = new HashMap<>();

  /** {@code isWidened} names the counters that a forward move may change by any amount. */
  Transitions(Encoding encoding, boolean backward, IntPredicate isWidened) {
    this.encoding = encoding;
    this.diagrams = encoding.diagrams();
    this.backward = backward;
    this.isWidened = isWidened;
    this.identity = transition(diagrams.levels(), List.of());
  }

  Transition identity() {
    return identity;
  }

  /** The guard must not be empty, and the changes must be ordered by level. */
  Transition of(int guard, List<Change> changes) {
    if (guard == Diagrams.FULL && changes.isEmpty()) {
      return identity;
    }
    Key key = new Key(guard, changes);
    Transition transition = known.get(key);
    if (transition == null) {
      transition = build(guard, changes);
      known.put(key, transition);
    }
    return transition;
  }

  private Transition build(int guard, List<Change> changes) {
    int changed =
        changes.isEmpty() ? diagrams.levels() : encoding.levelOf(changes.get(0).variable());
    int level = Math.min(diagrams.level(guard), changed);
    List<Change> rest = level == changed ? changes.subList(1, changes.size()) : changes;
    List<Arc> arcs = new ArrayList<>();
    for (int edge = 0; edge < diagrams.edges(guard, level); edge++) {
      int child = diagrams.child(guard, level, edge);
      if (child == Diagrams.EMPTY) {
        continue;
      }
      Transition next = of(child, rest);
      Values from =
          Values.range(diagrams.lower(guard, level, edge), diagrams.upper(guard, level, edge));
      Values when = level == changed ? encoding.spread(level, changes.get(0).when()) : Values.NONE;
      from.intersect(when.complement())
          .forEachRange((low, high) -> arcs.add(new Arc(low, high, 0, 0, low, high, next)));
      from.intersect(when)
          .forEachRange((low, high) -> addArcs(arcs, level, changes.get(0), low, high, next));
    }
    diagrams.spend(16 * arcs.size());
    return transition(level, arcs);
  }

  private void addArcs(
      List<Arc> arcs, int level, Change change, int low, int high, Transition next) {
    Values from = Values.range(low, high);
    long add = change.add();
    if (change.isConstant()) {
      addJump(arcs, from, encoding.spread(level, Values.of(change.min())), next);
    } else if (backward) {
      Values bottom = Values.range(Integer.MIN_VALUE, change.min() - add);
      Values top = Values.range(change.max() - add, Integer.MAX_VALUE);
      addJump(arcs, from.intersect(bottom), Values.of(change.min()), next);
      addJump(arcs, from.intersect(top), Values.of(change.max()), next);
      from.intersect(bottom.union(top).complement())
          .forEachRange(
              (a, b) ->
                  arcs.add(new Arc((int) (a + add), (int) (b + add), -add, -add, a, b, next)));
    } else if (isWidened.test(change.variable())) {
      arcs.add(
          new Arc(
              low, high, add > 0 ? 0 : -FAR, add < 0 ? 0 : FAR, change.min(), change.max(), next));
    } else {
      arcs.add(new Arc(low, high, add, add, change.min(), change.max(), next));
    }
  }

  /** From any of one interval to all of another. */
  private void addJump(List<Arc> arcs, Values before, Values after, Transition next) {
    Values from = backward ? after : before;
    Values to = backward ? before : after;
    if (!from.isEmpty() && !to.isEmpty()) {
      arcs.add(new Arc(from.min(), from.max(), -FAR, FAR, to.min(), to.max(), next));
    }
  }

  private Transition transition(int level, List<Arc> arcs) {
    return new Transition(level, arcs.toArray(Arc[]::new), diagrams.reserve(level + 1));
  }
}
