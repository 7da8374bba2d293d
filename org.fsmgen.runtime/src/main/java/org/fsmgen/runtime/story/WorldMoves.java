package org.fsmgen.runtime.story;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.plan.Seeds;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.Self;
import org.fsmgen.runtime.rule.Trace;

/**
 * What happens by itself in a story that nobody attends: the game's {@code may}s, and the choice of
 * a build that they and the characters wait for. None of it needs a table.
 */
final class WorldMoves {
  /** While characters are busy, the world moves in one tick of so many. */
  private static final int ONE_IN = 4;

  static final Self NOBODY = Self.plain(Player.ID);

  private final Scene scene;
  private final SplittableRandom random;
  private final Map<Step, Rule> rules = new LinkedHashMap<>();

  WorldMoves(Scene scene, long seed) {
    Game game = scene.world.variables().game();
    this.scene = scene;
    this.random = new SplittableRandom(Seeds.derive(seed, "the world's moves"));
    if (!game.mays().isEmpty() || game.characters().findAny().isPresent()) {
      for (int id = 0; id < game.builds().size(); id++) {
        rules.put(new Step.Choose(id), scene.rules.choose(id));
      }
    }
    for (int id = 0; id < game.mays().size(); id++) {
      rules.put(new Step.Happen(id), scene.rules.may(id));
    }
  }

  Collection<Rule> rules() {
    return rules.values();
  }

  boolean canMove() {
    return rules.values().stream().anyMatch(this::isPossible);
  }

  /** Takes and tells one of the moves that would change or say something, if it draws one. */
  boolean takeTurn(BooleanSupplier isAnybodyBusy) {
    if (rules.isEmpty() || (isAnybodyBusy.getAsBoolean() && random.nextInt(ONE_IN) > 0)) {
      return false;
    }
    List<Map.Entry<Step, Rule>> possible = new ArrayList<>(rules.entrySet());
    possible.removeIf(move -> !isPossible(move.getValue()));
    while (!possible.isEmpty()) {
      Map.Entry<Step, Rule> move = possible.remove(random.nextInt(possible.size()));
      Trace trace = scene.machine.take(move.getValue(), NOBODY, 0, scene.world);
      if (!trace.net().isEmpty() || !trace.said(scene.world.variables().game()).isEmpty()) {
        scene.follow(move.getKey(), trace);
        return true;
      }
    }
    return false;
  }

  private boolean isPossible(Rule rule) {
    return !scene.machine.outcomes(rule, NOBODY, scene.world).isEmpty();
  }
}
