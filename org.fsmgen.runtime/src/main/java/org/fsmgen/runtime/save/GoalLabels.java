package org.fsmgen.runtime.save;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Wording;

/**
 * How saves name one list of goals. A goal has no name, so it goes by the mark of its condition,
 * and is known again wherever a patch has moved it.
 */
final class GoalLabels {
  static final String SEPARATOR = "-";

  private final SaveLayout.Domain done;
  private final SaveLayout.Domain drawn;
  private final Map<String, Integer> formerly = new LinkedHashMap<>();

  /** The number sets its words apart from those of other lists. */
  GoalLabels(Game game, List<Goal> goals, int number) {
    String donePrefix = "done:" + number + ".";
    String drawnPrefix = "draw:" + number + ".";
    List<String> doneSoFar = new ArrayList<>(List.of(SaveLayout.NONE));
    List<String> marks = new ArrayList<>(List.of(SaveLayout.NONE));
    List<String> wants = new ArrayList<>();
    Map<String, Integer> times = new HashMap<>();
    for (Goal goal : goals) {
      // A character may want the same again later.
      int time = times.merge(new Wording(game).of(goal.condition()), 1, Integer::sum);
      Function<Wording, String> text = wording -> time + " " + wording.of(goal.condition());
      for (String spelling : Marks.everyOf(text, game)) {
        formerly.putIfAbsent("=" + drawnPrefix + spelling, marks.size());
        if (!goal.isStanding()) {
          formerly.put(sign(donePrefix, wants.size(), spelling), 0);
        }
      }
      marks.add(Marks.of(text, game));
      if (!goal.isStanding()) {
        wants.add(marks.get(marks.size() - 1));
        doneSoFar.add(String.join(SEPARATOR, wants));
      }
    }
    this.done = new SaveLayout.Domain(donePrefix, 0, doneSoFar, SaveLayout.IfGone.COUNTED);
    this.drawn = new SaveLayout.Domain(drawnPrefix, 0, marks, SaveLayout.IfGone.START);
  }

  /** The word which shows that a mark is that of the {@code wants} at this place. */
  static String sign(String prefix, int place, String mark) {
    return "=" + prefix + place + ":" + mark;
  }

  /** For each number of {@code wants} that are done, all their marks. */
  SaveLayout.Domain done() {
    return done;
  }

  /** The goal for which a draw is held. */
  SaveLayout.Domain drawn() {
    return drawn;
  }

  /** The words by which its goals are known, under their former spellings too. */
  Map<String, Integer> meanings() {
    return formerly;
  }
}
