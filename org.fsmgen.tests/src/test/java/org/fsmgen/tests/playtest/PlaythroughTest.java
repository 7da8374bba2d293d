package org.fsmgen.tests.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.playthrough.Playthrough;
import org.fsmgen.runtime.author.playthrough.Playthrough.Status;
import org.fsmgen.runtime.cast.Extras;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Interpreter.Standing;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.StepException;
import org.fsmgen.runtime.playtest.StepReader;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.Pace;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.RandomCharacters;
import org.fsmgen.tests.RandomGames;
import org.fsmgen.tests.RandomLives;
import org.junit.jupiter.api.Test;

class PlaythroughTest {
  private final Set<Status> seen = EnumSet.noneOf(Status.class);

  @Test
  void agreesWithAFreshSearchThroughRandomStepsAndUndos() throws StepException {
    for (int seed = 0; seed < 120; seed++) {
      for (Rows rows : Games.rowsIfValid(game(seed)).stream().toList()) {
        wander(new Playthrough(Games.randomTable(rows, seed), 1), seed);
      }
    }
    assertThat(seen).containsExactly(Status.values());
  }

  @Test
  void agreesWhereCharactersTakeTurns() throws StepException {
    for (int seed = 0; seed < 25; seed++) {
      for (Rows rows : Games.rowsIfValid(RandomCharacters.written(seed)).stream().toList()) {
        if (Extras.of(rows.game()).isEmpty()) {
          wander(new Playthrough(Games.randomTable(rows, seed), 1), seed);
        }
      }
    }
    assertThat(seen).contains(Status.OPEN, Status.WON, Status.LOST);
  }

  @Test
  void aDoubtIsSearchedAgainOnlyIfReconsidered() {
    String game =
        "game \"G\" generate none states Idle, Done action ask agent Spy { on ask -> Done } victory Spy is Done";
    Playthrough play =
        new Playthrough(Games.randomTable(Games.rowsIfValid(game).orElseThrow(), 1), 1);
    Limits stopped = Limits.ofSeconds(1);
    stopped.cancel();
    play.statuses(stopped);
    play.statuses(Limits.none());
    assertThat(play.doubt(0)).isPresent();

    play.reconsider(0);

    assertThat(play.statuses(Limits.none())).containsExactly(Status.OPEN);
    assertThat(play.doubt(0)).isEmpty();
  }

  private static String game(int seed) {
    if (seed >= 80) {
      return RandomLives.open(seed);
    }
    return seed % 2 == 0 ? RandomGames.open(seed) : RandomGames.rpg(seed, true);
  }

  private void wander(Playthrough play, int seed) throws StepException {
    SplittableRandom random = new SplittableRandom(seed);
    StepReader reader = new StepReader(play.game());
    for (int turn = 0; turn < 15; turn++) {
      List<Step> possible = play.possible();
      for (Step step : possible) {
        assertThat(reader.read(step.text(play.game()))).isEqualTo(step);
      }
      if (possible.isEmpty() || random.nextInt(4) == 0) {
        play.undo();
      } else {
        play.take(reader.read(possible.get(random.nextInt(possible.size())).text(play.game())));
      }
      assertThat(play.interpreter().replay(play.steps())).contains(play.world());
      if (random.nextInt(3) > 0) {
        List<Status> told = play.statuses(Limits.none());
        for (int id = 0; id < told.size(); id++) {
          Status expected = status(play, play.game().objectives().get(id));
          if (play.doubt(id).isEmpty()) {
            assertThat(told.get(id)).as("seed %s", seed).isEqualTo(expected);
            seen.add(expected);
          } else {
            // Only a sum with too many cases leaves a doubt, and then no more is told than is so.
            assertThat(play.doubt(id).orElseThrow().reason()).contains("cannot follow");
            assertThat(expected).isIn(told.get(id), Status.LATE, Status.LOST);
          }
        }
      }
    }
  }

  private static Status status(Playthrough play, Objective objective) {
    Interpreter interpreter = play.interpreter();
    for (int length = 0; length <= play.steps().size(); length++) {
      World world = interpreter.replay(play.steps().subList(0, length)).orElseThrow();
      Standing standing = Interpreter.standing(objective, world);
      if (standing != Standing.OPEN) {
        return Status.valueOf(standing.name());
      }
    }
    if (canWin(play, objective, List.of(Pace.REAL))) {
      return Status.OPEN;
    }
    return play.game().hasClocks() && canWin(play, objective, List.of(Pace.REAL, Pace.STILL))
        ? Status.LATE
        : Status.LOST;
  }

  private static boolean canWin(Playthrough play, Objective objective, List<Pace> paces) {
    Interpreter interpreter = play.interpreter();
    Set<World> reached = new HashSet<>(Set.of(play.world()));
    for (Deque<World> open = new ArrayDeque<>(reached); !open.isEmpty(); open.remove()) {
      for (Pace pace : paces) {
        for (Step step : interpreter.possible(paced(open.element(), pace))) {
          World next = paced(open.element(), pace);
          interpreter.take(next, step);
          next = paced(next, Pace.REAL);
          if (Interpreter.wins(objective, open.element(), next)) {
            return true;
          } else if (Interpreter.standing(objective, next) == Standing.OPEN && reached.add(next)) {
            open.add(next);
          }
        }
      }
    }
    return false;
  }

  private static World paced(World world, Pace pace) {
    World copy = world.copy();
    world.variables().all(Sort.PACE).forEach(variable -> copy.set(variable, pace.ordinal()));
    return copy;
  }
}
