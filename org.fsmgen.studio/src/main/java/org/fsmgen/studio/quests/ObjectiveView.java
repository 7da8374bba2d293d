package org.fsmgen.studio.quests;

import java.util.List;
import java.util.Set;
import org.fsmgen.export.chart.Chart;
import org.fsmgen.jobs.report.Doubts;
import org.fsmgen.jobs.report.Stretch;
import org.fsmgen.jobs.report.WaySelection;
import org.fsmgen.runtime.author.analysis.Findings;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.exhaustive.Way;
import org.fsmgen.runtime.author.analysis.exhaustive.Ways;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.trap.Reason;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.studio.project.StepView;
import org.jspecify.annotations.Nullable;

/**
 * How one objective is won or lost.
 *
 * @param ways the shortest few; where ways were not counted, one winning play
 * @param isShortest whether the first is a shortest
 * @param lost the needs in the chart that the softlock puts out of reach
 * @param reasons why it cannot be won, or what the softlock has lost for good
 * @param doubts why some of this is unknown
 */
record ObjectiveView(
    List<Play> ways,
    boolean isShortest,
    @Nullable Play softlock,
    Set<String> lost,
    List<String> reasons,
    List<String> doubts) {

  record Play(List<String> steps, List<Stretch> stretches, Trail trail) {
    static Play of(Game game, List<Step> play, Trail trail) {
      return new Play(StepView.texts(game, play), Stretch.of(play), trail);
    }
  }

  static ObjectiveView of(Study study, int objective) {
    Report report = study.report();
    Findings found = report.objectives().get(objective);
    Chart chart = study.toUnfold(objective);
    Game game = study.game();
    List<Play> ways =
        wins(found).stream()
            .map(steps -> Play.of(game, steps, Trail.of(chart, study.interpreter(), steps)))
            .toList();
    Play softlock = null;
    Reason reason = Reason.NONE;
    if (found.softlock() instanceof Verdict.Shown shown) {
      reason = study.reason(shown.play(), objective);
      softlock =
          Play.of(
              game,
              shown.play(),
              Trail.intoSoftlock(chart, study.interpreter(), shown.play(), reason.lost()));
    } else if (found.win().isRuledOut()) {
      reason = study.reason(List.of(), objective);
    }
    List<String> doubts =
        report.unknown().stream()
            .filter(it -> it.subject().equals(found.name()))
            .map(Doubts::text)
            .toList();
    return new ObjectiveView(
        ways,
        found.shortest().isPresent(),
        softlock,
        Trail.needsAmong(chart, reason.lost()),
        reason.sentences(),
        doubts);
  }

  private static List<List<Step>> wins(Findings found) {
    Ways ways = found.ways();
    if (ways != null) {
      return WaySelection.upTo(WaySelection.DEFAULT_MOST).from(ways).stream()
          .map(Way::steps)
          .toList();
    }
    return found.win() instanceof Verdict.Shown win ? List.of(win.play()) : List.of();
  }
}
