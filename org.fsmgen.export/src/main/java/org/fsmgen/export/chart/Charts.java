package org.fsmgen.export.chart;

import org.fsmgen.runtime.author.analysis.slice.Prospects;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.move.Picks;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Table;

/** The charts of one table. Make it once and ask it often; threads may share it. */
public final class Charts {
  /** A dependency chart of this many nodes is still quick to lay out, and can still be read. */
  public static final int READABLE_NODES = 200;

  private final Table table;
  private final Moves moves;
  private final Prospects possible;

  public Charts(Table table) {
    this.table = table;
    this.moves = new Moves(table.rows());
    this.possible =
        new Prospects(
            World.start(table.game()), Move.withWholeEvents(moves.ofAllStates(Picks.of(table))));
  }

  /** The agent's states and reactions: all of them, or those that a play may reach. */
  public synchronized Chart stateMachine(int agent, boolean allRows) {
    return new StateMachine(table, moves, possible, agent, allRows).chart();
  }

  /** What the objective needs, traced back from it until the chart has about so many nodes. */
  public synchronized Chart dependencies(int objective, int nodes) {
    return new Dependencies(possible, nodes).chart(possible.game().objectives().get(objective));
  }

  /**
   * As much of that chart as can be laid out. Where steps share many needs, the arrows run out
   * before the nodes do.
   */
  public Chart drawableDependencies(int objective) {
    int nodes = READABLE_NODES;
    Chart chart = dependencies(objective, nodes);
    while (!Layout.fits(chart) && nodes > 1) {
      nodes /= 2;
      chart = dependencies(objective, nodes);
    }
    return chart;
  }
}
