package org.fsmgen.runtime.author.analysis.guided;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fsmgen.runtime.author.analysis.slice.Reach;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/**
 * The delete relaxation of some moves as an and-or graph: a move needs its guard, an effect any
 * move that has it, and a test any effect that sets a value it accepts. Equal formulas share a
 * node.
 */
final class RelaxedGraph {
  /** A test, an effect and {@code ANY} need one child; a move and {@code ALL} need all. */
  enum Kind {
    TEST,
    EFFECT,
    ANY,
    ALL,
    MOVE
  }

  /**
   * What moves do to one variable: it ends within {@code low..high}.
   *
   * @param step 0 if it is set; else how far it goes up or down
   * @param isOnce whether the move spoils its own guard, so that it cannot be repeated
   */
  record Effect(int variable, long step, int low, int high, boolean isOnce) {}

  /** The nodes about one variable. */
  static final class About {
    final IntArrayList tests = new IntArrayList();
    final IntArrayList settings = new IntArrayList();
    final IntArrayList shifts = new IntArrayList();
    final int least;

    About(int least) {
      this.least = least;
    }
  }

  private record Junction(Kind kind, IntArrayList children) {}

  // Side tables by node. A move's node is its place among the moves.
  Kind[] kinds = new Kind[64];
  int[][] children = new int[64][];
  int[][] parents = new int[64][];
  int[] parentCounts = new int[64];
  int[] needs = new int[64];
  Formula.Test[] testAt = new Formula.Test[64];
  Effect[] effectAt = new Effect[64];
  int size;

  /** The moves and then the events. */
  final List<Move> moves;

  final IntArrayList tests = new IntArrayList();

  /** The conjunctions and moves that need nothing. */
  final IntArrayList free = new IntArrayList();

  private final IntObjectHashMap<About> about = new IntObjectHashMap<>();
  private final Map<Object, Integer> nodes = new HashMap<>();

  RelaxedGraph(Slice slice) {
    IntObjectHashMap<Slice.Variable> variables = slice.byId();
    slice.variables().forEach(each -> about.put(each.id(), new About(each.values().min())));
    moves = slice.rules();

    moves.forEach(move -> add(Kind.MOVE));
    for (int id = 0; id < moves.size(); id++) {
      Formula needs = Reach.needsOf(moves.get(id), at -> variables.get(at).values());
      join(id, nodesOf(needs.conjuncts()));
    }
    for (int id = 0; id < moves.size(); id++) {
      Move move = moves.get(id);
      boolean isOnce =
          move.isEvent()
              || move.changes().stream().anyMatch(change -> spoils(change, move.guard()));
      for (Change change : move.changes()) {
        Values values = variables.get(change.variable()).values();
        addEffects(id, change, move.guard().narrow(change.variable(), values), isOnce);
      }
    }
  }

  About about(int variable) {
    return about.get(variable);
  }

  /** The formula's node, which is added if it is new. */
  int nodeOf(Formula formula) {
    if (formula instanceof Formula.Test test) {
      Integer known = nodes.get(test);
      return known == null ? addTest(test) : known;
    }
    return formula instanceof Formula.All
        ? junction(Kind.ALL, nodesOf(formula.conjuncts()))
        : junction(Kind.ANY, nodesOf(formula.disjuncts()));
  }

  private IntArrayList nodesOf(List<Formula> parts) {
    IntArrayList found = new IntArrayList(parts.size());
    parts.forEach(part -> found.add(nodeOf(part)));
    return found;
  }

  private int junction(Kind kind, IntArrayList parts) {
    return nodes.computeIfAbsent(new Junction(kind, parts), key -> join(add(kind), parts));
  }

  private int join(int node, IntArrayList parts) {
    children[node] = parts.toArray();
    needs[node] = parts.size();
    for (int child : children[node]) {
      link(child, node);
    }
    if (parts.isEmpty() && kinds[node] != Kind.ANY) {
      free.add(node);
    }
    return node;
  }

  private int addTest(Formula.Test test) {
    int node = add(Kind.TEST);
    testAt[node] = test;
    nodes.put(test, node);
    tests.add(node);
    About variable = about(test.variable());
    variable.tests.add(node);
    for (int i = 0; i < variable.settings.size(); i++) {
      linkIfAccepted(variable.settings.get(i), node);
    }
    return node;
  }

  private void addEffects(int move, Change change, Values allowed, boolean isOnce) {
    Values before = allowed.intersect(change.when());
    if (before.isEmpty()) {
      return;
    }
    int variable = change.variable();
    int cause =
        change.when().containsAll(allowed)
            ? move
            : junction(Kind.ALL, IntArrayList.from(move, nodeOf(Formula.test(variable, before))));
    int low = change.apply(before.min());
    int high = change.apply(before.max());
    if (change.isConstant()) {
      link(cause, effect(new Effect(variable, 0, low, high, false)));
      return;
    }
    if (change.raises(before)) {
      link(cause, effect(new Effect(variable, Math.max(1, change.add()), low, high, isOnce)));
    }
    if (change.lowers(before)) {
      link(cause, effect(new Effect(variable, Math.min(-1, change.add()), low, high, isOnce)));
    }
  }

  private int effect(Effect effect) {
    Integer known = nodes.get(effect);
    if (known != null) {
      return known;
    }
    int node = add(Kind.EFFECT);
    effectAt[node] = effect;
    nodes.put(effect, node);
    About variable = about(effect.variable());
    (effect.step() == 0 ? variable.settings : variable.shifts).add(node);
    for (int i = 0; effect.step() == 0 && i < variable.tests.size(); i++) {
      linkIfAccepted(node, variable.tests.get(i));
    }
    return node;
  }

  private void linkIfAccepted(int setting, int test) {
    if (testAt[test].values().contains(effectAt[setting].low())) {
      link(setting, test);
    }
  }

  private static boolean spoils(Change change, Formula guard) {
    return change.isConstant()
        && !guard.narrow(change.variable(), Values.ALL).contains(change.min());
  }

  private void link(int child, int parent) {
    if (parentCounts[child] == parents[child].length) {
      parents[child] = Arrays.copyOf(parents[child], 2 * parentCounts[child]);
    }
    parents[child][parentCounts[child]++] = parent;
  }

  private int add(Kind kind) {
    if (size == kinds.length) {
      kinds = Arrays.copyOf(kinds, 2 * size);
      children = Arrays.copyOf(children, 2 * size);
      parents = Arrays.copyOf(parents, 2 * size);
      parentCounts = Arrays.copyOf(parentCounts, 2 * size);
      needs = Arrays.copyOf(needs, 2 * size);
      testAt = Arrays.copyOf(testAt, 2 * size);
      effectAt = Arrays.copyOf(effectAt, 2 * size);
    }
    kinds[size] = kind;
    parents[size] = new int[2];
    return size++;
  }
}
