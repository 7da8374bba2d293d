package org.fsmgen.runtime.will;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.fsmgen.runtime.rule.Guard;
import org.fsmgen.runtime.rule.Instruction;
import org.fsmgen.runtime.rule.Machine;
import org.fsmgen.runtime.rule.compile.Goals;
import org.fsmgen.runtime.variable.Valuation;
import org.fsmgen.runtime.variable.Variables;

/**
 * A character as a controller: a table for each of its goals.
 *
 * @param pursuits for each goal, that it is the first open one and the character can act
 */
public record Will(Nature nature, List<Guard> pursuits, List<PlanTable> tables) {
  public int agent() {
    return nature.id();
  }

  /** The place of the goal that a turn would be for. */
  public OptionalInt goalIn(Valuation world) {
    return IntStream.range(0, pursuits.size())
        .filter(goal -> Machine.holds(pursuits.get(goal), agent(), world))
        .findFirst();
  }

  public boolean holdsADraw(Valuation world) {
    return world.variables().hasDraws(agent()) && world.get(world.variables().draw(agent())) != 0;
  }

  /** The row that the draw in force gives, if it is for this goal; or {@link PlanTable#NO_ROW}. */
  public int lastingRow(int goal, Valuation world) {
    Variables variables = world.variables();
    if (!holdsADraw(world) || world.get(variables.draw(agent())) != goal + 1) {
      return PlanTable.NO_ROW;
    }
    return tables.get(goal).rowFor(world, heldDraw(goal, world));
  }

  /** The draw in force, as that goal's table counts them. */
  public int heldDraw(int goal, Valuation world) {
    return tables
        .get(goal)
        .draw(ability -> world.get(world.variables().refusal(agent(), ability)) == 1);
  }

  /** What a new draw does to the world. Where nothing is in doubt, there is no draw to hold. */
  public List<Instruction> drawing(int goal, int draw, Variables variables) {
    PlanTable table = tables.get(goal);
    return table.doubts().isEmpty()
        ? Goals.dropDraw(variables, agent())
        : Goals.holdDraw(variables, agent(), goal, table.refusedBy(draw));
  }
}
