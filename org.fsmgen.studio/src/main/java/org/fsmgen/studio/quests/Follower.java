package org.fsmgen.studio.quests;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fsmgen.runtime.author.playthrough.Chronicle;
import org.fsmgen.runtime.author.playthrough.KnownWins;
import org.fsmgen.runtime.author.playthrough.LoadedSave;
import org.fsmgen.runtime.author.playthrough.Playthrough;
import org.fsmgen.runtime.cast.Extras;
import org.fsmgen.runtime.playtest.StepException;
import org.fsmgen.runtime.playtest.StepReader;
import org.fsmgen.runtime.playtest.Turn;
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
  private final KnownWins wins;
  private final StepReader reader;
  private Map<Integer, List<Integer>> extras = Map.of();
  private Playthrough play;
  private Chronicle chronicle;
  private String save = "";
  private @Nullable LoadedSave loading;

  Follower(Edition edition, Table table, KnownWins wins) {
    this.wins = wins;
    this.edition = edition;
    this.table = table;
    this.reader = new StepReader(table.game());
    this.play = new Playthrough(table, 1);
    this.chronicle = new Chronicle(play);
    play.share(wins);
  }

  Chronicle chronicle() {
    return chronicle;
  }

  /** Empty for a play from the start. */
  Optional<LoadedSave> loading() {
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
      if (!course.save().equals(save) || !course.extras().equals(extras)) {
        extras = course.extras();
        // Nothing of the last play may stay if the save cannot be looked at.
        begin("", null);
        if (!course.save().isEmpty()) {
          Table cast = Extras.cast(table, extras);
          begin(
              course.save(), LoadedSave.of(course.save(), table, cast, edition.prover().shipped()));
        }
      }
      return follow(course.steps());
    } catch (SaveException refused) {
      return Optional.of("the save is refused, because " + refused.getMessage());
    }
  }

  /** The same for a caller that has no use for a part of the course. */
  void followAll(Course course) throws Rejection {
    Optional<String> refusal = follow(course);
    if (refusal.isPresent()) {
      throw Rejection.impossible(refusal.get());
    }
  }

  String save() {
    return play.save(new SaveFormat(table));
  }

  private void begin(String text, @Nullable LoadedSave from) {
    save = text;
    loading = from;
    play =
        from == null
            ? new Playthrough(Extras.cast(table, extras), 1)
            : new Playthrough(from.campaign(), 1);
    play.share(wins);
    chronicle = new Chronicle(play);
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
