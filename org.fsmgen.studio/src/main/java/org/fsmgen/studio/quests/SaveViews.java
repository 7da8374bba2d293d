package org.fsmgen.studio.quests;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.fsmgen.jobs.report.Stretch;
import org.fsmgen.runtime.author.score.Report;
import org.fsmgen.runtime.author.score.Shipped;
import org.fsmgen.runtime.author.score.StuckSave;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.studio.project.StepView;

/** What goes wrong for the saves of shipped versions. */
final class SaveViews {
  private SaveViews() {}

  /**
   * A stuck save and its story.
   *
   * @param subjects the objectives that it is stuck for, or the {@code never}s that it breaks
   * @param lines each would help; the likelier comes first
   */
  record Stuck(
      List<String> subjects,
      boolean breaksANever,
      List<Leg> legs,
      String save,
      String refusal,
      PlayView after,
      boolean wasStuck,
      List<String> lines) {}

  record Leg(String version, List<String> steps, List<Stretch> stretches) {}

  record Loss(String thing, String version, List<String> lines) {}

  static List<Stuck> stuck(Report report, Game game, Path folder) {
    return report.stuckSaves().entrySet().stream()
        .map(each -> view(each.getKey(), each.getValue(), game, folder))
        .toList();
  }

  static List<Loss> losses(Report report, Path folder) {
    return report.shipping().lost().stream()
        .map(lost -> new Loss(lost.thing().phrase(), name(lost.version(), folder), lost.lines()))
        .toList();
  }

  private static Stuck view(StuckSave stuck, List<String> subjects, Game game, Path folder) {
    return new Stuck(
        subjects,
        stuck.breaksANever(),
        stuck.legs().stream()
            .map(
                leg ->
                    new Leg(
                        name(leg.version(), folder),
                        StepView.texts(leg.version().table().game(), leg.steps()),
                        Stretch.of(leg.steps())))
            .toList(),
        stuck.save(),
        stuck.refusal(),
        PlayView.of(game, stuck.after()),
        stuck.wasStuck(),
        stuck.lines());
  }

  /** Such as {@code 1.0}, or {@code 1.0.game.json} for one that has no folder of its own. */
  private static String name(Shipped version, Path folder) {
    Path file = folder.relativize(Path.of(version.name()));
    return Objects.requireNonNullElse(file.getParent(), file).toString();
  }
}
