package org.fsmgen.runtime.plan;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.fsmgen.runtime.Fixtures;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.plan.packed.PackedTask;
import org.fsmgen.runtime.play.World;
import org.junit.jupiter.api.Test;

class ReplayTest {
  @Test
  void refusesAPlanThatDoesNotPlayOrMissesItsGoalOrCost() {
    Game game = Fixtures.game("door");
    Actor ann = Actor.written(game, 0);
    PackedTask task = new Planner(game).task(ann, ann.goals().get(0).condition()).packed();
    World world = World.start(game);
    Replay replay = new Replay(new int[world.variables().count()]);
    long[] prices = {1, 1};

    replay.check(task, prices, world, new int[] {0, 1}, 2);
    assertThatThrownBy(() -> replay.check(task, prices, world, new int[] {1, 0}, 2))
        .hasMessageContaining("impossible");
    assertThatThrownBy(() -> replay.check(task, prices, world, new int[] {0}, 1))
        .hasMessageContaining("misses");
    assertThatThrownBy(() -> replay.check(task, prices, world, new int[] {0, 1}, 1))
        .hasMessageContaining("misses");
  }
}
