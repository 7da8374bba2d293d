package org.fsmgen.runtime.author.analysis.certificate;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.fsmgen.runtime.author.analysis.slice.Box;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/**
 * A play from all worlds of a box at once. Each variable has a set of values, and an event that
 * fires in only some of the worlds adds to those sets.
 */
final class BoxPlay {
  private enum Truth {
    NO,
    MAYBE,
    YES
  }

  private record Write(Change change, boolean isSure) {}

  private final IntObjectHashMap<Slice.Variable> variables;
  private final Box first;
  private final Box now;
  private final Map<Integer, List<Write>> writes = new HashMap<>();

  BoxPlay(IntObjectHashMap<Slice.Variable> variables, Box box) {
    this.variables = variables;
    this.first = box;
    this.now = box.copy();
  }

  boolean isSure(Formula formula) {
    return truth(formula, now) == Truth.YES;
  }

  void take(Move move, List<Move> agenda) {
    Box before = agenda.isEmpty() ? now : now.copy();
    apply(move, true);
    IdentityHashMap<Move, Truth> spent = new IdentityHashMap<>();
    for (Move event : agenda) {
      Truth barred = spent.computeIfAbsent(event, key -> truth(event.guard(), before));
      Truth holds = truth(event.guard(), now);
      if (holds != Truth.NO && barred != Truth.YES) {
        boolean isSure = holds == Truth.YES && barred == Truth.NO;
        apply(event, isSure);
        spent.put(event, isSure ? Truth.YES : Truth.MAYBE);
      }
    }
  }

  /** The most that a weight has risen since the box, in any world of it. */
  int rise(Weights weights) {
    List<Write> own = writes.get(weights.variable());
    if (own == null) {
      return 0;
    }
    int most = Integer.MIN_VALUE;
    for (int value : valuesOf(weights.variable(), first).stream().toArray()) {
      Values ends = Values.of(value);
      for (Write write : own) {
        ends = after(write, ends);
      }
      int worst = ends.stream().map(weights::of).max().orElse(Integer.MAX_VALUE);
      most = (int) Math.max(most, Math.min(Integer.MAX_VALUE, (long) worst - weights.of(value)));
    }
    return most;
  }

  private void apply(Move rule, boolean isSure) {
    for (Change change : rule.changes()) {
      Write write = new Write(change, isSure);
      writes.computeIfAbsent(change.variable(), key -> new ArrayList<>()).add(write);
      now.set(change.variable(), after(write, valuesOf(change.variable(), now)));
    }
  }

  private Values after(Write write, Values before) {
    Change change = write.change();
    List<Values> parts = new ArrayList<>();
    parts.add(write.isSure() ? before.intersect(change.when().complement()) : before);
    before
        .intersect(change.when())
        .forEachRange((low, high) -> parts.add(change.image(Values.range(low, high))));
    return parts.stream()
        .reduce(Values.NONE, Values::union)
        .intersect(variables.get(change.variable()).values());
  }

  private Truth truth(Formula formula, Box box) {
    if (formula.holds(test -> test.values().containsAll(valuesOf(test.variable(), box)))) {
      return Truth.YES;
    }
    return formula.holds(test -> test.values().overlaps(valuesOf(test.variable(), box)))
        ? Truth.MAYBE
        : Truth.NO;
  }

  private Values valuesOf(int variable, Box box) {
    return box.get(variable).intersect(variables.get(variable).values());
  }
}
