package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Interpreter.Odds;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.StepReader;
import org.fsmgen.runtime.rule.Trace;
import org.fsmgen.runtime.table.Cell;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.tests.Games;
import org.fsmgen.tests.RandomCharacters;
import org.fsmgen.tests.RandomGames;
import org.fsmgen.tests.RandomLives;
import org.fsmgen.tests.Seeds;
import org.fsmgen.tests.analysis.NaiveRules.Scene;
import org.junit.jupiter.api.Test;

class InterpreterTest {
  private final Sightings seen = new Sightings();

  @Test
  void playsRandomGamesAsTheNaiveRulesDo() {
    for (int seed = 0; seed < 400; seed++) {
      String text = seed % 2 == 0 ? RandomGames.written(seed) : RandomGames.rpg(seed, false);
      SplittableRandom random = new SplittableRandom(seed);
      assertThat(Games.rowsIfValid(text)).as(text).isPresent();
      Sightings.check(text, seed, table -> play(table, random));
    }
    seen.assertMoreThan(2000, "step");
  }

  @Test
  void playsAMovingWorldAsTheNaiveRulesDo() {
    for (int seed = 0; seed < Seeds.count(100, 400); seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      Sightings.check(
          seed % 2 == 0 ? RandomLives.written(seed) : RandomLives.open(seed),
          seed,
          table -> IntStream.range(0, 4).forEach(round -> play(table, random)));
    }
    seen.assertMoreThan(50, "step", "of the world", "decided", "rolled", "line");
  }

  @Test
  void playsCharactersAsTheNaiveRulesDo() {
    for (int seed = 0; seed < Seeds.count(30, 100); seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      Sightings.checkIfCompiled(
          RandomCharacters.either(seed),
          seed,
          table -> IntStream.range(0, 4).forEach(round -> play(table, random)));
    }
    seen.assertMoreThan(5, "turn", "spelt draw", "deed of the player", "line");
  }

  private void play(Table table, SplittableRandom random) {
    StepReader reader = new StepReader(table.game());
    Interpreter interpreter = new Interpreter(table);
    NaiveRules naive = new NaiveRules(table, -1);
    World world = interpreter.start();
    assertSame(world, interpreter.opening(), naive.opening());
    Scene scene = naive.start();
    for (int i = 0; i < 20; i++) {
      List<Step> possible = interpreter.possible(world);
      Map<Step, NaiveTurn> turns = naive.turns(scene);
      assertThat(possible).as("in %s", scene).containsExactlyInAnyOrderElementsOf(turns.keySet());
      assertThat(possible).isSortedAccordingTo(Comparator.comparing(Step::unrolled));
      for (Step each : possible) {
        assertThat(reader.find(each.text(table.game()))).as(each.text(table.game())).contains(each);
      }
      if (possible.isEmpty()) {
        return;
      }
      Step step = possible.get(random.nextInt(possible.size()));
      if (step.act().isPresent()) {
        assertCell(interpreter, world, step);
      }
      if (step.outcome().isPresent()) {
        assertOdds(interpreter.outcomes(world, step), naive.chances(scene, step.act().get()));
      }
      assertSame(world, interpreter.perform(world, step).orElseThrow(), turns.get(step));
      scene = turns.get(step).scene;
      seen.note("step", true);
      seen.note("turn", step instanceof Step.Turn);
      seen.note("spelt draw", step instanceof Step.Turn it && it.refusing().isPresent());

      seen.note("deed of the player", step instanceof Step.Do);
      seen.note("of the world", step.isOfTheWorld());
      seen.note("decided", step.outcomeName().isPresent());
      seen.note("rolled", step.outcome().isPresent());
      seen.note("line", !turns.get(step).said.isEmpty());
    }
  }

  private static void assertCell(Interpreter interpreter, World world, Step step) {
    int group = interpreter.game().agents().get(step.self()).group();
    assertThat(interpreter.table().rows().get(interpreter.rowFor(world, step)).cell())
        .isEqualTo(
            new Cell(
                step.get(Step.Part.ACTION).orElseThrow(),
                world.stateOf(step.self()),
                world.relationOf(group)));
  }

  private static void assertOdds(List<Odds> odds, List<Long> chances) {
    double left = 1;
    for (int nth = 0; nth < chances.size(); nth++) {
      assertThat(odds.get(nth).share()).isCloseTo(left * chances.get(nth) / 100, within(1e-9));
      left *= 1 - chances.get(nth) / 100.0;
    }
  }

  private static void assertSame(World world, Trace trace, NaiveTurn turn) {
    Game game = world.variables().game();
    Scenes.assertSame(world, turn.scene);
    assertThat(trace.said(game)).isEqualTo(turn.said.stream().map(game.lines()::get).toList());
  }
}
