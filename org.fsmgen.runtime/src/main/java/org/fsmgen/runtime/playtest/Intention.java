package org.fsmgen.runtime.playtest;

import java.util.List;
import java.util.Optional;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.Turns;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Machine;
import org.fsmgen.runtime.rule.compile.Conditions;
import org.fsmgen.runtime.rule.compile.Goals;

/**
 * What a character wants in one world, and what it would do about it.
 *
 * @param goal its first open goal, if it can act
 * @param turns those that it could take now, one for each draw that makes a difference
 * @param idleness why it would do no deed, as a clause; empty if some draw leads to one
 */
public record Intention(Optional<Goal> goal, List<Step.Turn> turns, Optional<String> idleness) {
  public static Intention of(Turns all, World world, int agent) {
    Game game = world.variables().game();
    Optional<Goal> goal = goalOf(world, agent);
    if (goal.isEmpty()) {
      return new Intention(goal, List.of(), Optional.of(withoutGoal(world, agent)));
    }
    List<Step.Turn> turns = all.possible(world, agent).stream().map(Turns.Choice::step).toList();
    if (turns.stream().anyMatch(turn -> turn.deed() != Step.Turn.WAITS)) {
      return new Intention(goal, turns, Optional.empty());
    }
    String planless =
        "%s finds no plan for '%s'"
            .formatted(game.nameOf(agent), new Wording(game).of(goal.get().condition()));
    return new Intention(goal, turns, Optional.of(all.wills().troubleOf(agent).orElse(planless)));
  }

  /** The first open goal of an agent that can act, or of {@link Player#ID}. */
  public static Optional<Goal> goalOf(World world, int who) {
    return new Goals(world.variables(), who).pursuedIn(world);
  }

  /** A sentence for each character that has no table. */
  public static List<String> troubles(Turns all) {
    return all.wills()
        .game()
        .characters()
        .mapToObj(all.wills()::troubleOf)
        .flatMap(Optional::stream)
        .map(trouble -> "A character takes no turns here: " + trouble + ".")
        .toList();
  }

  /** The turns that spell out another draw for the same deed. */
  public List<Step.Turn> otherDrawsOf(Step deed) {
    return turns.stream()
        .filter(turn -> !turn.equals(deed) && turn.unrolled().equals(deed))
        .toList();
  }

  /** Each of its turns once, under the plainest draw. */
  public List<Step> deeds() {
    return turns.stream().map(Step::unrolled).distinct().toList();
  }

  private static String withoutGoal(World world, int agent) {
    Game game = world.variables().game();
    String name = game.nameOf(agent);
    if (game.personaOf(agent).goals().isEmpty()) {
      return name + " has no goals, and so takes no turns";
    }
    Conditions conditions = new Conditions(world.variables());
    if (!Machine.holds(conditions.hasBegun(), agent, world)) {
      return name + " waits until a build is chosen";
    }
    return Machine.holds(conditions.isInNoFinalState(agent), agent, world)
        ? name + " has no open goal"
        : Refusal.isFinal(world, agent);
  }
}
