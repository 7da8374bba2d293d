package org.fsmgen.runtime.author.warning;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.fold.Folded;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.move.Picks;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.rule.Trace;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Variables;

/**
 * All that can happen under a table, with no regard to objectives and with the clocks running. Of
 * the characters, it has the turns of the {@link Doers}.
 */
final class RealPlays {
  final Interpreter interpreter;
  final Game game;
  final Variables variables;

  /** Also those that are impossible, and those that change nothing. */
  final List<Move> moves = new ArrayList<>();

  final Mechanics mechanics;

  private final IdentityHashMap<Effect, Position> positions = new IdentityHashMap<>();

  private final Map<Label, List<Move>> byLabel;

  RealPlays(Table table, Limits limits) {
    this.interpreter = new Interpreter(table);
    this.game = table.game();
    Moves source = new Moves(table.rows());
    this.variables = source.variables();
    Picks picks = Picks.of(table);
    for (int agent = 0; agent < game.agents().size(); agent++) {
      limits.check();
      moves.addAll(source.of(agent, picks));
    }
    moves.addAll(source.agentless(List.of(Player.ID)));
    for (int agent : Doers.among(source, moves, table)) {
      limits.check();
      moves.addAll(source.deedsOf(agent));
    }
    this.byLabel = moves.stream().collect(Collectors.groupingBy(Move::label));
    this.mechanics = new Mechanics(moves, interpreter.start());
    Site.all(game)
        .forEach(site -> site.effects().forEach(it -> positions.put(it, site.position())));
  }

  Stream<Move> movesOf(Label label) {
    return byLabel.getOrDefault(label, List.of()).stream();
  }

  /** The move by which the step is taken in that world, if it is possible. */
  Optional<Move> moveFor(Step step, World world) {
    return movesOf(step).filter(move -> world.holds(move.guard())).findFirst();
  }

  /** The exchange, rule or other site that a part of a move comes from, unless it is implied. */
  Optional<Position> positionOf(Folded.Part part, Move move) {
    if (part.origin() instanceof Origin.Traded) {
      int exchange = move.label().act().orElseThrow().exchange().orElseThrow();
      return Optional.of(game.exchanges().get(exchange).position());
    }
    return part.origin() instanceof Origin.Written it
        ? Optional.ofNullable(positions.get(it.effect()))
        : Optional.empty();
  }

  World start() {
    return mechanics.start().copy();
  }

  /** Takes a step of a play that a search has found. If it is not possible, that is a bug. */
  Trace replay(World world, Step step) {
    return interpreter
        .perform(world, step)
        .orElseThrow(() -> new IllegalStateException("'" + step.text(game) + "' does not replay"));
  }
}
