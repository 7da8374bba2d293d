package org.fsmgen.runtime.author.analysis.progress;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Box;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.jspecify.annotations.Nullable;

/**
 * The pairs of atoms that may come together, by h² (Haslum and Geffner). An event counts as one
 * more move, so no other pair is found even in the middle of a step.
 */
final class Mutexes {
  /** A guard over atoms: one of {@code atoms}, or else all or any of the parts. */
  private record Need(int variable, int[] atoms, boolean isAll, List<Need> parts) {}

  /** For each atom of a variable, from its first, those that a change can turn it into. */
  private record Shift(int first, int[][] images) {}

  private record Rule(Need guard, List<Shift> shifts) {}

  private static final int NO_VARIABLE = -1;

  /** So many are in use at once. */
  private static final int COPIES = 4;

  private final Atoms atoms;
  private final List<Rule> rules;

  /** For each atom, those that it may come with: itself too, once it is reached. */
  private final BitSet[] company;

  private boolean hasGrown;
  private long work;

  /** With only what holds at the start. */
  Mutexes(Slice slice, Atoms atoms, Limits limits) {
    this.atoms = atoms;
    limits.check(COPIES * bytes(), atoms.size(), "values");
    this.rules = new ArrayList<>();
    for (Move rule : slice.rules()) {
      limits.spend(200);
      rules.add(
          new Rule(
              need(rule.guard()), rule.changes().stream().map(it -> shift(rule, it)).toList()));
    }
    BitSet start = atoms.in(slice.start());
    company = new BitSet[atoms.size()];
    Arrays.setAll(company, atom -> start.get(atom) ? (BitSet) start.clone() : new BitSet());
  }

  Mutexes(Mutexes other) {
    atoms = other.atoms;
    rules = other.rules;
    company = Arrays.stream(other.company).map(BitSet::clone).toArray(BitSet[]::new);
  }

  /**
   * Adds all that plays within the box can; no rule may lead into the box. After a limit, a later
   * call goes on from there.
   */
  Mutexes grow(Box within, Limits limits) {
    BitSet allowed = atoms.in(within);
    do {
      hasGrown = false;
      for (Rule rule : rules) {
        work = 0;
        apply(rule, allowed);
        limits.spend(work * (2 + atoms.size() / 256));
      }
    } while (hasGrown);
    return this;
  }

  void include(Mutexes other) {
    for (int atom = 0; atom < company.length; atom++) {
      company[atom].or(other.company[atom]);
    }
  }

  long bytes() {
    return (long) atoms.size() * atoms.size() / Byte.SIZE;
  }

  boolean allows(int[] world) {
    BitSet own = atoms.in(world);
    return own.stream()
        .allMatch(
            atom -> {
              BitSet strangers = (BitSet) own.clone();
              strangers.andNot(company[atom]);
              return strangers.isEmpty();
            });
  }

  /** What it rules out, beyond what some wider ones do. */
  List<Formula> invariants(@Nullable Mutexes wider) {
    BitSet reached = reached();
    List<Formula> invariants = new ArrayList<>();
    for (int atom = 0; atom < atoms.size(); atom++) {
      Formula absent = atoms.get(atom).negate();
      if (!reached.get(atom)) {
        if (wider == null || wider.company[atom].get(atom)) {
          invariants.add(absent);
        }
        continue;
      }
      BitSet strangers = (BitSet) reached.clone();
      strangers.andNot(company[atom]);
      strangers.clear(0, atoms.end(atoms.get(atom).variable()));
      if (wider != null) {
        strangers.and(wider.company[atom]);
      }
      if (!strangers.isEmpty()) {
        invariants.add(Formula.any(List.of(absent, atoms.without(strangers).formula())));
      }
    }
    return invariants;
  }

  private BitSet reached() {
    BitSet reached = new BitSet(atoms.size());
    for (int atom = 0; atom < atoms.size(); atom++) {
      reached.set(atom, company[atom].get(atom));
    }
    return reached;
  }

  private void apply(Rule rule, BitSet allowed) {
    BitSet before = companyOf(rule.guard());
    for (Shift shift : rule.shifts()) {
      boolean isPossible = false;
      for (int at = 0; at < shift.images().length; at++) {
        if (before.get(shift.first() + at) && anyOf(shift.images()[at], allowed)) {
          isPossible = true;
        } else {
          before.clear(shift.first() + at);
        }
      }
      if (!isPossible) {
        return;
      }
    }
    for (Shift shift : rule.shifts()) {
      for (int at = 0; at < shift.images().length; at++) {
        if (before.get(shift.first() + at)) {
          BitSet others = (BitSet) before.clone();
          others.and(company[shift.first() + at]);
          moveOn(others, rule, shift, allowed);
          for (int image : shift.images()[at]) {
            if (allowed.get(image)) {
              join(image, others);
            }
          }
        }
      }
    }
  }

  /** Turns atoms from before the rule into those after it, without those of one variable. */
  private void moveOn(BitSet some, Rule rule, Shift left, BitSet allowed) {
    BitSet images = new BitSet();
    for (Shift shift : rule.shifts()) {
      int end = shift.first() + shift.images().length;
      for (int atom = some.nextSetBit(shift.first());
          atom >= 0 && atom < end && shift.first() != left.first();
          atom = some.nextSetBit(atom + 1)) {
        for (int image : shift.images()[atom - shift.first()]) {
          images.set(image);
        }
        work++;
      }
      some.clear(shift.first(), end);
    }
    images.and(allowed);
    some.or(images);
    work += 4;
  }

  private void join(int atom, BitSet others) {
    BitSet fresh = (BitSet) others.clone();
    fresh.set(atom);
    fresh.andNot(company[atom]);
    for (int other = fresh.nextSetBit(0); other >= 0; other = fresh.nextSetBit(other + 1)) {
      company[atom].set(other);
      company[other].set(atom);
      hasGrown = true;
    }
    work += 2;
  }

  /** The atoms that may hold where the guard does. */
  private BitSet companyOf(Need need) {
    work++;
    BitSet found = need.isAll() && need.parts().isEmpty() ? reached() : new BitSet(atoms.size());
    for (int atom : need.atoms()) {
      found.or(company[atom]);
    }
    for (int at = 0; at < need.parts().size(); at++) {
      if (need.isAll() && at > 0) {
        found.and(companyOf(need.parts().get(at)));
      } else {
        found.or(companyOf(need.parts().get(at)));
      }
    }
    for (Need part : need.parts()) {
      if (need.isAll() && part.variable() != NO_VARIABLE && !anyOf(part.atoms(), found)) {
        found.clear();
      }
    }
    return found;
  }

  private static boolean anyOf(int[] some, BitSet among) {
    for (int atom : some) {
      if (among.get(atom)) {
        return true;
      }
    }
    return false;
  }

  private Need need(Formula formula) {
    return formula instanceof Formula.Test test
        ? new Need(test.variable(), atoms.meeting(test.variable(), test.values()), false, List.of())
        : new Need(
            NO_VARIABLE,
            new int[0],
            formula instanceof Formula.All,
            formula.parts().stream().map(this::need).toList());
  }

  private Shift shift(Move rule, Change change) {
    int variable = change.variable();
    int[][] images = new int[atoms.end(variable) - atoms.first(variable)][];
    for (int at = 0; at < images.length; at++) {
      Values before = rule.guard().narrow(variable, atoms.get(atoms.first(variable) + at).values());
      images[at] =
          atoms.meeting(
              variable, change.image(before).union(before.intersect(change.when().complement())));
    }
    return new Shift(atoms.first(variable), images);
  }
}
