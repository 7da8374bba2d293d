package org.fsmgen.tests.export;

import java.util.List;
import java.util.SplittableRandom;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;

/** Chooses the steps of a random play. */
final class Walk {
  private Walk() {}

  static boolean hasSteps(Game game) {
    return !game.actions().isEmpty() && !game.agents().isEmpty();
  }

  /** Mostly a possible step, and now and then any at all. */
  static Step next(Interpreter interpreter, World world, SplittableRandom random) {
    List<Step> possible = interpreter.possible(world);
    if (!possible.isEmpty() && random.nextInt(4) > 0) {
      return possible.get(random.nextInt(possible.size()));
    }
    Game game = interpreter.game();
    if (!game.places().isEmpty() && random.nextInt(4) == 0) {
      return Step.going(random.nextInt(game.places().size()));
    } else if (!game.builds().isEmpty() && random.nextInt(4) == 0) {
      return Step.choosing(0);
    }
    return new Step(
        random.nextInt(game.actions().size()),
        random.nextInt(game.agents().size()),
        random.nextBoolean() ? Step.NONE : random.nextInt(-1, game.exchanges().size()));
  }
}
