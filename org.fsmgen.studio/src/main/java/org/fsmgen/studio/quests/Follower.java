package org.fsmgen.studio.quests;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.fsmgen.runtime.author.patch.Lineage;
import org.fsmgen.runtime.author.playthrough.Playthrough;
import org.fsmgen.runtime.cast.Extras;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Consequence;
import org.fsmgen.runtime.playtest.StepException;
import org.fsmgen.runtime.playtest.StepReader;
import org.fsmgen.runtime.playtest.Turn;
import org.fsmgen.runtime.save.Campaign;
import org.fsmgen.runtime.save.SaveException;
import org.fsmgen.runtime.save.SaveFormat;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.studio.project.Edition;
import org.fsmgen.studio.project.StepView;
import org.fsmgen.studio.web.Rejection;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a play-through at the steps that a call names. The page owns the play, so it outlives
 * changes to the game and each tab has its own; what is kept here only saves searching again.
 */
final class Follower {
  private final Edition edition;
  private final Table table;
  private final StepReader reader;
  private Map<Integer, List<Integer>> extras = Map.of();
  private Playthrough play;
  private World start;
  private @Nullable Loading loading;

  /**
   * What became of a save.
   *
   * @param mended what the {@code mend} lines changed
   */
  record Loading(String save, Campaign loaded, List<Consequence> mended) {}

  Follower(Edition edition, Table table) {
    this.edition = edition;
    this.table = table;
    this.reader = new StepReader(table.game());
    this.play = new Playthrough(table, 1);
    this.start = play.world();
  }

  /** How things stood before the first step. */
  World start() {
    return start;
  }

  /** Empty for a play from the start. */
  Optional<Loading> loading() {
    return Optional.ofNullable(loading);
  }

  Playthrough play() {
    return play;
  }

  Turn take(String step) throws StepException {
    return play.take(reader.read(step));
  }

  /** Goes as far as the steps are possible, and says why if that is not to their end. */
  Optional<String> follow(Course course) throws Rejection {
    try {
      if (!course.save().equals(loading().map(Loading::save).orElse(""))
          || !course.extras().equals(extras)) {
        extras = course.extras();
        // Nothing of the last play may stay if the save cannot be looked at.
        begin(null);
        if (!course.save().isEmpty()) {
          begin(load(course.save()));
        }
      }
      return follow(course.steps());
    } catch (SaveException refused) {
      begin(null);
      return Optional.of("the save is refused, because " + refused.getMessage());
    }
  }

  /** As an export of this game would, which knows the shipped versions. */
  private Loading load(String save) throws SaveException, Rejection {
    SaveFormat format = new SaveFormat(Lineage.inherit(table, edition.prover().shipped()));
    Campaign loaded =
        Campaign.load(Extras.cast(table, extras), format, save, UnaryOperator.identity());
    World unmended = Campaign.load(table, format, save, due -> List.of()).world();
    return new Loading(save, loaded, Consequence.between(unmended, loaded.world()));
  }

  private void begin(@Nullable Loading from) {
    loading = from;
    play =
        from == null
            ? new Playthrough(Extras.cast(table, extras), 1)
            : new Playthrough(from.loaded(), 1);
    start = play.world();
  }

  private Optional<String> follow(List<String> steps) {
    List<String> taken = StepView.texts(play.game(), play.steps());
    int shared = 0;
    while (shared < Math.min(taken.size(), steps.size())
        && taken.get(shared).equals(steps.get(shared))) {
      shared++;
    }
    for (int extra = taken.size(); extra > shared; extra--) {
      play.undo();
    }
    try {
      for (String step : steps.subList(shared, steps.size())) {
        take(step);
      }
      return Optional.empty();
    } catch (StepException impossible) {
      return Optional.of(impossible.getMessage());
    }
  }
}
