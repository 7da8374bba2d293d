package org.fsmgen.runtime.author.analysis.exhaustive.split;

import java.util.List;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.Formula;

/**
 * A cluster as a game of its own. Inputs that every win needs are taken to pass. Each other input
 * is a gate: a made-up variable that a made-up move opens, so that a search shows which plays need
 * which inputs.
 *
 * @param gates the need behind each gate
 * @param outputs the outputs that a win may do without, numbered from {@code firstOutput}
 * @param done the outputs that every win needs pass, and the objective has not failed
 * @param ends where nothing more can matter
 * @param suppliers the parts whose outputs it takes to pass, by their place in the split
 */
public record Part(
    Slice slice,
    List<Integer> gates,
    List<Formula.Test> outputs,
    int firstOutput,
    Formula done,
    Formula ends,
    Formula failure,
    Formula tolerated,
    List<Integer> suppliers) {

  /** The one part of a slice that is not split. */
  static Part whole(Slice slice, Question question) {
    return new Part(
        slice,
        List.of(),
        List.of(),
        0,
        question.goal(),
        question.ends(),
        question.failure(),
        question.tolerated(),
        List.of());
  }

  public static Formula gateIsOpen(int gate) {
    return Formula.is(gateVariable(gate), 1);
  }

  /** A slice may have assumptions of its own, which are part of its plays. A gate's is negative. */
  public static boolean opensGate(Move move) {
    return move.label() instanceof Label.Assumption assumed && assumed.number() < 0;
  }

  static int gateVariable(int gate) {
    return -1 - gate;
  }

  static Move gateOpener(int gate) {
    int variable = gateVariable(gate);
    return new Move(
        new Label.Assumption(variable),
        Rows.NO_ROW,
        Formula.is(variable, 0),
        List.of(Change.set(variable, 1)));
  }
}
