package org.fsmgen.runtime.plan;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.fsmgen.runtime.collect.Multimaps;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.move.Picks;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;

/**
 * What steps, moves of the world and events might bring about under some table, which a character
 * can only wait for.
 */
final class QuestSteps {
  private final Moves moves;
  private final IntObjectHashMap<IntArrayList> agentsByVariable = new IntObjectHashMap<>();

  QuestSteps(Game game) {
    moves = new Moves(Rows.of(game));
    for (int agent = 0; agent < game.agents().size(); agent++) {
      for (int variable : moves.variablesChangedBy(agent)) {
        Multimaps.add(agentsByVariable, variable, agent);
      }
    }
  }

  boolean provide(Formula.Test test) {
    Values range = moves.variables().get(test.variable()).values();
    int[] agents = agentsByVariable.getOrDefault(test.variable(), new IntArrayList()).toArray();
    return Stream.concat(
            moves.agentless(List.of()).stream(),
            Arrays.stream(agents).boxed().flatMap(agent -> moves.of(agent, Picks.ANY).stream()))
        .filter(move -> !move.guard().isFalse())
        .anyMatch(
            move ->
                move.unfollowed().isPresent()
                    ? move.changeOf(test.variable()).isPresent()
                    : move.provides(test, range));
  }
}
