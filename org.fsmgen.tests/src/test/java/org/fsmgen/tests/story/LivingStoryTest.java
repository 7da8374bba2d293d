package org.fsmgen.tests.story;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.story.Event;
import org.fsmgen.runtime.story.LoopingGoal;
import org.fsmgen.runtime.story.Point;
import org.fsmgen.runtime.story.Simulation;
import org.fsmgen.runtime.story.Simulation.Status;
import org.fsmgen.runtime.story.Stage;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.Stories;
import org.junit.jupiter.api.Test;

class LivingStoryTest {
  private static final String FERRY =
      """
      game "Ferry"
      states Idle, Awake
      final states Dead
      places Bank, Ford, Island, Cave
      player at Bank
      road Bank <-> Ford
      road Ford <-> Island
      items Oar
      counter Fish 0..3
      action hit
      action beg
      ability borrow
      ability gut
      to borrow Hermit if Hermit has Oar then self gains Oar
      item Net { to gut if self at Ford then Fish += 1 }
      item Knife { flags sharp  to gut then sharp }
      fixed agent Hermit at Island { holds Oar }
      fixed agent Cook at Bank {
        can gut  keeps Knife.sharp
        on beg -> same then not Knife.sharp, Fish += 1, says sigh "Again?"
      }
      fixed agent Mate at Bank { roams  can borrow  wants self has Oar  wants Fish >= 1  on hit -> Dead }
      whenever Mate has Oar then Hermit becomes Awake, says cry "Thief!"
      """;

  private static final String WINDOW =
      """
      ability air  ability heat
      item Window { flags ajar  to air then ajar  to heat then not ajar }
      """;

  private static final int MATE = 2;

  private final Interpreter interpreter = new Interpreter(Games.written(FERRY));
  private final Simulation ferry = Simulation.attended(Cast.written(interpreter.game()), 1);

  @Test
  void aRoamerTakesTheRoadsAndEventsFollowItsDeed() {
    assertThat(ferry.run(100))
        .filteredOn(event -> event.agent() == MATE)
        .extracting(Event::text)
        .startsWith(
            "Mate wants to have the oar.",
            "Mate plans to go to Ford, go to Island and borrow Hermit.",
            "Mate goes to Ford.",
            "Mate goes to Island.",
            "Mate borrows Hermit.",
            "So Hermit becomes Awake and Oar goes to Mate.",
            "It is said: \"Thief!\"",
            "Mate has the oar, as wished.");
  }

  @Test
  void aStepIsToldWithItsResultsAndOpensAStandingGoalAgain() {
    ferry.run(100);

    assertThat(take("beg Cook"))
        .containsExactly(
            "The player begs Cook.",
            "So Fish rises to 1 and the knife is no longer sharp.",
            "It is said: \"Again?\"",
            "Cook again wants the knife sharp.",
            "Mate has the fish at 1 or more, as wished.");
    assertThat(ferry.run(200)).extracting(Event::text).contains("Cook guts the knife.");
    assertThat(ferry.status()).isEqualTo(Status.FINISHED);
  }

  @Test
  void theDeadAchieveNoGoals() {
    take("hit Mate");
    ferry.world().set(ferry.world().variables().holder(0), MATE);

    assertThat(ferry.run(100))
        .noneMatch(it -> it.agent() == MATE && it.kind() == Event.Kind.ACHIEVES);
    assertThat(ferry.performer(MATE).goalsDone()).isZero();
  }

  @Test
  void aGoalThatIsMetFromOutsideIsDoneInTheWorld() {
    ferry.world().set(ferry.world().variables().holder(0), MATE);

    assertThat(ferry.tick()).extracting(Event::text).contains("Mate has the oar, as wished.");
    assertThat(ferry.world().get(ferry.world().variables().done(MATE))).isOne();
  }

  @Test
  void theStageIsTheMap() {
    Stage stage = ferry.stage();
    List<Point> places = stage.places();

    assertThat(places.get(0).distanceTo(places.get(2)))
        .isGreaterThan(1.5 * places.get(0).distanceTo(places.get(1)));
    assertThat(stage.homeOf(1)).hasValue(1);
    assertThat(stage.items().get(1).distanceTo(places.get(1))).isLessThan(stage.radius());
    assertThat(stage.homeOf(2)).isEmpty();
    assertThat(stage.items().get(2).y()).isGreaterThan(stage.shelf());
  }

  @Test
  void noTwoPlacesTouchOrLeaveTheStage() {
    for (int count : new int[] {1, 2, 7, 40, 230}) {
      String names =
          IntStream.range(0, count).mapToObj(at -> "P" + at).collect(Collectors.joining(", "));
      String roads =
          IntStream.range(1, count)
              .mapToObj(at -> "road P" + at + " <-> P" + at / 3 + "\n")
              .collect(Collectors.joining());
      Stage stage = start("places " + names + " player at P0\n" + roads).stage();
      double radius = stage.radius();

      assertThat(radius).isGreaterThan(1);
      for (Point place : stage.places()) {
        assertThat(place.x()).isBetween(radius, Stage.WIDTH - radius);
        assertThat(place.y()).isBetween(radius, Stage.HEIGHT - radius);
        assertThat(stage.places().stream().filter(it -> it.distanceTo(place) <= 2 * radius))
            .hasSize(1);
      }
    }
  }

  @Test
  void charactersWaitForABuild() {
    Game game = Stories.game(WINDOW + "build Lodger  agent Ann { can air wants Window.ajar }");
    Simulation story = Simulation.attended(Cast.written(game), 1);

    assertThat(story.status()).isEqualTo(Status.WAITING);
    assertThat(story.tick()).extracting(Event::kind).containsExactly(Event.Kind.WANTS);
    story.mainCharacter().choose(0);
    story.run(100);
    assertThat(story.status()).isEqualTo(Status.FINISHED);
    assertThatThrownBy(() -> story.mainCharacter().choose(0))
        .hasMessage("'choose Lodger' is not possible");
  }

  @Test
  void aLoopIsNamedWhateverElseMovesAndUntilTheWorldIsChanged() {
    Simulation story =
        start(
            WINDOW
                + """
        counter Day 0..99999  may dawn then Day += 1
        states Idle  final states Dead
        agent Ann { can air keeps Window.ajar }
        agent Bob { can heat keeps not Window.ajar }
        """);
    story.run(100);

    assertThat(story.status()).isEqualTo(Status.LOOP);
    assertThat(story.loop()).extracting(LoopingGoal::deeds).containsExactly(List.of(0), List.of(1));
    story.world().set(story.world().variables().state(1), 1);
    story.run(200);
    assertThat(story.status()).isEqualTo(Status.FINISHED);
  }

  @Test
  void goalsThatUndoEachOtherOnlyForAWhileAreNoLoop() {
    Simulation story =
        start(
            WINDOW
                + """
        counter Day 0..60  may dawn then Day += 1
        agent Ann { can air keeps Window.ajar or Day == 60 }
        agent Bob { can heat keeps not Window.ajar }
        """);
    story.run(Simulation.DEFAULT_TICK_LIMIT);

    assertThat(story.status()).isEqualTo(Status.FINISHED);
  }

  @Test
  void oneWhoWaitsIsStuckOnlyIfNoKeeperCouldHelp() {
    String text =
        """
        ability mop  ability spend
        counter Wages 0..3
        item Floor { flags wet  to mop then not wet, Wages += 1 }
        item Shop { flags paid  to spend if Wages >= 3 then paid }
        may rain then Floor.wet
        agent Ann { can mop keeps not Floor.wet }
        agent Bob { can spend wants Shop.paid }
        """;
    Simulation helped = start(text);
    Simulation hopeless = start(text.replace("Wages += 1", "Wages -= 1"));
    helped.run(1_000);
    hopeless.run(1_000);

    assertThat(helped.status()).isEqualTo(Status.FINISHED);
    assertThat(hopeless.status()).isEqualTo(Status.STUCK);
  }

  private List<String> take(String text) {
    Step step = ferryStep(text);
    return ferry.mainCharacter().take(interpreter, step).stream().map(Event::text).toList();
  }

  private Step ferryStep(String text) {
    return interpreter.possible(ferry.world()).stream()
        .filter(step -> step.text(interpreter.game()).equals(text))
        .findFirst()
        .orElseThrow();
  }

  private static Simulation start(String text) {
    return Simulation.unattended(Cast.written(Stories.game(text)), 1);
  }
}
