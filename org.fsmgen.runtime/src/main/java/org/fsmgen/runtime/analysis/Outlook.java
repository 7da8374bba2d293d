package org.fsmgen.runtime.analysis;

import java.util.List;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.analysis.slice.Mechanics;
import org.fsmgen.runtime.analysis.slice.Question;
import org.fsmgen.runtime.analysis.slice.Slice;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.play.Move;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Table;

/** Says, from any world of a play, whether an objective can still be won. Threads may share it. */
public final class Outlook {
  private final Mechanics mechanics;

  public Outlook(Table table) {
    this.mechanics = Mechanics.of(table, World.start(table.game()));
  }

  /** The variables, ascending, on which it depends whether the objective can be won. */
  public int[] variablesOf(Objective objective) {
    Question question = Question.of(objective, mechanics.start().variables());
    Slice slice = mechanics.slice(question.map(mechanics::simplify).formulas());
    return slice.variables().stream().mapToInt(Slice.Variable::id).sorted().toArray();
  }

  /** A shortest play from the world that wins the objective. */
  public Verdict win(Objective objective, World world, Limits limits) {
    Question question = Question.of(objective, world.variables()).map(mechanics::simplify);
    // What can matter from a later world could matter from the start, so the rest is not looked at.
    List<Move> relevant = mechanics.slice(question.formulas()).moves();
    return new Inquiry(new Mechanics(relevant, world), question, limits).win();
  }
}
