package org.fsmgen.runtime.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.Repertoire;

/**
 * Walks back from a goal to every case of a deed that can serve it. Unlike {@link
 * Repertoire#reach}, it heeds the direction of a change, which spares a search most of the deeds
 * that only undo.
 *
 * <p>A case serves if it can move a flag or a number the way that the goal, or a case that serves,
 * asks, or can change any other variable that those read. Leaving the others out of a plan only
 * leaves each variable nearer to what is asked.
 */
final class ServingDeeds {
  private static final Values YES_OR_NO = Values.range(0, 1);

  private record Need(int variable, boolean isUp) {}

  private final Repertoire deeds;
  private final Variables variables;
  private final int self;
  private final Set<Need> asked = new HashSet<>();
  private final Deque<Need> open = new ArrayDeque<>();
  private final SortedMap<Integer, List<Move>> cases = new TreeMap<>();
  private final Set<Move> serving = Collections.newSetFromMap(new IdentityHashMap<>());
  private final SortedSet<Integer> unfollowed = new TreeSet<>();

  ServingDeeds(Repertoire deeds, Formula goal, int self, IntPredicate allowed) {
    this.deeds = deeds;
    this.variables = deeds.variables();
    this.self = self;
    goal.forEachTest(this::ask);
    while (!open.isEmpty()) {
      Need need = open.remove();
      for (int deed : deeds.writersOf(need.variable(), self).toArray()) {
        if (allowed.test(deed)) {
          consider(deed, need);
        }
      }
    }
  }

  /** In order of declaration. */
  List<Move> moves() {
    List<Move> moves = new ArrayList<>();
    for (List<Move> ofDeed : cases.values()) {
      for (Move move : ofDeed) {
        if (serving.contains(move)) {
          moves.add(move);
        }
      }
    }
    return moves;
  }

  /** The deeds that might serve, but have too many cases to tell. */
  List<Integer> unfollowed() {
    return List.copyOf(unfollowed);
  }

  private void consider(int deed, Need need) {
    for (Move move : cases.computeIfAbsent(deed, id -> Move.ofDeed(id, deeds, self))) {
      if (move.unfollowed().isPresent()) {
        if (!move.guard().isFalse()) {
          unfollowed.add(deed);
        }
      } else if (serves(move, need) && serving.add(move)) {
        move.guard().forEachTest(this::ask);
      }
    }
  }

  private boolean serves(Move move, Need need) {
    Change change = move.changeOf(need.variable()).orElse(null);
    Sort sort = variables.sortOf(need.variable());
    if (change == null || !(sort.isYesOrNo() || sort.isNumber())) {
      return change != null;
    }
    Values range = sort.isYesOrNo() ? YES_OR_NO : variables.get(need.variable()).values();
    return need.isUp() ? change.raises(range) : change.lowers(range);
  }

  private void ask(Formula.Test test) {
    int variable = test.variable();
    Values values = test.values();
    if (!variables.isNumber(variable)) {
      ask(new Need(variable, variables.sortOf(variable).isYesOrNo() && values.contains(1)));
      return;
    }
    if (!values.equals(Values.range(Integer.MIN_VALUE, values.max()))) {
      ask(new Need(variable, true));
    }
    if (!values.equals(Values.range(values.min(), Integer.MAX_VALUE))) {
      ask(new Need(variable, false));
    }
  }

  private void ask(Need need) {
    if (asked.add(need)) {
      open.add(need);
    }
  }
}
