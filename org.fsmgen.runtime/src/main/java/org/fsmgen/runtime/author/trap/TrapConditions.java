package org.fsmgen.runtime.author.trap;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Cascades;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Writers;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variable;

/**
 * What a repair needs to know of a trap. The formulas can be written as source.
 *
 * @param doom holds after the step; where {@code isSure}, no play wins once it does
 * @param lasting the part of the doom that no play then undoes
 * @param harm holds where the step would lead into the doom
 * @param lacks what might be put back, the likeliest first
 */
public record TrapConditions(
    Formula doom, boolean isSure, Formula lasting, Formula harm, List<Lack> lacks) {
  /**
   * A value that a win could use.
   *
   * @param when holds while it is lacking
   */
  public record Lack(int variable, int value, Formula when) {}

  static TrapConditions of(ObjectiveSlice scope, LosingPlay loss, Limits limits) {
    Mechanics mechanics = scope.mechanics;
    Nogood nogood = Nogood.of(scope, loss, limits);
    Move last =
        Cascades.about(scope.slice.events(), nogood.formula())
            .in(scope.after(loss.approach()), loss.last(), limits);
    Formula harm =
        last.before(nogood.formula())
            .replace(
                test ->
                    test.values()
                            .containsAll(
                                last.guard()
                                    .narrow(test.variable(), mechanics.valuesOf(test.variable())))
                        ? Formula.constant(true)
                        : test);
    int[] after = scope.after(loss.play());
    Formula lasting =
        nogood
            .formula()
            .replace(
                test ->
                    scope.glance(after, test.negate(), limits).isRuledOut()
                        ? test
                        : Formula.constant(true));
    return new TrapConditions(
        PlainTests.of(nogood.formula(), mechanics),
        nogood.isProved(),
        PlainTests.of(lasting, mechanics),
        PlainTests.of(harm, mechanics),
        lacks(scope, loss, nogood.formula(), limits));
  }

  /**
   * What every win needed, then what the doom denies. A number is lacking only if it can be spent.
   */
  private static List<Lack> lacks(
      ObjectiveSlice scope, LosingPlay loss, Formula doom, Limits limits) {
    Writers writers = new Writers(scope.slice.rules());
    int[] before = scope.after(loss.approach());
    Set<Lack> lacks = new LinkedHashSet<>();
    List<Formula.Test> wanted =
        Stream.concat(
                new LostNeeds(scope, loss, limits).find().stream().map(LostNeeds.Need::test),
                doom.tests().stream()
                    .map(test -> new Formula.Test(test.variable(), test.values().complement())))
            .toList();
    int[] after = scope.after(loss.play());
    for (Formula.Test test : wanted) {
      int id = test.variable();
      Variable variable = scope.variables().get(id);
      Values fitting = test.values().intersect(scope.mechanics.valuesOf(id));
      int start = scope.task.start()[id];
      if (fitting.isEmpty() || !scope.variables().canBeAsked(id)) {
        continue;
      }
      if (!variable.sort().isNumber()) {
        int value =
            IntStream.concat(
                    variable.sort().owning().stream().mapToInt(Sort.Owning::value),
                    IntStream.of(before[id], start))
                .filter(fitting::contains)
                .findFirst()
                .orElse(fitting.min());
        Formula when =
            variable.isOwnedAt(value) ? Formula.is(id, value).negate() : Formula.is(id, after[id]);
        if (!scope.glance(after, Formula.is(id, value), limits).isShown()) {
          lacks.add(new Lack(id, value, PlainTests.of(when, scope.mechanics)));
        }
      } else if (fitting.min() > after[id]
          && writers.of(id).stream().anyMatch(move -> spends(move, id, fitting))) {
        int value = Math.max(fitting.min(), start);
        lacks.add(
            new Lack(id, value, Formula.test(id, Values.range(Integer.MIN_VALUE, value - 1L))));
      }
    }
    return List.copyOf(lacks);
  }

  private static boolean spends(Move move, int counter, Values enough) {
    return move.changeOf(counter)
        .filter(change -> !change.isConstant() && change.lowers(enough))
        .isPresent();
  }
}
