package org.fsmgen.runtime.author.analysis.guided;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.sorting.IndirectSort;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.fsmgen.runtime.author.analysis.guided.RelaxedGraph.Effect;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Values;

/**
 * The moves that would reach an aim if nothing were ever lost (Hoffmann and Nebel), and how often
 * each is needed. Prices are the exception: where the plan pays more than the player has, it also
 * earns the rest. Otherwise paying a toll would look like a step back.
 */
final class RelaxedPlan {
  static final long DEAD_END = -1;

  /** Earning one thing may cost another; this many layers of that are followed. */
  private static final int LAYERS = 4;

  private static final int MOST_TIMES = 1 << 24;

  /** What the plan does to one counter. */
  private static final class Account {
    /** By moves that are there for that. */
    long earned;

    long balance;

    /** The lowest that the balance falls, as a positive number. */
    long debt;
  }

  private final RelaxedGraph graph;
  private final AdditiveCosts costs;
  private final List<Move> moves;
  private final int aim;
  private final BitSet visited = new BitSet();
  private final IntArrayList pending = new IntArrayList();
  private final IntArrayList chosen = new IntArrayList();

  // Side tables by move.
  private final int[] times;
  private final int[] purposes;

  private long tolls;

  RelaxedPlan(RelaxedGraph graph, Aim aim) {
    this.graph = graph;
    this.moves = graph.moves;
    this.aim = graph.nodeOf(aim.formula());
    this.costs = new AdditiveCosts(graph, moves, aim);
    this.times = new int[moves.size()];
    this.purposes = new int[moves.size()];
  }

  /** Plans from the world, and gives its steps and tolls, or {@link #DEAD_END}. */
  long from(int[] world) {
    for (int i = 0; i < chosen.size(); i++) {
      times[chosen.get(i)] = 0;
    }
    chosen.clear();
    visited.clear();
    tolls = 0;
    costs.startFrom(world);
    if (!costs.reach(aim)) {
      return DEAD_END;
    }
    support(aim);
    boolean earned = true;
    for (int layer = 0; layer < LAYERS && earned; layer++) {
      earned = earnWhatIsPaid(world);
    }
    long length = tolls;
    for (int i = 0; i < chosen.size(); i++) {
      length += times[chosen.get(i)];
    }
    return length;
  }

  /** The plan's moves for the player, those that need least first. */
  int[] moves() {
    return Arrays.stream(inOrder()).filter(move -> !moves.get(move).isEvent()).toArray();
  }

  private int[] inOrder() {
    return IndirectSort.mergesort(
        chosen.toArray(), (one, other) -> Long.compare(costs.costs[one], costs.costs[other]));
  }

  int times(int move) {
    return times[move];
  }

  /** The variable that the move is in the plan to change. */
  int purpose(int move) {
    return purposes[move];
  }

  long takeWork() {
    return costs.takeWork() + 16L * chosen.size();
  }

  private void support(int root) {
    visit(root);
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      tolls += costs.tolls[node];
      switch (graph.kinds[node]) {
        case ALL, MOVE -> Arrays.stream(graph.children[node]).forEach(this::visit);
        case ANY, EFFECT -> visit(costs.supporters[node]);
        case TEST -> {
          need(costs.supporters[node], costs.repeats[node]);
          need(costs.bases[node], 1);
        }
      }
    }
  }

  private void visit(int node) {
    if (!visited.get(node)) {
      visited.set(node);
      pending.add(node);
    }
  }

  private void need(int effect, long often) {
    if (effect != AdditiveCosts.NONE) {
      int move = moveOf(effect);
      if (times[move] == 0) {
        chosen.add(move);
        purposes[move] = graph.effectAt[effect].variable();
      }
      times[move] = (int) Math.min(MOST_TIMES, Math.max(times[move], often));
      visit(effect);
    }
  }

  /** An effect that applies only to some values hangs on its move and a test of those. */
  private int moveOf(int effect) {
    int cause = costs.supporters[effect];
    return graph.kinds[cause] == RelaxedGraph.Kind.MOVE ? cause : graph.children[cause][0];
  }

  /** Says whether the plan grew. A reward pays only for what comes after it. */
  private boolean earnWhatIsPaid(int[] world) {
    Map<Integer, Account> accounts = new TreeMap<>();
    for (int id : inOrder()) {
      Move move = moves.get(id);
      for (Change change : move.changes()) {
        long gain = gain(move, change) * times[id];
        if (gain != 0) {
          Account account = accounts.computeIfAbsent(change.variable(), key -> new Account());
          if (gain > 0 && purposes[id] == change.variable()) {
            account.earned += gain;
          } else {
            account.balance += gain;
            account.debt = Math.max(account.debt, -account.balance);
          }
        }
      }
    }
    boolean grew = false;
    for (Map.Entry<Integer, Account> entry : accounts.entrySet()) {
      RelaxedGraph.About counter = graph.about(entry.getKey());
      long has = (long) world[entry.getKey()] - counter.least + entry.getValue().earned;
      grew |= entry.getValue().debt > has && earn(counter, entry.getValue().debt - has);
    }
    return grew;
  }

  /** A loss counts only if it is a price: the move is impossible for a player who has nothing. */
  private long gain(Move move, Change change) {
    RelaxedGraph.About counter = graph.about(change.variable());
    if (counter.shifts.isEmpty()) {
      return 0;
    } else if (change.isConstant()) {
      return (long) change.min() - counter.least;
    }
    boolean counts =
        change.add() > 0
            || move.guard().narrow(change.variable(), Values.of(counter.least)).isEmpty();
    return counts ? change.add() : 0;
  }

  private boolean earn(RelaxedGraph.About counter, long lacking) {
    int[] sources =
        IntStream.concat(
                Arrays.stream(counter.shifts.toArray()), Arrays.stream(counter.settings.toArray()))
            .filter(effect -> yieldOf(effect, counter) > 0)
            .toArray();
    int best = cheapest(sources, counter, lacking);
    while (best == AdditiveCosts.NONE && sources.length > 0 && costs.settleEffect()) {
      best = cheapest(sources, counter, lacking);
    }
    if (best == AdditiveCosts.NONE) {
      return false;
    }
    need(best, times[moveOf(best)] + timesFor(best, counter, lacking));
    support(best);
    return true;
  }

  private int cheapest(int[] sources, RelaxedGraph.About counter, long lacking) {
    int best = AdditiveCosts.NONE;
    long least = Long.MAX_VALUE;
    for (int effect : sources) {
      if (costs.isSettled(effect)) {
        long cost = costs.costOf(effect, timesFor(effect, counter, lacking));
        best = cost < least ? effect : best;
        least = Math.min(least, cost);
      }
    }
    return best;
  }

  private long timesFor(int effect, RelaxedGraph.About counter, long lacking) {
    return (lacking - 1) / yieldOf(effect, counter) + 1;
  }

  private long yieldOf(int node, RelaxedGraph.About counter) {
    Effect effect = graph.effectAt[node];
    return effect.step() == 0 ? (long) effect.low() - counter.least : effect.step();
  }
}
