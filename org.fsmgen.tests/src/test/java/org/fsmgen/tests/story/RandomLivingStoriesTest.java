package org.fsmgen.tests.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.LongStream;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.Turns;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.story.Activity;
import org.fsmgen.runtime.story.Event;
import org.fsmgen.runtime.story.OpenGoal;
import org.fsmgen.runtime.story.Performer;
import org.fsmgen.runtime.story.Simulation;
import org.fsmgen.runtime.story.Simulation.Status;
import org.fsmgen.runtime.story.Stage;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.RandomCharacters;
import org.fsmgen.tests.Seeds;
import org.junit.jupiter.api.Test;

/** Stories of random games whose characters walk, keep goals and set off events. */
class RandomLivingStoriesTest {
  private static final int GAMES = Seeds.count(100, 500);
  private static final int TICKS = 120;

  private static final List<Interpreter> INTERPRETERS =
      LongStream.range(0, GAMES)
          .mapToObj(RandomCharacters::written)
          .flatMap(text -> Games.rowsIfValid(text).stream())
          .map(rows -> new Interpreter(Table.written(rows)))
          .toList();

  @Test
  void eachDeedIsATurnOfTheInterpreterAndLeavesTheSameWorld() {
    int deeds = 0;
    for (int at = 0; at < INTERPRETERS.size(); at++) {
      Interpreter interpreter = INTERPRETERS.get(at);
      Simulation story = Simulation.unattended(Cast.written(interpreter.game()), at);
      assertThat(story.world()).isEqualTo(interpreter.start());
      while (story.ticks() < TICKS) {
        // A sentence does not tell the draw, so all worlds are kept that it could lead to.
        Set<World> worlds = afterWaits(interpreter, Set.of(story.world().copy()));
        for (Event event : story.tick()) {
          deeds += event.kind() == Event.Kind.DOES ? 1 : 0;
          if (Set.of(Event.Kind.DOES, Event.Kind.HAPPENS, Event.Kind.STEP).contains(event.kind())) {
            worlds =
                afterWaits(
                    interpreter,
                    after(
                        interpreter,
                        worlds,
                        (world, step) -> tells(event, step, interpreter, world)));
          }
        }
        assertThat(worlds).as("game %s, tick %s", at, story.ticks()).contains(story.world());
      }
    }
    assertThat(deeds).isGreaterThan(GAMES);
  }

  @Test
  void everybodyStandsWhereTheWorldHasThem() {
    int walks = 0;
    for (Interpreter interpreter : INTERPRETERS) {
      Game game = interpreter.game();
      Simulation story = Simulation.unattended(Cast.written(game), 1);
      Stage stage = story.stage();
      while (!game.places().isEmpty() && story.ticks() < TICKS) {
        story.tick();
        for (int id = Player.ID; id < game.agents().size(); id++) {
          Performer performer = story.performer(id);
          int place = story.world().whereIs(id);
          walks += performer.heading().isPresent() ? 1 : 0;

          assertThat(performer.place()).hasValue(place);
          assertThat(performer.position().distanceTo(stage.places().get(place)))
              .isLessThan(stage.radius());
        }
      }
    }
    assertThat(walks).isPositive();
  }

  @Test
  void aStoryThatIsSaidToLoopOrToBeStuckStaysSo() {
    Set<Status> endings = new HashSet<>();
    for (int at = 0; at < INTERPRETERS.size(); at++) {
      Simulation story = Simulation.unattended(Cast.written(INTERPRETERS.get(at).game()), at);
      story.run(10 * TICKS);
      Status status = story.status();
      endings.add(status);
      List<OpenGoal> waiting = story.openGoals().stream().filter(OpenGoal::reached).toList();
      int deeds = 0;
      for (int tick = 0;
          tick < 3 * TICKS && (status == Status.LOOP || status == Status.STUCK);
          tick++) {
        deeds += (int) story.tick().stream().filter(it -> it.kind() == Event.Kind.DOES).count();
        List<Goal> open = story.openGoals().stream().map(OpenGoal::goal).toList();

        assertThat(open).as("game %s", at).isNotEmpty();
        if (status == Status.STUCK) {
          assertThat(waiting)
              .as("game %s", at)
              .filteredOn(it -> it.activity() == Activity.BLOCKED)
              .allMatch(it -> open.contains(it.goal()));
        }
      }
      assertThat(status != Status.LOOP || deeds > 1).as("game %s", at).isTrue();
    }
    assertThat(endings).contains(Status.FINISHED, Status.STUCK, Status.LOOP);
  }

  private static boolean tells(Event event, Step step, Interpreter interpreter, World world) {
    if (step instanceof Step.Turn turn) {
      return turn.actor() == event.agent()
          && interpreter
              .turns()
              .of(world, turn)
              .flatMap(Turns.Choice::row)
              .filter(row -> event.deeds().equals(List.of(row.deed())))
              .isPresent();
    }
    return event.kind() == Event.Kind.STEP
        ? step instanceof Step.Choose
        : event.kind() == Event.Kind.HAPPENS && step instanceof Step.Happen;
  }

  /** Giving up a draw is a turn that no sentence need tell. */
  private static Set<World> afterWaits(Interpreter interpreter, Set<World> worlds) {
    Set<World> all = new HashSet<>(worlds);
    for (Set<World> last = worlds; !last.isEmpty(); all.addAll(last)) {
      last =
          after(
              interpreter,
              last,
              (world, step) -> step instanceof Step.Turn turn && turn.deed() == Step.Turn.WAITS);
    }
    return all;
  }

  private static Set<World> after(
      Interpreter interpreter, Set<World> worlds, BiPredicate<World, Step> fits) {
    Set<World> next = new HashSet<>();
    for (World world : worlds) {
      for (Step step : interpreter.possible(world, Player.ID)) {
        World copy = world.copy();
        if (fits.test(world, step) && interpreter.take(copy, step)) {
          next.add(copy);
        }
      }
    }
    return next;
  }
}
