package org.fsmgen.runtime.author.analysis.progress;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fsmgen.runtime.author.analysis.certificate.Weights;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Box;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.collect.Circles;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Writers;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.jspecify.annotations.Nullable;

/**
 * Says which of two worlds is better. A variable's level falls when it leaves a strongly connected
 * part of its own transition graph, and that is progress. Without progress, the world is better in
 * which the most used variable that differs is nearer to its start.
 */
final class Ranking {
  /** A wider counter has no rank. */
  private static final int MOST_VALUES = 1024;

  final List<Weights> levels = new ArrayList<>();
  final List<Weights> distances = new ArrayList<>();

  private final Map<Integer, IntArrayList[]> graphs = new HashMap<>();

  private final int[] hardest;

  Ranking(Slice slice, Question question, Limits limits) {

    hardest = slice.start();
    Writers writers = new Writers(slice.rules());
    Usage usage = new Usage(slice, question);
    List<Slice.Variable> byUse = new ArrayList<>(slice.variables());
    byUse.sort(Comparator.comparingInt(each -> -usage.count(each.id())));
    for (Slice.Variable variable : byUse) {
      int id = variable.id();
      boolean isCounter = writers.of(id).stream().anyMatch(rule -> adds(rule, id));
      boolean isWealth = isCounter && usage.isMoreBetter(id);
      if (variable.values().size() <= MOST_VALUES) {
        limits.spend(16 + 2 * variable.values().size() * writers.of(id).size());
        int home = isCounter && usage.isLessBetter(id) ? variable.values().min() : variable.start();
        rank(variable, home, graphOf(variable, writers.of(id)), isCounter, isWealth);
      }
      if (isWealth) {
        hardest[id] = variable.values().min();
      }
    }
  }

  /** The world with least left to do or to spend. What works there tends to work elsewhere. */
  int[] hardest() {
    return hardest;
  }

  boolean improves(int[] from, int[] to) {
    return fallenLevel(from, to) != null || fallenDistance(from, to) >= 0;
  }

  @Nullable Weights fallenLevel(int[] from, int[] to) {
    for (Weights level : levels) {
      if (from[level.variable()] != to[level.variable()] && level.in(to) < level.in(from)) {
        return level;
      }
    }
    return null;
  }

  /** The place of the first distance that differs, if it has fallen; else -1. */
  int fallenDistance(int[] from, int[] to) {
    for (int at = 0; at < distances.size(); at++) {
      Weights distance = distances.get(at);
      int id = distance.variable();
      int rise = from[id] == to[id] ? 0 : distance.in(to) - distance.in(from);
      if (rise != 0) {
        return rise < 0 ? at : -1;
      }
    }
    return -1;
  }

  /** For each variable that can make progress from the world, the test that it has. */
  List<Formula.Test> progressFrom(int[] world) {
    List<Formula.Test> tests = new ArrayList<>();
    for (Weights level : levels) {
      Values lower = level.where(each -> each < level.in(world));
      if (!lower.isEmpty()) {
        tests.add(new Formula.Test(level.variable(), lower));
      }
    }
    return tests;
  }

  /** The worlds that have made just the progress of this one. */
  Box levelOf(int[] world) {
    Box box = new Box();
    levels.forEach(level -> box.set(level.variable(), level.where(it -> it == level.in(world))));
    return box;
  }

  /** The worlds that have made no progress that this one has not. No rule leads into them. */
  Box notBeyond(int[] world) {
    Box box = new Box();
    for (Weights level : levels) {
      Values values = level.values();
      IntArrayList[] edges = Objects.requireNonNull(graphs.get(level.variable()));
      int[] steps = stepsTo((int) values.countBelow(world[level.variable()]), edges);
      Values before = values.filter(value -> steps[(int) values.countBelow(value)] < steps.length);
      if (!before.equals(values)) {
        box.set(level.variable(), before);
      }
    }
    return box;
  }

  private void rank(
      Slice.Variable variable,
      int best,
      IntArrayList[] edges,
      boolean isCounter,
      boolean isWealth) {
    Values values = variable.values();
    int id = variable.id();
    int[] parts = Circles.of(edges);
    Weights level = new Weights(id, values, value -> parts[(int) values.countBelow(value)]);
    IntIntHashMap homes = new IntIntHashMap();
    values.stream()
        .boxed()
        .sorted(Comparator.comparingLong(value -> Math.abs((long) value - best)))
        .forEach(value -> homes.putIfAbsent(level.of(value), value));
    if (homes.size() > 1) {
      levels.add(level);
      graphs.put(id, edges);
      hardest[id] = homes.get(0);
    }
    if (homes.size() < values.size() && !isWealth) {
      Map<Integer, int[]> steps = new HashMap<>();
      distances.add(
          new Weights(
              id,
              values,
              value -> {
                int home = (int) values.countBelow(homes.get(level.of(value)));
                int rank = (int) values.countBelow(value);
                return isCounter
                    ? Math.abs(rank - home)
                    : steps.computeIfAbsent(home, key -> stepsTo(home, edges))[rank];
              }));
    }
  }

  /** Values go by their rank. */
  private static IntArrayList[] graphOf(Slice.Variable variable, List<Move> writers) {
    Values values = variable.values();
    IntArrayList[] edges = new IntArrayList[(int) values.size()];
    Arrays.setAll(edges, rank -> new IntArrayList());
    for (Move rule : writers) {
      Change change = rule.changeOf(variable.id()).orElseThrow();
      for (int value : rule.guard().narrow(variable.id(), values).stream().toArray()) {
        IntArrayList targets = edges[(int) values.countBelow(value)];
        int target = (int) values.countBelow(change.apply(value));
        if (values.contains(change.apply(value)) && !targets.contains(target)) {
          targets.add(target);
        }
      }
    }
    return edges;
  }

  /** From each node; as many as there are nodes, where no path leads to the target. */
  private static int[] stepsTo(int target, IntArrayList[] edges) {
    int[] steps = new int[edges.length];
    Arrays.fill(steps, edges.length);
    steps[target] = 0;
    for (boolean shrinks = true; shrinks; ) {
      shrinks = false;
      for (int node = 0; node < edges.length; node++) {
        for (int at = 0; at < edges[node].size(); at++) {
          if (steps[edges[node].get(at)] + 1 < steps[node]) {
            steps[node] = steps[edges[node].get(at)] + 1;
            shrinks = true;
          }
        }
      }
    }
    return steps;
  }

  private static boolean adds(Move rule, int variable) {
    return rule.changeOf(variable).filter(change -> !change.isConstant()).isPresent();
  }
}
