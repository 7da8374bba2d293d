package org.fsmgen.studio.quests;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.playthrough.KnownWins;
import org.fsmgen.runtime.author.playthrough.Playthrough;
import org.fsmgen.runtime.playtest.StepException;
import org.fsmgen.runtime.playtest.Turn;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.studio.project.Edition;
import org.fsmgen.studio.web.Rejection;

/** Looks one step ahead. It has a play-through of its own, so that it never holds up a click. */
final class Risks {
  private static final double SECONDS = 10;

  /**
   * What a step would do to the objectives that are open or late, by their titles.
   *
   * @param delays made late, which is no softlock
   * @param loses out of reach, though not failed: a softlock
   * @param doubts the search could not tell
   */
  record Risk(
      String step,
      List<String> wins,
      List<String> fails,
      List<String> delays,
      List<String> loses,
      List<String> doubts) {}

  private final Edition edition;
  private final Follower follower;

  private Risks(Edition edition, Table table, KnownWins wins) {
    this.edition = edition;
    this.follower = new Follower(edition, table, wins);
  }

  static Risks of(Edition edition) throws Rejection {
    Table table = edition.interpreter().table();
    KnownWins wins = edition.helper(KnownWins.class, KnownWins::new);
    return edition.helper(Risks.class, () -> new Risks(edition, table, wins));
  }

  synchronized List<Risk> after(Course course, List<String> next) throws Rejection {
    follower.followAll(course);
    List<Playthrough.Status> before = follower.play().statuses(edition.limits(SECONDS));
    List<Risk> risks = new ArrayList<>();
    Set<Integer> doubted =
        IntStream.range(0, before.size())
            .filter(id -> follower.play().doubt(id).isPresent())
            .boxed()
            .collect(Collectors.toSet());

    for (String step : next) {
      Turn turn;
      try {
        turn = follower.take(step);
      } catch (StepException impossible) {
        throw Rejection.impossible(impossible.getMessage());
      }
      Limits limits = edition.limits(SECONDS);
      Risk risk = risk(step, before, doubted, follower.play().statuses(limits));
      turn.wins().forEach(quest -> risk.wins().add(quest.titleOrName()));
      risks.add(risk);
      follower.play().undo();
    }
    return risks;
  }

  /** An objective that was in doubt may have been late or lost before the step. */
  private Risk risk(
      String step,
      List<Playthrough.Status> before,
      Set<Integer> doubted,
      List<Playthrough.Status> after) {
    Risk risk =
        new Risk(
            step,
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>());
    for (int id = 0; id < before.size(); id++) {
      Playthrough.Status status = after.get(id);
      boolean isInDoubt = follower.play().doubt(id).isPresent();
      if (before.get(id).isAlive() && (status != before.get(id) || isInDoubt)) {
        List<String> names =
            switch (status) {
              case WON -> risk.wins();
              case FAILED -> risk.fails();
              case LOST -> doubted.contains(id) ? risk.doubts() : risk.loses();
              case LATE -> isInDoubt || doubted.contains(id) ? risk.doubts() : risk.delays();
              case OPEN -> risk.doubts();
            };
        names.add(edition.game().objectives().get(id).titleOrName());
      }
    }
    return risk;
  }
}
