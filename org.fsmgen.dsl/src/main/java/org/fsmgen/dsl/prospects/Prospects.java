package org.fsmgen.dsl.prospects;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.fsmgen.runtime.analysis.slice.Reach;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.play.Change;
import org.fsmgen.runtime.play.Formula;
import org.fsmgen.runtime.play.Move;
import org.fsmgen.runtime.play.Moves;
import org.fsmgen.runtime.play.Picks;
import org.fsmgen.runtime.play.Values;
import org.fsmgen.runtime.play.Variables;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Rows;
import org.jspecify.annotations.Nullable;

/** Some moves, and the values that they might bring about. */
public final class Prospects {
  private final World start;
  private final List<Move> moves;
  private final IntFunction<Values> startValues;
  private final Reach reach;
  private @Nullable Map<Integer, List<Move>> writers;

  Prospects(World start, List<Move> moves, IntFunction<Values> startValues) {
    this.start = start;
    this.moves = moves;
    this.startValues = startValues;
    this.reach = Reach.of(moves, startValues);
  }

  /** The player's steps, with every choice of every open row. Empty where that is not cheap. */
  public static Optional<Prospects> ofQuests(Rows rows) {
    if (!new Effort().isSmallFor(rows)) {
      return Optional.empty();
    }
    List<Move> moves = new Moves(rows).ofAll(Picks.ANY);
    World start = World.start(rows.game());
    return Optional.of(new Prospects(start, moves, variable -> Values.of(start.get(variable))));
  }

  public World start() {
    return start;
  }

  public Variables variables() {
    return start.variables();
  }

  public Game game() {
    return variables().game();
  }

  public boolean allows(Formula formula) {
    return reach.allows(formula);
  }

  public Values valuesOf(int variable) {
    return reach.valuesOf(variable);
  }

  /** The moves that might happen. */
  public Stream<Move> possibleMoves() {
    return moves.stream().filter(move -> allows(move.guard()));
  }

  /** The moves, possible or not, that would make the test pass where it failed before. */
  public Stream<Move> providers(Formula.Test test) {
    return writersOf(test.variable()).stream().filter(move -> provides(move, test));
  }

  boolean provides(Move move, Formula.Test test) {
    int variable = test.variable();
    Values failing =
        move.guard().narrow(variable, domain(variable).intersect(test.values().complement()));
    return changeOf(move, variable)
        .filter(change -> change.image(failing).overlaps(test.values()))
        .isPresent();
  }

  /** The same, as if some moves did not exist. */
  Prospects without(Set<Move> left) {
    return new Prospects(
        start, moves.stream().filter(move -> !left.contains(move)).toList(), startValues);
  }

  int size() {
    return moves.size();
  }

  List<Move> writersOf(int variable) {
    if (writers == null) {
      writers = new HashMap<>();
      for (Move move : moves) {
        for (Change change : move.changes()) {
          writers.computeIfAbsent(change.variable(), key -> new ArrayList<>()).add(move);
        }
      }
    }
    return writers.getOrDefault(variable, List.of());
  }

  /** Every value that the variable could hold in some game like this one. */
  Values domain(int variable) {
    return switch (variables().kindOf(variable)) {
      case STATE -> Values.range(0, game().states().size() - 1L);
      case RELATION -> Values.range(0, Relation.values().length - 1L);
      case PLACE -> Values.range(Variables.NOWHERE, game().agents().size() - 1L);
      case FACT, FLAG, TRAIT -> Values.range(0, 1);
      case COUNTER -> {
        Counter counter = game().counters().get(variables().subjectOf(variable));
        yield Values.range(counter.min(), counter.max());
      }
    };
  }

  public static Optional<Change> changeOf(Move move, int variable) {
    return move.changes().stream().filter(change -> change.variable() == variable).findFirst();
  }
}
