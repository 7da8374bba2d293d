package org.fsmgen.runtime.plan.packed;

import java.util.Arrays;
import java.util.List;
import org.fsmgen.runtime.collect.IntLists;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Writers;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Variables;

/**
 * A goal and the deeds that can serve it, over packed worlds. Nothing writes to its arrays, so
 * threads may share it.
 *
 * @param operators in order of declaration; a deed has one for each of its cases that can serve
 * @param deeds the id of each operator's deed
 * @param bringers for each literal, the operators that can turn it true
 * @param variables those of the world that it reads
 */
public record PackedTask(
    Literals literals,
    Formula goalFormula,
    PackedFormula goal,
    Operator[] operators,
    int[] deeds,
    int[][] bringers,
    int[] variables) {
  /** In place of a cost: the deed is not to be used. */
  public static final long BARRED = -1;

  public static PackedTask of(Formula goal, List<Move> moves, Variables variables) {
    Literals literals = new Literals(variables);
    PackedFormula packedGoal = PackedFormula.of(goal, literals);
    PackedFormula[] guards = new PackedFormula[moves.size()];
    for (int i = 0; i < guards.length; i++) {
      guards[i] = PackedFormula.of(moves.get(i).guard(), literals);
    }
    Operator[] operators = new Operator[guards.length];
    int[] deeds = new int[guards.length];
    int[][] brought = new int[guards.length][];
    for (int i = 0; i < guards.length; i++) {
      operators[i] = Operator.of(moves.get(i), guards[i], literals);
      deeds[i] = operators[i].deed();
      brought[i] = operators[i].brings();
    }
    int[][] bringers = IntLists.invert(brought, literals.count());
    return new PackedTask(
        literals, goal, packedGoal, operators, deeds, bringers, literals.variablesRead());
  }

  /** The cases of one of the task's deeds. */
  public List<Operator> operatorsOf(int deed) {
    int first = Arrays.binarySearch(deeds, deed);
    int end = first;
    while (first > 0 && deeds[first - 1] == deed) {
      first--;
    }
    while (end < deeds.length && deeds[end] == deed) {
      end++;
    }
    return Arrays.asList(operators).subList(first, end);
  }

  /** Its deeds, by what they change. */
  public Writers writers() {
    return new Writers(Arrays.stream(operators).map(Operator::source).toList());
  }

  /** Writes the operators that are possible and not barred, and says how many they are. */
  public int possible(long[] world, long[] prices, int[] into) {
    int count = 0;
    for (int i = 0; i < operators.length; i++) {
      if (prices[i] != BARRED && operators[i].guard().holds(world)) {
        into[count++] = i;
      }
    }
    return count;
  }
}
