package org.fsmgen.studio.quests;

import java.util.List;
import org.fsmgen.jobs.report.Stretch;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.studio.project.StepView;

/** A play's steps, and how they fold. */
record PlayView(List<String> steps, List<Stretch> stretches) {
  static PlayView of(Game game, List<Step> play) {
    return new PlayView(StepView.texts(game, play), Stretch.of(play));
  }
}
