package org.fsmgen.jobs.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.fsmgen.runtime.analysis.Obstacles.Obstacle;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.playtest.DeadEnds;
import org.fsmgen.runtime.score.Demand;
import org.fsmgen.runtime.score.Report;
import org.fsmgen.runtime.score.Undecided;
import org.fsmgen.runtime.score.Unmet;
import org.fsmgen.runtime.table.Table;

/** Words each item of a report on one line, at the place that asked for it. */
public final class ReportDiagnostics {
  public static final String UNDECIDED = "undecided";

  private static final int MOST_STEPS = 8;
  private static final int MOST_ROOTS = 2;

  /** Each explanation may take a search. */
  private static final int MOST_EXPLAINED = 25;

  private final Game game;
  private final Position title;
  private final Limits limits;
  private final DeadEnds deadEnds;
  private final Map<String, Objective> objectives = new HashMap<>();
  private int explained;

  public ReportDiagnostics(Table table, Position title, Limits limits) {
    this.game = table.game();
    this.title = title;
    this.limits = limits;
    this.deadEnds = new DeadEnds(new Interpreter(table));
    game.objectives().forEach(objective -> objectives.put(objective.name(), objective));
  }

  public ReportDiagnostics withoutReasons() {
    explained = MOST_EXPLAINED;
    return this;
  }

  public List<Diagnostic> of(Report report) {
    List<Diagnostic> diagnostics = new ArrayList<>();
    report.unmet().forEach(unmet -> diagnostics.add(error(unmet)));
    report.unknown().forEach(undecided -> diagnostics.add(warning(undecided)));
    return diagnostics;
  }

  public Diagnostic error(Unmet unmet) {
    Demand demand = unmet.demand();
    String detail =
        switch (demand.kind()) {
          case WINNABLE -> roots("; missing: ", unmet);
          case SOFTLOCKS -> by(unmet.play()) + roots("; lost for good: ", unmet);
          case NEVER -> by(unmet.play());
          default -> "";
        };
    String code =
        switch (demand.kind()) {
          case WINNABLE -> "unwinnable";
          case SOFTLOCKS -> "softlock";
          case NEVER -> "never-broken";
          default -> "unmet-desire";
        };
    return new Diagnostic(demand.position(), Severity.ERROR, code, unmet.text() + detail);
  }

  public Diagnostic warning(Undecided undecided) {
    Objective objective =
        switch (undecided.kind()) {
          case WINNABLE, SOFTLOCKS, WAYS, STEPS, WITHOUT -> objectives.get(undecided.subject());
          default -> null;
        };
    Position position = objective == null ? title : objective.position();
    return new Diagnostic(position, Severity.WARNING, UNDECIDED, Doubts.text(undecided));
  }

  private String by(List<Step> play) {
    if (play.isEmpty()) {
      return " from the start";
    }
    int left = Math.max(0, play.size() - MOST_STEPS);
    String steps =
        play.stream().skip(left).map(step -> step.text(game)).collect(Collectors.joining(", "));
    return left == 0
        ? " by '" + steps + "'"
        : " by a play of " + play.size() + " steps that ends '" + steps + "'";
  }

  private String roots(String lead, Unmet unmet) {
    Objective objective = objectives.get(unmet.demand().subject());
    if (objective == null || limits.isOver() || explained++ >= MOST_EXPLAINED) {
      return "";
    }
    List<Obstacle> roots = DeadEnds.roots(deadEnds.after(unmet.play(), objective));
    return roots.stream()
        .limit(MOST_ROOTS)
        .map(root -> "'" + root.missing() + "' (" + root.reason() + ")")
        .collect(Collectors.joining(", and ", lead, ""));
  }
}
