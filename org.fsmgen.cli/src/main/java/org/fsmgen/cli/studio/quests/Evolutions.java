package org.fsmgen.cli.studio.quests;

import org.fsmgen.cli.frame.Failure;
import org.fsmgen.cli.quest.Destination;
import org.fsmgen.cli.studio.project.Edition;
import org.fsmgen.cli.studio.project.Project;
import org.fsmgen.cli.studio.web.Call;
import org.fsmgen.cli.studio.web.Rejection;
import org.fsmgen.runtime.evolve.Settings;
import org.jspecify.annotations.Nullable;

/** Runs one evolution at a time, and keeps the latest for any page that asks. */
final class Evolutions {
  /** The run is null before the first. */
  record Latest(EvolutionRun.@Nullable View run) {}

  private final Project project;
  private @Nullable EvolutionRun run;

  Evolutions(Project project) {
    this.project = project;
  }

  synchronized Latest latest() {
    return new Latest(run == null ? null : run.view());
  }

  synchronized Latest start(Call call) throws Rejection {
    if (run != null && run.isRunning()) {
      throw Rejection.impossible("an evolution is running already");
    }
    Settings settings =
        Settings.withSeed(call.number("seed"))
            .using(call.isOn("paper") ? Settings.Algorithm.PAPER : Settings.Algorithm.TUNED);
    Edition edition =
        project
            .refresh()
            .current()
            .orElseThrow(() -> Rejection.impossible("mend the game's errors before you evolve it"));
    try {
      // The earlier table is read even for a fresh start, to show which rows changed.
      Destination destination = Destination.open(project.tableFile(), edition.rows(), false);
      int[] kept = call.isOn("fresh") ? edition.rows().writtenStates() : destination.kept();
      run = new EvolutionRun(project, edition, destination, settings);
      run.start(kept);
    } catch (Failure unwritable) {
      throw Rejection.impossible(unwritable.getMessage());
    }
    return latest();
  }

  synchronized Latest stop() {
    if (run != null) {
      run.stop();
    }
    return latest();
  }
}
