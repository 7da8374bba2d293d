package org.fsmgen.studio.quests;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.fsmgen.export.chart.Chart;
import org.fsmgen.export.chart.Charts;
import org.fsmgen.runtime.analysis.Obstacles.Obstacle;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.playtest.DeadEnds;
import org.fsmgen.runtime.score.Experience;
import org.fsmgen.runtime.score.Report;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.studio.project.Edition;

/** What has been worked out about one table. Each part is worked out once, when first asked for. */
final class Study {
  /** A designer waits for this, so it ends sooner than an evolution may. */
  private static final double MOST_SECONDS = 60;

  private final int edition;
  private final Interpreter interpreter;
  private final Supplier<ProofRun> proving;
  private final Supplier<Charts> charts;
  private final DeadEnds deadEnds;

  Study(
      Edition edition,
      Interpreter interpreter,
      double seconds,
      AtomicReference<Experience> experience) {
    Table table = interpreter.table();
    this.interpreter = interpreter;
    this.proving =
        Suppliers.memoize(
            () ->
                ProofRun.start(table, edition.limits(Math.min(seconds, MOST_SECONDS)), experience));
    this.edition = edition.number();
    this.charts = Suppliers.memoize(() -> new Charts(table));
    this.deadEnds = new DeadEnds(interpreter);
  }

  Interpreter interpreter() {
    return interpreter;
  }

  Game game() {
    return interpreter.game();
  }

  int edition() {
    return edition;
  }

  /** It may still lack answers. */
  Report report() {
    return proving.get().soon();
  }

  Chart stateMachine(int agent, boolean allRows) {
    return charts.get().stateMachine(agent, allRows);
  }

  Chart dependencies(int objective) {
    return charts.get().drawableDependencies(objective);
  }

  /** Why the objective is out of reach after the play. */
  synchronized List<Obstacle> obstacles(List<Step> play, int objective) {
    return deadEnds.after(play, game().objectives().get(objective));
  }
}
