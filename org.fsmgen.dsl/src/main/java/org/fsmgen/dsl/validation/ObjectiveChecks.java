package org.fsmgen.dsl.validation;

import java.util.HashSet;
import java.util.Set;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.prospects.Advice;
import org.fsmgen.dsl.prospects.NeedChain;
import org.fsmgen.runtime.author.analysis.slice.Prospects;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.Formula;

/** Finds objectives that are decided before anyone plays. */
final class ObjectiveChecks {
  /** Each explanation may walk the whole game, and one broken chapter sinks all that follow it. */
  private static final int MOST_EXPLAINED = 20;

  private final Prospects prospects;

  private final Advice advice;
  private final boolean hasOpenRows;
  private final Findings findings;
  private final Set<Integer> explained = new HashSet<>();
  private int sunk;

  ObjectiveChecks(Rows rows, Advice advice, Findings findings) {
    this.prospects = advice.prospects();
    this.advice = advice;

    this.hasOpenRows = rows.openCount() > 0;
    this.findings = findings;
  }

  /** Returns the variables whose lack its messages have named. */
  Set<Integer> run() {
    for (Objective objective : prospects.game().objectives()) {
      Formula won = Formulas.of(objective.condition(), prospects.variables(), Player.ID);
      boolean holdsAtFirst = prospects.start().holds(won);
      if (holdsAtFirst && objective.isRepeatable()) {
        if (!prospects.allows(won.negate())) {
          unwinnable(
              objective,
              "its condition always holds, and only a step that makes it true wins; let some step make it false");
        }
      } else if (holdsAtFirst) {
        findings.add(
            Code.WON_AT_START,
            objective.position(),
            objective.name()
                + " is won before the first step; ask for something that is not yet so");
      } else if (prospects.start().holds(objective.unless(), Player.ID)) {
        unwinnable(
            objective, "its 'unless' holds from the start; name something that is not yet so");
      } else if (!prospects.allows(won)) {
        unwinnable(
            objective,
            ++sunk > MOST_EXPLAINED
                ? "something that it needs is out of reach; mend the objectives above first"
                : reason(won));
      }
    }
    return explained;
  }

  private String reason(Formula won) {
    return NeedChain.of(won, prospects)
        .map(this::describe)
        .orElse("its condition can never hold; change it");
  }

  private String describe(NeedChain obstacle) {
    String chain = obstacle.text(prospects);
    if (obstacle.isCircle()) {
      return chain + ", which is a circle; drop one of these needs, or add another source";
    }
    explained.add(obstacle.last().variable());
    return chain + ", and " + advice.about(obstacle);
  }

  /**
   * A written game has its one table, and must get through to the analysis, which has the last
   * word.
   */
  private void unwinnable(Objective objective, String reason) {
    if (hasOpenRows) {
      findings.add(
          Code.UNWINNABLE,
          objective.position(),
          "no table can win " + objective.name() + ": " + reason);
    } else {
      findings.add(
          Code.NEVER_PROVIDED,
          objective.position(),
          objective.name() + " cannot be won: " + reason);
    }
  }
}
