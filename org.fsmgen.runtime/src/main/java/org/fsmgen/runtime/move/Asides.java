package org.fsmgen.runtime.move;

import java.util.ArrayList;
import java.util.List;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Pace;
import org.fsmgen.runtime.variable.Variables;

/**
 * Moves that change nothing in the game, only how a proof looks at the steps that follow. With
 * them, deadlines and repeatable quests are questions like any other.
 */
public final class Asides {
  private Asides() {}

  /** That no clock has stood still. */
  public static Formula isReal(Variables variables) {
    return variables.game().hasClocks()
        ? Formula.is(variables.pace(), Pace.REAL.ordinal())
        : Formula.constant(true);
  }

  /** What the formula says between the steps of a real play, where only proofs' variables are 0. */
  public static Formula inPlay(Formula formula, Variables variables) {
    return formula.replace(
        test ->
            variables.isAtRestInPlay(test.variable())
                ? Formula.constant(test.values().contains(0))
                : test);
  }

  static List<Move> of(Variables variables) {
    List<Move> asides = new ArrayList<>();
    if (variables.game().hasClocks()) {
      Formula still = Formula.is(variables.pace(), Pace.STILL.ordinal());
      asides.add(pace(Pace.STILL, still.negate(), variables));
      asides.add(pace(Pace.RESUMED, still, variables));
    }
    List<Objective> objectives = variables.game().objectives();
    for (int id = 0; id < objectives.size(); id++) {
      if (objectives.get(id).isRepeatable()) {
        Formula isOpen = Formulas.of(objectives.get(id).condition(), variables, Player.ID).negate();
        asides.add(
            new Move(
                new Label.Awaiting(id),
                Rows.NO_ROW,
                Formula.all(List.of(Formula.is(variables.awaited(id), 0), isOpen)),
                List.of(Change.set(variables.awaited(id), 1))));
      }
    }
    return asides;
  }

  private static Move pace(Pace pace, Formula guard, Variables variables) {
    return new Move(
        new Label.Pacing(pace),
        Rows.NO_ROW,
        guard,
        List.of(Change.set(variables.pace(), pace.ordinal())));
  }
}
