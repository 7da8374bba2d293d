package org.fsmgen.runtime.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.fsmgen.runtime.model.Action;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Exchange;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Yield;
import org.fsmgen.runtime.table.Cell;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Rows;

/** The meaning of a step: turns an agent's rows into moves. */
public final class Moves {
  private static final List<Integer> NO_EXCHANGE = List.of(Step.NO_EXCHANGE);
  private static final int RELATIONS = 3;

  /** The rows of one cell, and the relations whose cells they stand for. */
  private record Reaction(int first, List<Row> rows, Values relations) {}

  private final Rows rows;
  private final Game game;
  private final Variables variables;
  private final List<Wares> wares;

  public Moves(Rows rows) {
    this.rows = rows;
    this.game = rows.game();
    this.variables = new Variables(game);
    this.wares = Wares.of(rows);
  }

  public Rows rows() {
    return rows;
  }

  public Variables variables() {
    return variables;
  }

  /**
   * The agent's moves. Cells that differ only in their relation and react alike share theirs, so
   * that a move reads the relation only where it matters.
   */
  public List<Move> of(int agent, Picks picks) {
    return of(agent, picks, true);
  }

  /** The moves of every agent. */
  public List<Move> ofAll(Picks picks) {
    List<Move> moves = new ArrayList<>();
    for (int agent = 0; agent < game.agents().size(); agent++) {
      moves.addAll(of(agent, picks));
    }
    return moves;
  }

  /** Every variable that a step on the agent might change, under any table. */
  public int[] variablesChangedBy(int agent) {
    Outcome all = new Outcome(variables, agent);
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Row last = null;
    for (Row row : rows.ofAgent(agent)) {
      Action action = game.actions().get(row.cell().action());
      if (last == null || last.cell().action() != row.cell().action()) {
        all.set(variables.state(agent), 0);
        addYields(action, agent, all);
        all.run(action.effects());
      }
      if (!row.effects().isEmpty() && seen.add(row.effects())) {
        all.run(row.effects());
      }
      last = row;
    }

    for (int id : wares.get(agent).exchanges()) {
      Exchange exchange = game.exchanges().get(id);
      all.run(List.of(exchange.price(), new Effect.Gains(exchange.item())));
    }
    return all.changes().stream().mapToInt(Change::variable).toArray();
  }

  /** The agent's moves, with those of each row apart. */
  public List<Move> rowByRow(int agent, Picks picks) {
    return of(agent, picks, false);
  }

  private List<Move> of(int agent, Picks picks, boolean merge) {
    List<Row> all = rows.ofAgent(agent);
    List<Move> moves = new ArrayList<>();
    List<Reaction> reactions = new ArrayList<>();
    for (int at = 0, end = 0; at < all.size(); at = end) {
      Cell cell = all.get(at).cell();
      while (end < all.size() && all.get(end).cell().compareTo(cell) == 0) {
        end++;
      }
      Values relation = Values.of(cell.relation().ordinal());
      Reaction reaction = new Reaction(rows.first(agent) + at, all.subList(at, end), relation);
      if (!merge || !mergeInto(reactions, reaction, picks)) {
        reactions.add(reaction);
      }
      Cell next = end < all.size() ? all.get(end).cell() : null;
      if (next == null || next.action() != cell.action() || next.state() != cell.state()) {
        reactions.forEach(each -> addMoves(agent, each, picks, moves));
        reactions.clear();
      }
    }
    return moves;
  }

  private static boolean mergeInto(List<Reaction> reactions, Reaction reaction, Picks picks) {
    for (int i = 0; i < reactions.size(); i++) {
      Reaction other = reactions.get(i);
      if (alike(other, reaction, picks)) {
        Values relations = other.relations().union(reaction.relations());
        reactions.set(i, new Reaction(other.first(), other.rows(), relations));
        return true;
      }
    }
    return false;
  }

  private static boolean alike(Reaction one, Reaction other, Picks picks) {
    boolean alike = one.rows().size() == other.rows().size();
    for (int i = 0; alike && i < one.rows().size(); i++) {
      Row mine = one.rows().get(i);
      Row theirs = other.rows().get(i);
      alike =
          mine.guard().equals(theirs.guard())
              && mine.effects().equals(theirs.effects())
              && picks.of(one.first() + i, mine).equals(picks.of(other.first() + i, theirs));
    }
    return alike;
  }

  private void addMoves(int id, Reaction reaction, Picks picks, List<Move> moves) {
    Agent agent = game.agents().get(id);
    Cell cell = reaction.rows().get(0).cell();
    Action action = game.actions().get(cell.action());
    List<Integer> exchanges =
        action.yields().contains(Yield.EXCHANGE) ? wares.get(id).exchanges() : NO_EXCHANGE;
    if (exchanges.isEmpty()) {
      return;
    }
    List<Formula> reached = new ArrayList<>();
    reached.add(Formula.is(variables.state(id), cell.state()));
    if (reaction.relations().size() < RELATIONS) {
      reached.add(Formula.test(variables.relation(agent.group()), reaction.relations()));
    }
    reached.add(formula(action.requires(), id));
    reached.add(formula(agent.requires(), id));
    reached.add(formula(game.groups().get(agent.group()).requires(), id));
    int number = reaction.first();
    for (Row row : reaction.rows()) {
      Formula guard = formula(row.guard(), id);
      reached.add(guard);
      Formula fires = Formula.all(reached);
      reached.remove(reached.size() - 1);
      for (int exchange : exchanges) {
        Step step = new Step(cell.action(), id, exchange);
        for (int next : picks.of(number, row)) {
          moves.add(move(step, number, row, next, fires));
        }
      }
      if (row.isGuarded()) {
        reached.add(guard.negate());
      }
      number++;
    }
  }

  private Move move(Step step, int number, Row row, int next, Formula fires) {
    int agent = step.agent();
    Action action = game.actions().get(step.action());
    Outcome outcome = new Outcome(variables, agent);
    Exchange exchange =
        step.exchange() == Step.NO_EXCHANGE ? null : game.exchanges().get(step.exchange());
    if (exchange != null) {
      outcome.require(Formula.is(variables.place(exchange.item()), agent));
      outcome.afford(exchange.price());
    }
    outcome.set(variables.state(agent), next);
    if (action.succeedsIn(next)) {
      addYields(action, agent, outcome);
      if (exchange != null) {
        outcome.run(List.of(exchange.price(), new Effect.Gains(exchange.item())));
      }
      outcome.run(action.effects());
    }
    outcome.run(row.effects());
    return new Move(step, number, outcome.guard(fires), outcome.changes());
  }

  private void addYields(Action action, int agent, Outcome outcome) {
    if (action.yields().contains(Yield.ITEMS)) {
      wares.get(agent).items().forEach(item -> outcome.moveItem(item, agent, Player.ID));
    }
    if (action.yields().contains(Yield.FACTS)) {
      game.agents().get(agent).knows().forEach(fact -> outcome.run(new Effect.Learns(fact)));
    }
  }

  private Formula formula(Condition condition, int self) {
    return Formulas.of(condition, variables, self);
  }
}
