package org.fsmgen.runtime.rule.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Who;
import org.fsmgen.runtime.rule.Guard;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.rule.Machine;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.variable.Valuation;
import org.fsmgen.runtime.variable.Variables;

/** Says what one character's goals mean: which it pursues, and when one is done. */
public final class Goals {
  /**
   * What happens once a goal holds after a step's events. It fires as an event does, after all the
   * author's, none of which can read what it writes.
   */
  public record Review(int who, int goal, Rule rule) {}

  private final Variables variables;
  private final int who;
  private final List<Guard> pursuits = new ArrayList<>();
  private final List<Review> reviews = new ArrayList<>();

  /** For an agent, or {@link Player#ID}. */
  public Goals(Variables variables, int who) {
    this.variables = variables;
    this.who = who;
    Conditions own = new Conditions(variables, who == Player.ID ? Who.PLAYER : Who.agent(who));
    List<Goal> goals = variables.game().personaOf(who).goals();
    List<Guard> kept = new ArrayList<>(List.of(own.isInNoFinalState(who)));
    Guard isFree = new Guard.All(List.copyOf(kept));
    int done = 0;
    for (int id = 0; id < goals.size(); id++) {
      Guard holds = own.of(goals.get(id).condition());
      boolean isStanding = goals.get(id).isStanding();
      Guard isUp = all(isFree, isStanding ? hasDone(done) : Guard.is(variables.done(who), done));
      pursuits.add(all(own.hasBegun(), isUp, new Guard.Not(holds)));
      if (variables.hasDraws(who)) {
        review(id, all(Guard.is(variables.draw(who), id + 1), holds), dropDraw(variables, who));
      }
      if (isStanding) {
        kept.add(holds);
        isFree = new Guard.All(List.copyOf(kept));
      } else {
        review(id, all(isUp, holds), List.of(assign(variables.done(who), ++done)));
      }
    }
  }

  /** Those of the player and of every character. */
  public static List<Review> reviews(Variables variables) {
    return IntStream.concat(IntStream.of(Player.ID), variables.game().characters())
        .mapToObj(who -> new Goals(variables, who))
        .flatMap(goals -> goals.reviews.stream())
        .toList();
  }

  /** Leaves the agent without a draw. */
  public static List<Instruction> dropDraw(Variables variables, int agent) {
    return variables.ofDraw(agent).mapToObj(variable -> assign(variable, 0)).toList();
  }

  /** Leaves it with a draw for that goal which refuses these abilities. */
  public static List<Instruction> holdDraw(
      Variables variables, int agent, int goal, List<Integer> refused) {
    return variables
        .ofDraw(agent)
        .mapToObj(
            id ->
                assign(
                    id,
                    id == variables.draw(agent)
                        ? goal + 1
                        : refused.contains(variables.abilityOf(id)) ? 1 : 0))
        .toList();
  }

  /** For each goal: that it is the first open one, of a character that can act. */
  public List<Guard> pursuits() {
    return pursuits;
  }

  /** The goal that is pursued in that world, if any is. */
  public Optional<Goal> pursuedIn(Valuation world) {
    return IntStream.range(0, pursuits.size())
        .filter(goal -> Machine.holds(pursuits.get(goal), who, world))
        .mapToObj(variables.game().personaOf(who).goals()::get)
        .findFirst();
  }

  public List<Review> reviews() {
    return reviews;
  }

  private Guard hasDone(int count) {
    return count == 0
        ? Guard.constant(true)
        : new Guard.Within(variables.done(who), count, Integer.MAX_VALUE);
  }

  private void review(int goal, Guard guard, List<Instruction> body) {
    Instruction due = new Instruction.Require(guard, Origin.Implied.THE_STEP_ITSELF);
    reviews.add(new Review(who, goal, new Rule(List.of(due), body)));
  }

  private static Instruction assign(int variable, int value) {
    return Instruction.assign(variable, value, Origin.Implied.THE_STEP_ITSELF);
  }

  private static Guard all(Guard... parts) {
    return new Guard.All(List.of(parts));
  }
}
