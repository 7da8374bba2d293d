package org.fsmgen.runtime.author.analysis.slice;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.fsmgen.runtime.collect.Multimaps;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.move.Picks;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Variables;

/**
 * The moves of the agents that can bear on any objective or {@code never}: a first, coarse cone of
 * influence, which spares turning the rows of every bystander into moves.
 */
public final class ConeOfInfluence {
  private final Moves source;
  private final Game game;
  private final IntObjectHashMap<IntArrayList> writers = new IntObjectHashMap<>();

  public ConeOfInfluence(Moves source) {
    this.source = source;
    this.game = source.rows().game();
    for (int agent = 0; agent < game.agents().size(); agent++) {
      for (int variable : source.variablesChangedBy(agent)) {
        Multimaps.add(writers, variable, agent);
      }
    }
    // Each of the other moves stands alone, as if it were an agent after the last.
    for (int at = 0; at < source.agentless().size(); at++) {
      for (Change change : source.agentless().get(at).changes()) {
        Multimaps.add(writers, change.variable(), game.agents().size() + at);
      }
    }
  }

  /** In the order of their agents. */
  public List<Move> moves(Picks picks) {
    Variables variables = source.variables();
    BitSet seen = new BitSet();
    IntArrayList pending = new IntArrayList();
    IntConsumer read =
        variable -> {
          if (!seen.get(variable)) {
            seen.set(variable);
            pending.add(variable);
          }
        };
    Stream.concat(
            game.objectives().stream().map(objective -> Question.of(objective, variables)),
            game.nevers().stream().map(never -> Question.of(never, variables)))
        .flatMap(question -> question.formulas().stream())
        .forEach(formula -> formula.forEachTest(test -> read.accept(test.variable())));
    Consumer<Formula.Test> readTested = test -> read.accept(test.variable());
    Map<Integer, List<Move>> byAgent = new TreeMap<>();
    while (!pending.isEmpty()) {
      IntArrayList agents = writers.get(pending.removeLast());
      for (int i = 0; agents != null && i < agents.size(); i++) {
        int agent = agents.get(i);
        if (!byAgent.containsKey(agent)) {
          int past = agent - game.agents().size();
          List<Move> moves =
              past < 0 ? source.of(agent, picks) : List.of(source.agentless().get(past));
          byAgent.put(agent, moves);
          moves.forEach(move -> move.guard().forEachTest(readTested));
          if (past < 0) {
            // Other picks may make rows of different relations differ.
            read.accept(variables.relation(game.agents().get(agent).group()));
          }
        }
      }
    }
    return byAgent.values().stream().flatMap(List::stream).toList();
  }
}
