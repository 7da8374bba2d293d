package org.fsmgen.export.chart;

import java.util.List;
import org.fsmgen.runtime.analysis.slice.Reach;
import org.fsmgen.runtime.analysis.slice.Writers;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.Formula;
import org.fsmgen.runtime.play.Move;
import org.fsmgen.runtime.play.Moves;
import org.fsmgen.runtime.play.Picks;
import org.fsmgen.runtime.play.Values;
import org.fsmgen.runtime.play.Variables;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Table;

/**
 * What may happen under a table. It judges each variable on its own, so what it rules out is in no
 * play, while what it allows may still need things that never come together.
 */
final class Possibilities {

  private final Table table;
  private final Moves moves;
  private final World start;
  private final Reach reach;
  private final Writers writers;

  Possibilities(Table table) {
    this.table = table;
    this.moves = new Moves(table.rows());
    this.start = World.start(table.game());
    List<Move> all = moves.ofAll(Picks.of(table));
    this.reach = Reach.of(all, variable -> Values.of(start.get(variable)));
    this.writers = new Writers(all);
  }

  Table table() {
    return table;
  }

  Game game() {
    return table.game();
  }

  Variables variables() {
    return moves.variables();
  }

  World start() {
    return start;
  }

  boolean allows(Formula formula) {
    return reach.allows(formula);
  }

  Values valuesOf(int variable) {
    return reach.valuesOf(variable);
  }

  /** Every move that writes the variable, whether or not it may happen. */
  List<Writers.Write> writersOf(int variable) {
    return writers.of(variable);
  }

  List<Move> rowByRow(int agent) {
    return moves.rowByRow(agent, Picks.of(table));
  }
}
