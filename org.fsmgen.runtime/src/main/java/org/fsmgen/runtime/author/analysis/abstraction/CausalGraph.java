package org.fsmgen.runtime.author.analysis.abstraction;

import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.sorting.IndirectSort;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;

/**
 * How closely moves tie some variables to each other, and an arrangement in a line that keeps the
 * ties short. Variables go by their places in the list that it was given.
 */
final class CausalGraph {
  private static final int FORCE_PASSES = 30;
  private static final int SIFTING_PASSES = 8;

  /** Keeps a variable without ties where it is. */
  private static final double INERTIA = 0.1;

  private static final double ROUNDING = 1e-9;

  private final double[][] ties;

  /** The different sets of variables that one move mentions, and how many of them each is in. */
  private final Set<BitSet> meetings = new HashSet<>();

  private final int[] attended;

  /** A move of n variables ties them with a strength of 1 / (n - 1) ^ {@code dilution}. */
  CausalGraph(List<Slice.Variable> variables, List<Move> moves, int dilution) {
    IntIntHashMap places = new IntIntHashMap();
    variables.forEach(variable -> places.put(variable.id(), places.size()));
    ties = new double[variables.size()][variables.size()];
    attended = new int[variables.size()];
    for (Move move : moves) {
      BitSet met = new BitSet();
      move.guard().forEachTest(test -> met.set(places.get(test.variable())));
      move.changes().forEach(change -> met.set(places.get(change.variable())));
      boolean isNew = meetings.add(met);
      double strength = 1 / Math.pow(Math.max(1, met.cardinality() - 1), dilution);
      for (int other = met.nextSetBit(0); other >= 0; other = met.nextSetBit(other + 1)) {
        attended[other] += isNew ? 1 : 0;
        for (Change change : move.changes()) {
          tie(places.get(change.variable()), other, strength);
        }
      }
    }
  }

  /** The part of all meetings that the variable is in. */
  double presence(int place) {
    return attended[place] / Math.max(1.0, meetings.size());
  }

  /** Rearranges the places: roughly by FORCE (Aloul, Markov and Sakallah), then by sifting. */
  void arrange(int[] order) {
    for (int pass = 0; pass < FORCE_PASSES; pass++) {
      force(order);
    }
    // For each variable, its ties to those after it, less its ties to those before.
    double[] pulls = new double[ties.length];
    for (int i = 0; i < order.length; i++) {
      for (int j = 0; j < order.length; j++) {
        pulls[order[i]] += Integer.signum(j - i) * ties[order[i]][order[j]];
      }
    }
    boolean moved = true;
    for (int pass = 0; pass < SIFTING_PASSES && moved; pass++) {
      moved = false;
      for (int place : order.clone()) {
        moved |= sift(order, pulls, place);
      }
    }
  }

  private void tie(int one, int other, double strength) {
    if (one != other) {
      ties[one][other] = Math.max(ties[one][other], strength);
      ties[other][one] = ties[one][other];
    }
  }

  /** Each goes to the centre of gravity of those that it is tied to. */
  private void force(int[] order) {
    double[] centres = new double[ties.length];
    for (int i = 0; i < order.length; i++) {
      double weight = INERTIA;
      double moment = INERTIA * i;
      for (int j = 0; j < order.length; j++) {
        weight += ties[order[i]][order[j]];
        moment += j * ties[order[i]][order[j]];
      }
      centres[order[i]] = moment / weight;
    }
    int[] sorted =
        IndirectSort.mergesort(
            order.clone(), (one, other) -> Double.compare(centres[one], centres[other]));
    System.arraycopy(sorted, 0, order, 0, order.length);
  }

  /** Tries one variable everywhere, leaves it where the ties are shortest, and says if it moved. */
  private boolean sift(int[] order, double[] pulls, int place) {
    int from = 0;
    while (order[from] != place) {
      from++;
    }
    double change = 0;
    for (int at = from; at > 0; at--) {
      change += swap(order, pulls, at - 1);
    }
    int best = from;
    double least = 0;
    for (int at = 0; at < order.length; at++) {
      change += at == 0 ? 0 : swap(order, pulls, at - 1);
      if (change < least - ROUNDING) {
        least = change;
        best = at;
      }
    }
    for (int at = order.length - 1; at > best; at--) {
      swap(order, pulls, at - 1);
    }
    return best != from;
  }

  /** Swaps a variable with the next, and gives the change in the length of all ties. */
  private double swap(int[] order, double[] pulls, int at) {
    int first = order[at];
    int second = order[at + 1];
    double tie = ties[first][second];
    double change = pulls[second] - pulls[first] + 2 * tie;
    pulls[first] -= 2 * tie;
    pulls[second] += 2 * tie;
    order[at] = second;
    order[at + 1] = first;
    return change;
  }
}
