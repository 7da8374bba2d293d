package org.fsmgen.runtime.plan;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.fsmgen.runtime.collect.Multimaps;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.fold.Folded;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.compile.Rules;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;

/**
 * Walks back from a goal to every deed that can serve it, so that a decision costs the same however
 * large the rest of the game is.
 *
 * <p>A deed serves if it can move a flag or a counter the way that the goal, or a deed that serves,
 * asks. Leaving the others out of a plan only leaves each variable nearer to what is asked.
 */
final class ServingDeeds {

  private final Variables variables;
  private final List<Rule> rules;
  private final IntObjectHashMap<IntArrayList> writers = new IntObjectHashMap<>();

  ServingDeeds(Variables variables) {
    this.variables = variables;
    this.rules =
        IntStream.range(0, variables.game().story().deeds().size())
            .mapToObj(new Rules(variables)::deed)
            .toList();
    for (int deed = 0; deed < rules.size(); deed++) {
      for (Folded.Part part :
          Move.ofDeed(deed, rules.get(deed), variables, Variables.SELF).parts()) {
        if (part instanceof Folded.Write write) {
          index(deed, write.change());
        }
      }
    }
  }

  /** The deeds among those allowed that can serve the goal, in order of declaration. */
  List<Move> from(Formula goal, int self, IntPredicate allowed) {
    IntArrayList asked = new IntArrayList();
    IntHashSet seen = new IntHashSet();
    IntObjectHashMap<Move> found = new IntObjectHashMap<>();
    ask(goal, self, seen, asked);
    for (int next = 0; next < asked.size(); next++) {
      IntArrayList deeds = writers.get(asked.get(next));
      for (int i = 0; deeds != null && i < deeds.size(); i++) {
        int id = deeds.get(i);
        if (!found.containsKey(id) && allowed.test(id)) {
          Move move = Move.ofDeed(id, rules.get(id), variables, self);
          found.put(id, move);
          ask(move.guard(), self, seen, asked);
        }
      }
    }
    return IntStream.of(found.keys().toArray()).sorted().mapToObj(found::get).toList();
  }

  private void ask(Formula formula, int self, IntHashSet seen, IntArrayList asked) {
    formula.forEachTest(test -> ask(test, self, seen, asked));
  }

  private void ask(Formula.Test test, int self, IntHashSet seen, IntArrayList asked) {
    int variable = test.variable();
    if (variables.isNumber(variable)) {
      if (!test.values().equals(Values.range(Integer.MIN_VALUE, test.values().max()))) {
        ask(key(variable, true), seen, asked);
      }
      if (!test.values().equals(Values.range(test.values().min(), Integer.MAX_VALUE))) {
        ask(key(variable, false), seen, asked);
      }
      return;
    }
    boolean up = test.values().contains(1);
    ask(key(variable, up), seen, asked);
    int trait = variable - variables.trait(self, 0);
    if (trait >= 0 && trait < variables.game().story().traits().size()) {
      ask(key(variables.trait(Variables.SELF, trait), up), seen, asked);
    }
  }

  private static void ask(int key, IntHashSet seen, IntArrayList asked) {
    if (seen.add(key)) {
      asked.add(key);
    }
  }

  private void index(int deed, Change change) {
    if (!change.isConstant()) {
      index(deed, change.variable(), change.add() > 0);
    } else if (variables.isNumber(change.variable())) {
      index(deed, change.variable(), true);
      index(deed, change.variable(), false);
    } else {
      index(deed, change.variable(), change.min() == 1);
    }
  }

  private void index(int deed, int variable, boolean up) {
    Multimaps.add(writers, key(variable, up), deed);
  }

  private static int key(int variable, boolean up) {
    return 2 * variable + (up ? 1 : 0);
  }
}
