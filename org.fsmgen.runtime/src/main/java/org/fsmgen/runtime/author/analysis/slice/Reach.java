package org.fsmgen.runtime.author.analysis.slice;

import com.carrotsearch.hppc.IntArrayDeque;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.fsmgen.runtime.collect.Multimaps;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/**
 * The values that each variable might take if no value were ever lost. What is not here cannot
 * happen in any play; what is here may still be impossible.
 */
public final class Reach {
  private final IntFunction<Values> start;
  private final IntObjectHashMap<Values> reached = new IntObjectHashMap<>();

  private Reach(IntFunction<Values> start) {
    this.start = start;
  }

  public static Reach of(List<Move> moves, IntFunction<Values> start) {
    Reach reach = new Reach(start);
    reach.grow(moves, moves.stream().map(Move::guard).toList(), watchers(moves));
    return reach;
  }

  /** For many starts between the steps of a slice, where an event has to be armed first. */
  public static Function<IntFunction<Values>, Reach> within(Slice slice) {
    List<Move> rules = slice.rules();
    List<Formula> needs =
        rules.stream().map(rule -> needsOf(rule, slice.events()::valuesOf)).toList();
    IntObjectHashMap<IntArrayList> watchers = watchers(rules);
    return start -> {
      Reach reach = new Reach(start);
      reach.grow(rules, needs, watchers);
      return reach;
    };
  }

  /**
   * What must have held for a rule, if not all at once: its guard, and for an event the opposite
   * too.
   */
  public static Formula needsOf(Move rule, IntFunction<Values> possible) {
    return rule.isEvent()
        ? Formula.all(List.of(rule.guard(), rule.guard().negate().within(possible)))
        : rule.guard();
  }

  public Values valuesOf(int variable) {
    Values values = reached.get(variable);
    if (values == null) {
      values = start.apply(variable);
      reached.put(variable, values);
    }
    return values;
  }

  public boolean allows(Formula formula) {
    return formula.holds(test -> valuesOf(test.variable()).overlaps(test.values()));
  }

  /** The variables that were looked at, with their values, for threads to share. */
  IntObjectHashMap<Values> snapshot() {
    return reached;
  }

  private void grow(
      List<Move> moves, List<Formula> needs, IntObjectHashMap<IntArrayList> watchers) {
    IntArrayDeque pending = new IntArrayDeque(moves.size());
    boolean[] isPending = new boolean[moves.size()];
    for (int id = 0; id < moves.size(); id++) {
      pending.addLast(id);
      isPending[id] = true;
    }
    while (!pending.isEmpty()) {
      int id = pending.removeFirst();
      isPending[id] = false;
      Move move = moves.get(id);
      if (!allows(needs.get(id))) {
        continue;
      }
      for (Change change : move.changes()) {
        IntArrayList woken = apply(move, change) ? watchers.get(change.variable()) : null;
        for (int i = 0; woken != null && i < woken.size(); i++) {
          if (!isPending[woken.get(i)]) {
            isPending[woken.get(i)] = true;
            pending.addLast(woken.get(i));
          }
        }
      }
    }
  }

  private boolean apply(Move move, Change change) {
    Values before = valuesOf(change.variable());
    if (move.unfollowed().isPresent()) {
      Values any = before.union(Values.range(change.min(), change.max()));
      reached.put(change.variable(), any);
      return !any.equals(before);
    }
    Values after = change.image(move.guard().narrow(change.variable(), before));
    if (before.containsAll(after)) {
      return false;
    }
    if (!change.isConstant()) {
      // A sum jumps as far as its guard lets it, or a wide counter would take a round for each
      // value.
      Values most = change.image(move.guard().narrow(change.variable(), Values.ALL));
      after =
          Values.range(
              change.add() < 0 ? most.min() : after.min(),
              change.add() > 0 ? most.max() : after.max());
    }
    reached.put(change.variable(), before.union(after));
    return true;
  }

  /** For each variable, the moves whose guard or result depends on it. */
  private static IntObjectHashMap<IntArrayList> watchers(List<Move> moves) {
    IntObjectHashMap<IntArrayList> watchers = new IntObjectHashMap<>();
    for (int id = 0; id < moves.size(); id++) {
      int watcher = id;
      moves.get(id).guard().forEachTest(test -> Multimaps.add(watchers, test.variable(), watcher));
      for (Change change : moves.get(id).changes()) {
        if (!change.isConstant() || !change.when().equals(Values.ALL)) {
          Multimaps.add(watchers, change.variable(), id);
        }
      }
    }
    return watchers;
  }
}
