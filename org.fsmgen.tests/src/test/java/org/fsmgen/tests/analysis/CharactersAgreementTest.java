package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.cast.Casting;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.will.PlanTable;
import org.fsmgen.runtime.will.Will;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.RandomCharacters;
import org.fsmgen.tests.Seeds;
import org.fsmgen.tests.analysis.NaiveCharacters.Draws;
import org.fsmgen.tests.analysis.NaiveRules.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Characters' tables, turns and moves against a naive planner, in every world of small games. */
class CharactersAgreementTest {
  private static final int GAMES = Seeds.count(40, 200);
  private static final int WORLDS = Integer.getInteger("worlds", 100);

  private final Sightings seen = new Sightings();

  @Test
  void tablesTurnsAndMovesAgreeInEveryWorld() {
    for (int seed = 0; seed < GAMES; seed++) {
      Sightings.checkIfCompiled(RandomCharacters.either(seed), seed, this::checkWorlds);
    }
    seen.assertMoreThan(0, "waits");
    seen.assertMoreThan(GAMES * 3 / 4, "followed");
    seen.assertMoreThan(GAMES, "plan", "no plan", "long plan", "walk", "another under a draw");
  }

  @Test
  void soDoThoseOfCharactersThatAreBred() {
    for (int seed = 0; seed < GAMES / 2; seed++) {
      long casting = seed;
      Sightings.check(
          RandomCharacters.bred(seed),
          seed,
          table -> checkWorlds(Table.written(cast(table.rows(), casting))));
    }
    seen.assertMoreThan(0, "plan", "no plan", "another under a draw");
  }

  @ParameterizedTest
  @ValueSource(strings = {"red-riding-hood", "supper", "troupe", "soldier"})
  void tablesOfTheExamplesPickThePlannersDeed(String name) throws IOException {
    Rows rows = Games.rows(Files.readString(Path.of("../examples", name + ".game")));
    Table table = Table.written(cast(rows, 1));
    Interpreter interpreter = new Interpreter(table);
    NaiveRules naive = new NaiveRules(table, -1);
    SplittableRandom random = new SplittableRandom(1);
    for (int play = 0; play < Seeds.count(2, 6); play++) {
      World world = interpreter.start();
      Scene scene = naive.start();
      for (int left = 30; left > 0 && !interpreter.possible(world).isEmpty(); left--) {
        checkTables(interpreter, naive, world, scene);
        List<Step> possible = interpreter.possible(world);
        Step step = possible.get(random.nextInt(possible.size()));
        interpreter.take(world, step);
        scene = naive.take(scene, step);
        Scenes.assertSame(world, scene);
      }
    }
    seen.assertMoreThan(0, "plan");
  }

  /** A step spells only the refusals that its table doubts, and a world keeps only those. */
  @Test
  void theDrawsThatTablesPassOverChangeNoVerdict() {
    for (int seed = 0; seed < GAMES / 2; seed++) {
      Sightings.checkIfSmall(
          RandomCharacters.either(seed),
          seed,
          table -> {
            NaiveRules all = new NaiveRules(table, Draws.ALL);
            int spelt = NaiveRules.of(table).worlds(Integer.MAX_VALUE).size();
            int worlds = all.worlds(4 * WORLDS).size();
            if (worlds < 4 * WORLDS) {
              seen.note("more worlds", worlds > spelt);
              for (Objective objective : table.game().objectives()) {
                assertThat(verdicts(new NaiveWorlds(table, objective)))
                    .isEqualTo(verdicts(new NaiveWorlds(all, objective)));
              }
            }
          });
    }
    seen.assertMoreThan(GAMES / 20, "more worlds");
  }

  private static Rows cast(Rows rows, long seed) {
    Casting casting = new Casting(rows.game(), History.EMPTY, seed);
    return rows.bred(
        IntStream.range(Player.ID, rows.game().agents().size())
            .filter(who -> rows.game().personaOf(who).knownAbilities().isEmpty())
            .boxed()
            .collect(Collectors.toMap(who -> who, who -> casting.actor(who).abilities())));
  }

  private static List<Object> verdicts(NaiveWorlds naive) {
    return List.of(naive.shortestWin(), naive.shortestSoftlock());
  }

  private void checkWorlds(Table table) {
    Interpreter interpreter = new Interpreter(table);
    NaiveRules naive = NaiveRules.of(table);
    Moves moves = new Moves(table.rows());
    boolean isFollowed =
        doers(table.game())
            .flatMap(who -> moves.deedsOf(who).stream())
            .allMatch(move -> move.unfollowed().isEmpty());
    seen.note("followed", isFollowed);
    Map<Scene, World> worlds = new HashMap<>(Map.of(naive.start(), interpreter.start()));
    for (Scene scene : naive.worlds(WORLDS)) {
      World world = worlds.get(scene);
      checkTables(interpreter, naive, world, scene);
      List<Step> possible = interpreter.possible(world);
      assertThat(possible)
          .as("in %s", scene)
          .containsExactlyInAnyOrderElementsOf(naive.successors(scene).keySet());
      seen.note(
          "waits",
          possible.stream()
              .anyMatch(it -> it instanceof Step.Turn turn && turn.deed() == Step.Turn.WAITS));
      if (isFollowed) {
        checkMoves(moves, interpreter, world);
      }
      naive
          .successors(scene)
          .forEach(
              (step, next) -> {
                World after = world.copy();
                interpreter.take(after, step);
                World known = worlds.putIfAbsent(next, after);
                if (known == null) {
                  Scenes.assertSame(after, next);
                } else {
                  assertThat(after).as("%s in %s", step, scene).isEqualTo(known);
                }
              });
    }
  }

  /** Of every goal that does not hold, whether or not it is the one pursued. */
  private void checkTables(Interpreter interpreter, NaiveRules naive, World world, Scene scene) {
    Game game = interpreter.game();
    for (int agent : game.characters().toArray()) {
      Will will = interpreter.turns().wills().of(agent).orElseThrow();
      for (int id = 0; id < will.tables().size(); id++) {
        PlanTable table = will.tables().get(id);
        Condition goal = game.personaOf(agent).goals().get(id).condition();
        assertThat(world.holds(table.assumes())).as("assumed in %s", scene).isTrue();
        if (!naive.holds(goal, scene, agent)
            && !new NaiveReading(game, scene, agent).isInFinalState(agent)) {
          checkTable(table, naive.plannerOf(agent), goal, world, scene);
        }
      }
    }
  }

  private void checkTable(
      PlanTable table, NaivePlanner planner, Condition goal, World world, Scene scene) {
    Game game = world.variables().game();
    Set<Integer> deeds = new HashSet<>();
    for (Set<Integer> refused : planner.draws()) {
      Optional<NaivePlanner.Plan> plan = planner.plan(scene, goal, refused);
      int place = table.rowFor(world, table.draw(refused::contains));
      Supplier<String> where = () -> goal + " refusing " + refused + " in " + scene;
      assertThat(place != PlanTable.NO_ROW).as(where).isEqualTo(plan.isPresent());
      seen.note(plan.isPresent() ? "plan" : "no plan", true);
      if (plan.isPresent()) {
        PlanTable.Row row = table.rows().get(place);
        Deed deed = game.story().deeds().get(row.deed());
        // Walks are numbered apart, but where one leads tells which it is.
        int first = deed.isWalk() ? plan.get().first() : row.deed();
        assertThat(new NaivePlanner.Plan(row.cost(), row.length(), first))
            .as(where)
            .isEqualTo(plan.get());
        assertThat(deed.text(game)).as(where).isEqualTo(planner.textOf(first));
        seen.note("long plan", row.length() > 2);
        seen.note("walk", deed.isWalk());
        deeds.add(first);
      }
    }
    seen.note("another under a draw", deeds.size() > 1);
  }

  private static Stream<Integer> doers(Game game) {
    return IntStream.concat(IntStream.of(Player.ID), game.characters()).boxed();
  }

  private static void checkMoves(Moves moves, Interpreter interpreter, World world) {
    List<Step> deeds =
        interpreter.possible(world).stream()
            .filter(step -> step instanceof Step.Turn || step instanceof Step.Do)
            .toList();
    List<Move> enabled =
        doers(interpreter.game())
            .flatMap(who -> moves.deedsOf(who).stream())
            .filter(move -> world.holds(move.guard()))
            .toList();
    assertThat(enabled).<Label>map(Move::label).containsExactlyInAnyOrderElementsOf(deeds);
    for (Step step : deeds) {
      World byMachine = world.copy();
      World byMove = world.copy();
      interpreter.take(byMachine, step);
      moves.take(step, byMove, agent -> List.of());
      assertThat(byMove).as("%s", step).isEqualTo(byMachine);
    }
  }
}
