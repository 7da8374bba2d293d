package org.fsmgen.runtime.author.analysis.abstraction.diagram;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.abstraction.diagram.Transitions.Arc;
import org.fsmgen.runtime.author.analysis.abstraction.diagram.Transitions.Transition;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;

/**
 * Closes a set of worlds under some moves, forward or backward, without leaving a bound. This is
 * constrained saturation (Ciardo, Lüttgen and Siminiceanu; Zhao and Ciardo): a node is closed under
 * all moves that touch nothing above it before any node above is. So where a purse lies at the
 * bottom, all that work and rest can do is worked out once, and not for each state of each quest.
 */
public final class Saturation {
  private record Kind(int top, List<Change> changes) {}

  private final Diagrams diagrams;
  private final Memo memo;
  private final Transition identity;

  /** For each level, the arcs of the moves that touch it and nothing above. */
  private final Arc[][] arcsAt;

  /** For each level, the first from there down that has such arcs. */
  private final int[] nextBusy;

  private final OpenNode[] open;

  private Saturation(Encoding encoding, List<Move> moves, Transitions transitions) {
    this.diagrams = encoding.diagrams();
    this.memo = diagrams.memo();
    this.identity = transitions.identity();
    int levels = diagrams.levels();
    List<List<Arc>> arcs = Stream.<List<Arc>>generate(ArrayList::new).limit(levels).toList();
    merged(encoding, moves)
        .forEach(
            (kind, guard) -> {
              Transition transition = transitions.of(guard, kind.changes());
              arcs.get(transition.level).addAll(List.of(transition.arcs));
            });
    arcsAt = new Arc[levels][];
    open = new OpenNode[levels];
    nextBusy = new int[levels + 1];
    nextBusy[levels] = levels;
    for (int level = levels - 1; level >= 0; level--) {
      arcsAt[level] = arcs.get(level).toArray(Arc[]::new);
      open[level] = new OpenNode(diagrams, level);
      nextBusy[level] = arcsAt[level].length > 0 ? level : nextBusy[level + 1];
    }
  }

  /**
   * Finds what the moves lead to. They must mention no hidden variable.
   *
   * @param isWidened the counters of which only the sign of a sum counts: 0 may lead anywhere
   */
  public static Saturation forward(Encoding encoding, List<Move> moves, IntPredicate isWidened) {
    return new Saturation(encoding, moves, new Transitions(encoding, false, isWidened));
  }

  /** Finds what the moves lead from. They must mention no hidden variable. */
  public static Saturation backward(Encoding encoding, List<Move> moves) {
    return new Saturation(encoding, moves, new Transitions(encoding, true, variable -> false));
  }

  /** The worlds of the bound that are in the set, or joined to those by moves within the bound. */
  public int close(int set, int bound) {
    return image(0, set, bound, identity);
  }

  /** Moves that begin at one level and change the same are one move, with all their guards. */
  private static Map<Kind, Integer> merged(Encoding encoding, List<Move> moves) {
    Diagrams diagrams = encoding.diagrams();
    Map<Kind, Integer> guards = new LinkedHashMap<>();
    for (Move move : moves) {
      int guard = encoding.of(move.guard());
      if (guard != Diagrams.EMPTY && !move.changes().isEmpty()) {
        List<Change> changes = new ArrayList<>(move.changes());
        changes.sort(Comparator.comparingInt(change -> encoding.levelOf(change.variable())));
        int top = Math.min(diagrams.level(guard), encoding.levelOf(changes.get(0).variable()));
        guards.merge(new Kind(top, changes), guard, diagrams::or);
      }
      diagrams.spend(32);
    }
    return guards;
  }

  /** The saturated image of the set, as seen from a level. */
  private int image(int from, int set, int bound, Transition by) {
    if (set == Diagrams.EMPTY || bound == Diagrams.EMPTY) {
      return Diagrams.EMPTY;
    }
    if (by.equals(identity) && (set == bound || set == Diagrams.FULL)) {
      return bound;
    }
    int level = Math.min(diagrams.level(set), diagrams.level(bound));
    level = Math.min(level, Math.min(by.level, nextBusy[from]));
    int known = memo.get(set, bound, by.key + level);
    if (known != Memo.UNKNOWN) {
      return known;
    }
    OpenNode node = open[level];
    node.clear(bound);
    if (by.level == level) {
      for (Arc arc : by.arcs) {
        follow(level, set, arc);
      }
    } else {
      for (int edge = 0; edge < diagrams.edges(set, level); edge++) {
        int low = diagrams.lower(set, level, edge);
        add(level, low, diagrams.upper(set, level, edge), diagrams.child(set, level, edge), by);
      }
    }
    saturate(level);
    diagrams.spend(4 + node.size());
    int result = node.close();
    memo.put(set, bound, by.key + level, result);
    if (arcsAt[level].length > 0) {
      memo.put(result, bound, identity.key + level, result);
    }
    return result;
  }

  private void follow(int level, int set, Arc arc) {
    int edges = diagrams.edges(set, level);
    for (int edge = diagrams.edgeOf(set, level, arc.low()); edge < edges; edge++) {
      int low = Math.max(arc.low(), diagrams.lower(set, level, edge));
      int high = Math.min(arc.high(), diagrams.upper(set, level, edge));
      if (low > high) {
        return;
      }
      add(level, arc.lowEnd(low), arc.highEnd(high), diagrams.child(set, level, edge), arc.next());
    }
  }

  private void saturate(int level) {
    OpenNode node = open[level];
    Arc[] arcs = arcsAt[level];
    for (int fresh; arcs.length > 0 && (fresh = node.takeFresh()) != OpenNode.NONE; ) {
      int lower = node.lower(fresh);
      int upper = node.upper(fresh);
      diagrams.spend(1 + arcs.length / 8);
      for (Arc arc : arcs) {
        int end = Math.min(upper, arc.high());
        // Each arc starts from what the earlier ones have added, which saves many passes.
        for (long low = Math.max(lower, arc.low()); low <= end; ) {
          int cell = node.find((int) low);
          int high = Math.min(end, node.upper(cell));
          add(level, arc.lowEnd((int) low), arc.highEnd(high), node.child(cell), arc.next());
          low = high + 1L;
        }
      }
    }
  }

  /** Adds the image of a child to an interval of the open node. */
  private void add(int level, int low, int high, int child, Transition by) {
    if (child == Diagrams.EMPTY) {
      return;
    }
    OpenNode node = open[level];
    for (int cell = node.find(low); cell < node.size() && node.lower(cell) <= high; cell++) {
      diagrams.spend(1);
      int before = node.child(cell);
      if (before != node.bound(cell)) {
        int after = diagrams.or(before, image(level + 1, child, node.bound(cell), by));
        if (after != before) {
          cell = node.grow(cell, low, high, after);
        }
      }
    }
  }
}
