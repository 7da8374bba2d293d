package org.fsmgen.tests.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.playthrough.Chronicle;
import org.fsmgen.runtime.author.playthrough.LoadedSave;
import org.fsmgen.runtime.author.playthrough.Milestone;
import org.fsmgen.runtime.author.playthrough.Playthrough;
import org.fsmgen.runtime.author.playthrough.Playthrough.Status;
import org.fsmgen.runtime.cast.Extras;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.playtest.StepException;
import org.fsmgen.runtime.save.Campaign;
import org.fsmgen.runtime.save.SaveException;
import org.fsmgen.runtime.save.SaveFormat;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.RandomCharacters;
import org.fsmgen.tests.RandomGames;
import org.fsmgen.tests.RandomLives;
import org.junit.jupiter.api.Test;

/** Random plays, told afterwards and loaded from their saves. */
class ChronicleTest {
  private static final int STEPS = 10;
  private static final String DEADLINE =
      """
      game "G" generate none states Idle, Done final states Dead
      clock Day 0..4 counter Stones 0..2 action dig action rest action attack
      agent Pit { on dig -> same then Stones += 1, Day += 1  on attack if Day >= 2 -> Dead }
      agent Bed { on rest -> same then Day += 1 }
      quest Wall: Stones >= 2 unless Day >= 4
      victory Stones >= 2 and Day < 3
      """;

  private final Set<Status> seen = EnumSet.noneOf(Status.class);
  private int explained;

  @Test
  void agreesWithAWatcherOfEachStepAndWithCampaign() throws Exception {
    for (int seed = 0; seed < 60; seed++) {
      for (Rows rows : Games.rowsIfValid(game(seed)).stream().toList()) {
        if (Extras.of(rows.game()).isEmpty()) {
          check(Games.randomTable(rows, seed), seed);
        }
      }
    }
    assertThat(seen).contains(Status.LATE, Status.WON, Status.FAILED, Status.LOST);
    assertThat(explained).isGreaterThan(10);
  }

  private static String game(int seed) {
    if (seed < 6) {
      return RandomCharacters.written(seed);
    } else if (seed < 40) {
      return RandomGames.rpg(seed, true);
    }
    return seed < 46 ? RandomLives.open(seed) : DEADLINE;
  }

  private void check(Table table, int seed) throws StepException, SaveException {
    SplittableRandom random = new SplittableRandom(seed);
    Playthrough watched = new Playthrough(table, 1);
    Playthrough blind = new Playthrough(table, 1);
    Chronicle chronicle = new Chronicle(blind);
    Campaign campaign = Campaign.start(table);
    List<Milestone> expected = new ArrayList<>();
    List<Status> before = Collections.nCopies(table.game().objectives().size(), Status.OPEN);
    for (int steps = 0; ; steps++) {
      List<Status> now = watched.statuses(Limits.none());
      if (watched.isInDoubt()) {
        return;
      }
      for (int id = 0; id < now.size(); id++) {
        if (now.get(id) != before.get(id)) {
          expected.add(new Milestone(steps, id, now.get(id), true));
        }
      }
      before = now;
      List<Step> possible = watched.possible();
      if (steps == STEPS || possible.isEmpty()) {
        break;
      } else if (steps == STEPS / 2) {
        // What it learns of a step that is undone must not stay.
        blind.take(possible.get(0));
        blind.statuses(Limits.none());
        chronicle.milestones(Limits.none());
        blind.undo();
      }
      Step step = possible.get(random.nextInt(possible.size()));
      for (Objective quest : watched.take(step).wins()) {
        expected.add(
            new Milestone(steps + 1, table.game().objectives().indexOf(quest), Status.WON, true));
      }
      blind.take(step);
      assertThat(campaign.take(step)).isTrue();
    }
    blind.statuses(Limits.none());
    assertThat(chronicle.milestones(Limits.none()))
        .as("seed %s", seed)
        .containsExactlyInAnyOrderElementsOf(expected);
    expected.forEach(each -> seen.add(each.status()));
    String save = blind.save(new SaveFormat(table));
    assertThat(save).as("seed %s", seed).isEqualTo(campaign.save());
    checkLoaded(
        new Playthrough(LoadedSave.of(save, table, table, List.of()).campaign(), 1), before, seed);
  }

  private void checkLoaded(Playthrough loaded, List<Status> statuses, int seed) {
    assertThat(loaded.statuses(Limits.none())).as("seed %s", seed).isEqualTo(statuses);
    Chronicle chronicle = new Chronicle(loaded);
    for (int id = 0; id < statuses.size(); id++) {
      if (statuses.get(id) == Status.LOST) {
        assertThat(chronicle.why(id, Limits.none()).sentences()).as("seed %s", seed).isNotEmpty();
        explained++;
      }
    }
  }
}
