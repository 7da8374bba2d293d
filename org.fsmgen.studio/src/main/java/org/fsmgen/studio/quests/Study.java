package org.fsmgen.studio.quests;

import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.fsmgen.dsl.repair.Neighbours;
import org.fsmgen.dsl.repair.Revision;
import org.fsmgen.export.chart.Chart;
import org.fsmgen.export.chart.Charts;
import org.fsmgen.jobs.ProveJob;
import org.fsmgen.jobs.ShippedVersions;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.evolve.tuned.Concession;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.trap.Reason;
import org.fsmgen.runtime.author.trap.TrapAnalysis;
import org.fsmgen.runtime.author.warning.PlayWarning;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.studio.project.Edition;
import org.jspecify.annotations.Nullable;

/** What has been worked out about one table. Each part is worked out once, when first asked for. */
final class Study {
  /** A designer waits for this, so it ends sooner than an evolution may. */
  private static final double MOST_SECONDS = 60;

  private static final double SECONDS_FOR_CONCESSIONS = 3;

  /** Only an excerpt is ever laid out, so this may be far more than can be read at once. */
  private static final int NODES_TO_UNFOLD = 1000;

  private final Map<Integer, Chart> toUnfold = new ConcurrentHashMap<>();
  private final Edition edition;
  private final double seconds;
  private final Interpreter interpreter;
  private final ProveJob prover;
  private @Nullable ProofRun proving;
  private final Supplier<Charts> charts;
  private final Supplier<List<PlayWarning>> warnings;
  private final TrapAnalysis trapAnalysis;
  private final Map<Integer, Map<Integer, String>> concessions = new ConcurrentHashMap<>();

  Study(Edition edition, Interpreter interpreter, ProveJob prover, double seconds) {
    Table table = interpreter.table();
    this.interpreter = interpreter;

    this.prover = prover;
    this.edition = edition;
    this.seconds = Math.min(seconds, MOST_SECONDS);
    this.charts = Suppliers.memoize(() -> new Charts(table));
    this.warnings =
        Suppliers.memoize(
            () ->
                prover
                    .anew()
                    .warningOf(edition.news())
                    .warnings(table, edition.limits(this.seconds)));
    this.trapAnalysis = new TrapAnalysis(interpreter);
  }

  Interpreter interpreter() {
    return interpreter;
  }

  Game game() {
    return interpreter.game();
  }

  int edition() {
    return edition.number();
  }

  int shippedVersions() {
    return prover.shipped().size();
  }

  Path shippedFolder() {
    return ShippedVersions.folderOf(edition.file());
  }

  /** It may still lack answers. */
  Report report() {
    return proof().soon().report();
  }

  /** The latest run; the first begins now if it has not. */
  synchronized ProofRun proof() {
    if (proving == null) {
      proving = start(seconds, null);
    }
    return proving;
  }

  /** Proves again, from the clues of the last run, if that has ended for want of time. */
  synchronized void proveLonger() {
    proof()
        .ended()
        .filter(last -> last.offer() > 0)
        .ifPresent(last -> proving = start(last.offer(), last.report()));
  }

  private ProofRun start(double limit, @Nullable Report earlier) {
    ProofRun run = ProofRun.start(prover, interpreter.table(), limit, earlier);
    edition.whenReplaced(run::stop);
    return run;
  }

  List<WarningView> warnings() {
    return warnings.get().stream().map(each -> WarningView.of(each, interpreter.table())).toList();
  }

  /** What repairs start from. */
  Revision revision() {
    return Revision.of(
        edition.manuscript(), interpreter.table(), prover, Neighbours.onDisk(edition.manuscript()));
  }

  Chart stateMachine(int agent, boolean allRows) {
    return charts.get().stateMachine(agent, allRows);
  }

  Chart dependencies(int objective) {
    return charts.get().drawableDependencies(objective);
  }

  /** The chart of which the author sees excerpts. */
  Chart toUnfold(int objective) {
    return toUnfold.computeIfAbsent(
        objective, id -> charts.get().dependencies(id, NODES_TO_UNFOLD));
  }

  /** Why the objective is out of reach after the play. */
  Reason reason(List<Step> play, int objective) {
    return trapAnalysis.why(game().objectives().get(objective), play, limits());
  }

  /** By row, the demand that keeps one of the agent's rows from its preference. */
  Map<Integer, String> concessions(int agent) {
    return concessions.computeIfAbsent(
        agent,
        id ->
            ProveJob.concessions(
                    interpreter.table(),
                    each -> each == agent,
                    edition.limits(SECONDS_FOR_CONCESSIONS))
                .stream()
                .collect(Collectors.toMap(Concession::row, each -> each.text(game()))));
  }

  TrapAnalysis trapAnalysis() {
    return trapAnalysis;
  }

  /** For one more question. */
  Limits limits() {
    return edition.limits(seconds);
  }
}
