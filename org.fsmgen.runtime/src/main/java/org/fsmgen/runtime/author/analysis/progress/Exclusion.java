package org.fsmgen.runtime.author.analysis.progress;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.fsmgen.runtime.author.analysis.certificate.Sum;
import org.fsmgen.runtime.author.analysis.certificate.Weights;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.limit.Sat;
import org.fsmgen.runtime.author.analysis.slice.Box;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.collect.Sieve;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.jspecify.annotations.Nullable;

/** Shows that no play reaches a world, by an invariant that it breaks. Each is sought only then. */
final class Exclusion {
  private static final int MOST_BOXES = 40;

  private final Slice slice;
  private final Question question;
  private final Ranking ranking;
  private final Dossier known;
  private final Limits limits;
  private final List<Circuit> circuits = new ArrayList<>();
  private @Nullable Atoms atoms;

  private @Nullable Mutexes mutexes;
  private @Nullable Induction induction;

  Exclusion(Slice slice, Question question, Ranking ranking, Dossier known, Limits limits) {
    this.slice = slice;
    this.question = question;
    this.ranking = ranking;
    this.known = known;
    this.limits = limits;
  }

  /** A circuit whose worlds meet all invariants, those to come too. */
  Circuit circuit(int[] preferred) {
    Circuit circuit = obeying(known.sums, preferred);
    known.betweenSteps.forEach(circuit::require);
    circuits.add(circuit);
    return circuit;
  }

  /** By the pairs of values that never come together, or by a sum. */
  boolean excludeAtOnce(int[] world) {
    if (!known.isSurveyed) {
      List<Formula> pairs = mutexes().invariants(null);
      known.guesses.addAll(Balances.in(slice, ranking, limits));
      known.isSurveyed = true;
      add(pairs, known.always);

      if (!Formula.all(pairs).holdsIn(world)) {
        return true;
      }
    }
    if (known.guesses.stream().anyMatch(sum -> !sum.holdsIn(world))) {
      proveSums();
    }
    return known.sums.stream().anyMatch(sum -> !sum.holdsIn(world));
  }

  /** By a box around this one that no step enters. */
  boolean excludeByInduction(Box box) {
    if (known.unexcluded.contains(box.formula())) {
      return false;
    }
    Optional<Box> closed = induction().unreachableAround(box);
    closed.ifPresentOrElse(
        found -> add(List.of(found.formula().negate()), known.betweenSteps),
        () -> known.unexcluded.add(box.formula()));
    return closed.isPresent();
  }

  /** By a few boxes that no step enters from outside them all. */
  boolean excludeByWhatLeadsThere(Box box) {
    List<Box> closed = induction().unreachableWith(box, MOST_BOXES);
    add(closed.stream().map(each -> each.formula().negate()).toList(), known.betweenSteps);
    return !closed.isEmpty();
  }

  /** By pairs that never come together before some progress that the world has not made. */
  boolean excludeByItsPast(int[] world) {
    Box past = ranking.notBeyond(world);
    Mutexes narrow = new Mutexes(slice, atoms(), limits).grow(past, limits);
    if (narrow.allows(world)) {
      return false;
    }
    Sieve.needed(
        List.copyOf(past.sides().keySet()),
        some -> {
          Mutexes more = new Mutexes(narrow).grow(past.about(id -> !some.contains(id)), limits);
          if (more.allows(world)) {
            return false;
          }
          narrow.include(more);
          some.forEach(id -> past.set(id, Values.ALL));
          return true;
        });
    Formula beyond = past.formula().negate();
    add(
        narrow.invariants(mutexes()).stream()
            .map(pair -> Formula.any(List.of(beyond, pair)))
            .toList(),
        known.always);
    return true;
  }

  /** Keeps the guesses that no rule breaks where all of those hold (Houdini). */
  private void proveSums() {
    List<Sum> kept = new ArrayList<>(known.guesses);
    for (boolean shrinks = true; shrinks; ) {
      Circuit circuit = obeying(kept, slice.start());
      shrinks = kept.removeIf(sum -> circuit.sat.allows(breaks(sum, circuit)));
    }
    known.guesses.clear();
    known.sums.addAll(kept);
    for (Circuit circuit : circuits) {
      kept.forEach(sum -> circuit.sat.clause(circuit.of(sum)));
    }
  }

  private int breaks(Sum sum, Circuit circuit) {
    IntArrayList ways = new IntArrayList();
    for (Move rule : slice.rules()) {
      List<Weights> losses = new ArrayList<>();
      for (Weights term : sum.terms()) {
        rule.changeOf(term.variable()).ifPresent(change -> losses.add(loss(term, change)));
      }
      int loses = circuit.of(new Sum(losses, 1));
      ways.add(loses == -Sat.TRUE ? loses : circuit.and(loses, circuit.of(rule.guard())));
    }
    return circuit.or(ways.toArray());
  }

  private static Weights loss(Weights term, Change change) {
    IntUnaryOperator next =
        value -> term.values().contains(change.apply(value)) ? change.apply(value) : value;
    return new Weights(
        term.variable(), term.values(), value -> term.of(value) - term.of(next.applyAsInt(value)));
  }

  private Circuit obeying(List<Sum> sums, int[] preferred) {
    Circuit circuit = new Circuit(slice, preferred, limits);
    known.always.forEach(circuit::require);
    sums.forEach(sum -> circuit.sat.clause(circuit.of(sum)));
    return circuit;
  }

  private void add(List<Formula> invariants, Set<Formula> kind) {
    List<Formula> fresh = invariants.stream().filter(kind::add).toList();
    if (!fresh.isEmpty()) {
      known.dropDoubt();
    }
    circuits.forEach(circuit -> fresh.forEach(circuit::require));
  }

  private Induction induction() {
    if (induction == null) {
      induction = new Induction(circuit(slice.start()), slice, question, atoms(), limits);
    }
    return induction;
  }

  private Mutexes mutexes() {
    if (mutexes == null) {
      if (known.mutexes == null) {
        known.mutexes = new Mutexes(slice, atoms(), limits);
      }
      mutexes = known.mutexes.grow(new Box(), limits);
    }
    return mutexes;
  }

  private Atoms atoms() {
    if (atoms == null) {
      atoms = new Atoms(slice, question);
    }
    return atoms;
  }
}
