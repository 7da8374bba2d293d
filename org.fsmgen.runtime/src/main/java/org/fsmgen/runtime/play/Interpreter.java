package org.fsmgen.runtime.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;

/** Plays a game by a table. It keeps no world of its own, so threads may share it. */
public final class Interpreter {
  /** Where an objective stands in one world. A play keeps the first that is not open. */
  public enum Standing {
    OPEN,
    WON,
    FAILED
  }

  private final Table table;
  private final Moves moves;
  private final Map<Integer, List<Move>> movesOfAgent = new ConcurrentHashMap<>();

  public Interpreter(Table table) {
    this.table = table;
    this.moves = new Moves(table.rows());
  }

  public Table table() {
    return table;
  }

  public Game game() {
    return table.game();
  }

  public World start() {
    return World.start(game());
  }

  /** The possible steps, by agent, action and exchange. */
  public List<Step> possible(World world) {
    List<Step> steps = new ArrayList<>();
    for (int agent = 0; agent < game().agents().size(); agent++) {
      steps.addAll(possible(world, agent));
    }
    return steps;
  }

  /** The possible steps on one agent. */
  public List<Step> possible(World world, int agent) {
    return movesOf(agent).stream()
        .filter(move -> world.holds(move.guard()))
        .map(Move::step)
        .toList();
  }

  /** Takes the step if it is possible, and otherwise leaves the world as it is. */
  public boolean take(World world, Step step) {
    Optional<Move> move = moveFor(world, step);
    move.ifPresent(found -> world.apply(found.changes()));
    return move.isPresent();
  }

  /** The world after a play from the start, unless one of its steps is not possible. */
  public Optional<World> replay(List<Step> play) {
    World world = start();
    return play.stream().allMatch(step -> take(world, step))
        ? Optional.of(world)
        : Optional.empty();
  }

  /** The moves by which the steps of a possible play from the world are taken. */
  public List<Move> movesOf(List<Step> play, World from) {
    World world = from.copy();
    List<Move> taken = new ArrayList<>();
    for (Step step : play) {
      Move move = moveFor(world, step).orElseThrow();
      world.apply(move.changes());
      taken.add(move);
    }
    return taken;
  }

  /** The number of the row that the step would fire, or {@link Rows#NO_ROW} if it is impossible. */
  public int rowFor(World world, Step step) {
    return moveFor(world, step).map(move -> rowInCurrentCell(world, move)).orElse(Rows.NO_ROW);
  }

  public static Standing standing(Objective objective, World world) {
    if (world.holds(objective.condition(), Player.ID)) {
      return Standing.WON;
    }
    return world.holds(objective.unless(), Player.ID) ? Standing.FAILED : Standing.OPEN;
  }

  /** A move may stand for the rows of several relations, each at the same place in its cell. */
  private int rowInCurrentCell(World world, Move move) {
    Rows rows = table.rows();
    int agent = move.step().agent();
    int action = move.step().action();
    int state = world.stateOf(agent);
    int group = game().agents().get(agent).group();
    int written = rows.find(agent, action, state, rows.get(move.row()).cell().relation());
    return rows.find(agent, action, state, world.relationOf(group)) + move.row() - written;
  }

  private Optional<Move> moveFor(World world, Step step) {
    return movesOf(step.agent()).stream()
        .filter(move -> move.step().equals(step) && world.holds(move.guard()))
        .findFirst();
  }

  private List<Move> movesOf(int agent) {
    return movesOfAgent.computeIfAbsent(agent, id -> moves.of(id, Picks.of(table)));
  }
}
