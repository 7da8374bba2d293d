package org.fsmgen.tests.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Trait;
import org.fsmgen.runtime.model.Who;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.tests.analysis.NaiveRules.Scene;

/** Holds the runtime's worlds against those of the naive rules. */
final class Scenes {
  private Scenes() {}

  static void assertSame(World world, Scene scene) {
    Game game = world.variables().game();
    NaiveReading naive = new NaiveReading(game, scene, 0);
    assertThat(scene.states()).isEqualTo(list(game.agents(), world::stateOf));
    assertThat(scene.relations()).isEqualTo(list(game.groups(), world::relationOf));
    assertThat(scene.holders()).isEqualTo(list(game.items(), world::holderOf));
    assertThat(scene.counters()).isEqualTo(list(game.counters(), world::counter));
    assertThat(list(game.facts(), scene.known()::contains))
        .isEqualTo(list(game.facts(), world::knows));
    assertThat(list(game.objectives(), id -> scene.notes().getOrDefault("stage " + id, -1)))
        .isEqualTo(list(game.objectives(), world::stageOf));
    if (!game.places().isEmpty()) {
      assertThat(list(game.agents(), naive::whereIs))
          .isEqualTo(list(game.agents(), world::whereIs));
    }
    assertThat(list(game.story().flags(), id -> naive.holds(new Condition.FlagSet(id))))
        .isEqualTo(list(game.story().flags(), id -> world.get(world.variables().flag(id)) == 1));
    IntStream.range(Player.ID, game.agents().size()).forEach(it -> assertPerson(world, scene, it));
  }

  private static void assertPerson(World world, Scene scene, int who) {
    Variables variables = world.variables();
    Game game = variables.game();
    NaiveReading naive = new NaiveReading(game, scene, who);
    List<Trait> traits = game.story().traits();
    assertThat(list(traits, id -> naive.holds(new Condition.TraitSet(Who.SELF, id))))
        .isEqualTo(list(traits, id -> world.get(variables.trait(who, id)) == 1));
    NaiveMind mind = new NaiveMind(game, scene, who);
    if (!game.personaOf(who).wants().isEmpty()) {
      assertThat(world.get(variables.done(who))).as("goals done").isEqualTo(mind.countDone());
    }
    if (variables.hasDraws(who)) {
      assertThat(world.get(variables.draw(who))).as("draw").isEqualTo(mind.drawnFor() + 1);
      assertThat(
              variables
                  .ofDraw(who)
                  .filter(id -> id != variables.draw(who) && world.get(id) == 1)
                  .mapToObj(variables::abilityOf))
          .containsExactlyInAnyOrderElementsOf(mind.refused());
    }
  }

  private static <T> List<T> list(List<?> declared, IntFunction<T> element) {
    return IntStream.range(0, declared.size()).mapToObj(element).toList();
  }
}
