package org.fsmgen.dsl.repair;

import org.fsmgen.runtime.author.trap.TrapConditions;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;

/** Keeps out of repairs what no condition can ask: a character's mind, and the player's traits. */
final class Sayable {
  private Sayable() {}

  /** It holds wherever the formula does. */
  static Formula of(Formula formula, Variables variables) {
    return formula.replace(
        test -> isSayable(test.variable(), variables) ? test : Formula.constant(true));
  }

  /** A doom that loses a test takes in worlds of which nothing is proved. */
  static TrapConditions of(TrapConditions found, Variables variables) {
    Formula doom = of(found.doom(), variables);
    Formula harm = of(found.harm(), variables);
    return new TrapConditions(
        doom,
        found.isSure() && doom.equals(found.doom()) && harm.equals(found.harm()),
        of(found.lasting(), variables),
        harm,
        found.lacks().stream().filter(lack -> isSayable(lack.variable(), variables)).toList());
  }

  private static boolean isSayable(int id, Variables variables) {
    boolean isPlayersTrait =
        variables.isOf(Sort.TRAIT, id)
            && variables.subjectOf(id) < variables.game().story().traits().size();
    return variables.mindOf(id).isEmpty() && !isPlayersTrait;
  }
}
