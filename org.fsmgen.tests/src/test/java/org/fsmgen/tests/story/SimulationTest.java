package org.fsmgen.tests.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.cast.Casting;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.plan.Effort;
import org.fsmgen.runtime.plan.Planner;
import org.fsmgen.runtime.plan.Task;
import org.fsmgen.runtime.plan.Willingness;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Consequence;
import org.fsmgen.runtime.story.Event;
import org.fsmgen.runtime.story.OpenGoal;
import org.fsmgen.runtime.story.Performer;
import org.fsmgen.runtime.story.Point;
import org.fsmgen.runtime.story.Simulation;
import org.fsmgen.runtime.story.Simulation.Status;
import org.fsmgen.runtime.story.Stage;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Crowds;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.RandomStories;
import org.fsmgen.tests.Stories;
import org.junit.jupiter.api.Test;

class SimulationTest {
  private static final Game RED = Stories.example("red-riding-hood");

  @Test
  void aSeedTellsOneStoryAndSeedsTellMany() {
    Set<List<String>> plots = new HashSet<>();
    Set<Set<String>> deedSets = new HashSet<>();
    for (long seed = 1; seed <= 30; seed++) {
      Simulation story = start(RED, seed);
      List<Event> events = story.run(Simulation.DEFAULT_TICK_LIMIT);
      List<String> deeds = texts(events, Event.Kind.DOES);

      assertThat(story.status()).as("seed %s", seed).isEqualTo(Status.FINISHED);
      assertThat(start(RED, seed).run(Simulation.DEFAULT_TICK_LIMIT)).isEqualTo(events);
      plots.add(deeds);
      deedSets.add(Set.copyOf(deeds));
    }
    assertThat(plots).hasSize(30);
    assertThat(deedSets).as("stories that differ in more than order").hasSizeGreaterThan(20);
  }

  @Test
  void randomStoriesReplayAndEndAsTheySay() {
    Set<Status> endings = new HashSet<>();
    for (long seed = 0; seed < 150; seed++) {
      Game game = Games.rows(RandomStories.text(seed)).game();
      Simulation story = start(game, seed);
      World world = World.start(game);
      int[] done = new int[game.agents().size()];
      tickOff(world, done);
      for (Event event : story.run(300)) {
        if (event.kind() == Event.Kind.DOES) {
          Deed deed = game.story().deeds().get(event.deeds().get(0));
          assertThat(Actor.written(game, event.agent()).can(deed.ability())).isTrue();
          assertThat(world.holds(deed.condition(), event.agent())).isTrue();
          world.run(deed.effects(), event.agent());
          tickOff(world, done);
        }
      }
      assertThat(Consequence.between(story.world(), world))
          .noneMatch(change -> world.variables().canBeAsked(change.variable()));
      for (int id = 0; id < done.length; id++) {
        Performer performer = story.performer(id);
        assertThat(performer.goalsDone()).as("seed %s", seed).isEqualTo(done[id]);
        if (story.status() == Status.STUCK && performer.goal().isPresent()) {
          Planner planner = new Planner(game);
          Task task = planner.task(performer.actor(), performer.goal().get().condition());
          assertThat(planner.decide(task, world, Willingness.ALWAYS).hasPlan()).isFalse();
        }
      }
      assertThat(story.openGoals().isEmpty()).isEqualTo(story.status() == Status.FINISHED);
      endings.add(story.status());
    }
    assertThat(endings).contains(Status.FINISHED, Status.STUCK);
  }

  @Test
  void charactersWalkAtTheirPaceAndActWithinReach() {
    Simulation story = start(RED, 3);
    while (story.status() == Status.RUNNING) {
      Point before = story.performer(1).position();
      for (Event event : story.tick()) {
        if (event.kind() == Event.Kind.DOES) {
          Point item =
              story
                  .stage()
                  .items()
                  .get(RED.story().deeds().get(event.deeds().get(0)).target().id());
          assertThat(story.performer(event.agent()).position().distanceTo(item))
              .isLessThanOrEqualTo(Stage.REACH);
        }
      }
      assertThat(story.performer(1).position().distanceTo(before)).isLessThan(Stage.PACE + 1e-9);
    }
    assertThat(story.ticks()).isGreaterThan(20);
  }

  @Test
  void tellsRefusalsAndTriesAgain() {
    Game game =
        Stories.game(
            """
            traits fed
            ability pray : good  ability sing : good  ability steal : bad
            item Bread { to steal then self.fed }
            agent Monk { can any wants self.fed }
            """);
    List<List<String>> refusals = new ArrayList<>();
    for (long seed = 0; seed < 10; seed++) {
      Simulation story = start(game, seed);
      refusals.add(texts(story.run(1_000), Event.Kind.REFUSES));
      assertThat(story.status()).isEqualTo(Status.FINISHED);
    }

    assertThat(Set.copyOf(refusals))
        .containsOnly(List.of(), List.of("Monk will not steal the bread, and waits."));
  }

  @Test
  void aCharacterWhoIsAlwaysUndoneKeepsTrying() {
    Game game =
        Stories.game(
            """
            ability open  ability ring
            item Gate { flags shut with shut  to open then not shut }
            item Bell { flags rung  to ring if not Gate.shut then rung }
            agent Ann { can open, ring wants Bell.rung }
            """);
    Simulation story = Simulation.attended(Cast.written(game), 1);
    List<Event> events = new ArrayList<>();
    int shut = story.world().variables().flag(0);
    while (story.ticks() < 50) {
      events.addAll(story.tick());
      story.world().set(shut, 1);
    }

    assertThat(story.status()).isEqualTo(Status.RUNNING);
    assertThat(texts(events, Event.Kind.NOTICES)).contains("Ann finds the gate shut again.");
  }

  @Test
  void namesTheGoalsThatNobodyCanReach() {
    Game game =
        Stories.game(
            """
            ability eat
            traits fed
            item Pie { flags eaten  to eat if not eaten then eaten, self.fed }
            agent Ann { can eat wants self.fed wants Pie.eaten }
            agent Bob { can eat wants self.fed wants Pie.eaten }
            player { can eat wants self.fed }
            """);
    Simulation story = start(game, 1);
    story.run(1_000);

    assertThat(story.status()).isEqualTo(Status.STUCK);
    assertThat(story.openGoals())
        .extracting(OpenGoal::text)
        .containsExactly("self.fed", "Pie.eaten");
  }

  @Test
  void aSearchThatGivesUpDoesNotCountAsStuck() {
    Game game =
        Stories.game(
            "ability use counter N 0..99999 item Well { to use then N += 2 }"
                + " agent Ann { can use wants N == 77777 }");
    Simulation story =
        new Simulation(Cast.written(game), World.start(game), 1, false, Effort.ofWorlds(500));
    story.run(100);

    assertThat(story.status()).isEqualTo(Status.GAVE_UP);
  }

  @Test
  void askingWhyShowsThePlanAndChangesNothing() {
    Simulation story = start(RED, 2);
    List<Event> events = new ArrayList<>();
    while (story.status() == Status.RUNNING) {
      events.addAll(story.tick());
      for (int id = 0; id < RED.agents().size(); id++) {
        List<Integer> rest = story.performer(id).plan();
        List<Integer> whole = story.explain(id).map(why -> why.decision().deeds()).orElse(rest);
        assertThat(whole.subList(whole.size() - rest.size(), whole.size())).isEqualTo(rest);
      }
    }

    assertThat(events).isEqualTo(start(RED, 2).run(Simulation.DEFAULT_TICK_LIMIT));
  }

  @Test
  void crowdsGetThrough() {
    for (String text :
        List.of(Crowds.atOneGate(60), Crowds.atOneTable(60), Crowds.inTheirGardens(60))) {
      Simulation story = start(Games.rows(text).game(), 1);
      story.run(Simulation.DEFAULT_TICK_LIMIT);

      assertThat(story.status()).isEqualTo(Status.FINISHED);
    }
  }

  private static void tickOff(World world, int[] done) {
    for (int id = 0; id < done.length; id++) {
      List<Goal> goals = world.variables().game().personaOf(id).goals();
      while (done[id] < goals.size()
          && !Actor.written(world.variables().game(), id).hasStopped(world)
          && world.holds(goals.get(done[id]).condition(), id)) {
        done[id]++;
      }
    }
  }

  private static Simulation start(Game game, long seed) {
    return Simulation.unattended(new Casting(game, History.EMPTY, seed).castUnseen(), seed);
  }

  private static List<String> texts(List<Event> events, Event.Kind kind) {
    return events.stream().filter(event -> event.kind() == kind).map(Event::text).toList();
  }

  @Test
  void theGoalsOfACharacterWhoDiesHoldUpNoEnd() {
    Table table =
        Games.written(
            "game \"Hunt\" states Idle final states Dead action shoot traits fed ability eat item Pie { to eat then self.fed } agent Wolf { can eat  wants self.fed  on shoot -> Dead }");
    Simulation story = Simulation.attended(Cast.written(table.game()), 1);

    story.mainCharacter().take(new Interpreter(table), new Step.Act(0, 0));

    assertThat(story.status()).isEqualTo(Simulation.Status.FINISHED);
  }
}
