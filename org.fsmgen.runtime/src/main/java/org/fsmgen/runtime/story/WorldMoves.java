package org.fsmgen.runtime.story;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.plan.Seeds;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.rule.Machine;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.Self;
import org.fsmgen.runtime.rule.Trace;
import org.fsmgen.runtime.rule.compile.Rules;
import org.fsmgen.runtime.variable.Variables;

/**
 * What happens by itself in a story that nobody attends: the game's {@code may}s, and the choice of
 * a build that they wait for. None of it needs a table.
 */
final class WorldMoves {
  /** While characters are busy, the world moves in one tick of so many. */
  private static final int ONE_IN = 4;

  /** Looking ahead stops here, and the story then goes on as if it had found something. */
  private static final int MOST_WORLDS = 1_000;

  private static final Self NOBODY = Self.plain(Player.ID);

  private final Scene scene;
  private final SplittableRandom random;
  private final Machine machine;
  private final Map<Step, Rule> rules = new LinkedHashMap<>();
  private final BitSet written = new BitSet();
  private int hopefulUntil = -1;

  WorldMoves(Scene scene, long seed) {
    Variables variables = scene.world.variables();
    Game game = variables.game();
    Rules compiler = new Rules(variables);
    List<Rule> events = compiler.events();
    this.scene = scene;
    this.random = new SplittableRandom(Seeds.derive(seed, "the world's moves"));
    this.machine = new Machine(events, List.of());
    for (int id = 0; id < game.builds().size(); id++) {
      rules.put(new Step.Choose(id), compiler.choose(id));
    }
    for (int id = 0; id < game.mays().size(); id++) {
      rules.put(new Step.Happen(id), compiler.may(id));
    }
    Stream.concat(rules.values().stream(), events.stream())
        .forEach(rule -> NOBODY.forEachIn(rule.body(), this::noteWrites));
  }

  boolean canMove() {
    return possible(scene.world).findAny().isPresent();
  }

  /** Takes and tells one of the moves that would change or say something, if it draws one. */
  boolean takeTurn(boolean isAnybodyBusy) {
    if (isAnybodyBusy && random.nextInt(ONE_IN) > 0) {
      return false;
    }
    List<Step> possible = new ArrayList<>(possible(scene.world).toList());
    while (!possible.isEmpty()) {
      Step step = possible.remove(random.nextInt(possible.size()));
      Trace trace = take(step, scene.world);
      if (!trace.net().isEmpty() || !trace.said(scene.world.variables().game()).isEmpty()) {
        scene.tell(step, trace);
        return true;
      }
    }
    return false;
  }

  /** False only if no moves lead to a world in which one of these could get on. */
  boolean mayHelp(List<Wait> waits) {
    List<Wait> touched =
        waits.stream().filter(wait -> wait.variables().anyMatch(written::get)).toList();
    if (touched.isEmpty() || !canMove()) {
      return false;
    } else if (scene.tick <= hopefulUntil) {
      return true;
    }
    Set<World> seen = new HashSet<>(Set.of(scene.world.copy()));
    for (Deque<World> open = new ArrayDeque<>(seen); !open.isEmpty(); open.remove()) {
      for (Step step : possible(open.element()).toList()) {
        World next = open.element().copy();
        take(step, next);
        if (seen.add(next)) {
          if (seen.size() > MOST_WORLDS || touched.stream().anyMatch(wait -> wait.endsIn(next))) {
            // A tick for each world, so that looking ahead costs no more than the story does.
            hopefulUntil = scene.tick + seen.size();
            return true;
          }
          open.add(next);
        }
      }
    }
    return false;
  }

  private Stream<Step> possible(World world) {
    return rules.entrySet().stream()
        .filter(each -> !machine.outcomes(each.getValue(), NOBODY, world).isEmpty())
        .map(Map.Entry::getKey);
  }

  private Trace take(Step step, World world) {
    return machine.take(Objects.requireNonNull(rules.get(step)), NOBODY, 0, world);
  }

  private void noteWrites(Instruction instruction) {
    if (instruction instanceof Instruction.Assign it) {
      written.set(it.variable());
    } else if (instruction instanceof Instruction.Add it) {
      written.set(it.variable());
    } else if (instruction instanceof Instruction.Put it) {
      written.set(it.variable());
    } else if (instruction instanceof Instruction.Count it) {
      it.wheels().forEach(wheel -> written.set(wheel.variable()));
    }
  }
}
