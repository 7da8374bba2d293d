package org.fsmgen.runtime.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Relation;

/**
 * Every row of a game, numbered from 0: agent by agent, within an agent by action, state and
 * relation, and within a cell by precedence.
 */
public final class Rows {
  public static final int LIMIT = 20_000_000;
  public static final int NO_ROW = -1;

  private final Game game;
  private final Cells cells;
  private final List<List<Row>> ofAgent;
  private final List<Cells> cellsOfAgent;
  private final int[] first;
  private final int openCount;

  private Rows(Game game) {
    this.game = game;
    this.cells = new Cells(game, game.valids());
    this.first = new int[game.agents().size() + 1];
    this.ofAgent = new ArrayList<>();
    this.cellsOfAgent = new ArrayList<>();
    RuleLayers layers = new RuleLayers(game);
    IdentityHashMap<List<Row>, Integer> openIn = new IdentityHashMap<>();
    int open = 0;
    for (int id = 0; id < game.agents().size(); id++) {
      Agent agent = game.agents().get(id);
      List<Row> rows = layers.rowsOf(agent);
      first[id + 1] = first[id] + rows.size();
      if (first[id + 1] > LIMIT) {
        throw new TooManyRowsException(agent.position());
      }
      ofAgent.add(rows);
      cellsOfAgent.add(layers.cellsOf(agent));
      open += openIn.computeIfAbsent(rows, Rows::countOpen);
    }
    this.openCount = open;
  }

  private Rows(Rows same, Game game) {
    this.game = game;
    this.cells = same.cells;
    this.ofAgent = same.ofAgent;
    this.cellsOfAgent = same.cellsOfAgent;
    this.first = same.first;
    this.openCount = same.openCount;
  }

  /**
   * Works out the rows of a game.
   *
   * @throws TooManyRowsException past {@link #LIMIT}
   */
  public static Rows of(Game game) {
    return new Rows(game);
  }

  /** The same rows, of the game as {@link Game#bred} gives it. */
  public Rows bred(Map<Integer, List<Integer>> abilities) {
    return abilities.isEmpty() ? this : new Rows(this, game.bred(abilities));
  }

  private static int countOpen(List<Row> rows) {
    int open = 0;
    for (Row row : rows) {
      open += row.isOpen() ? 1 : 0;
    }
    return open;
  }

  public Game game() {
    return game;
  }

  public Cells cells() {
    return cells;
  }

  /** The cells as the agent's own {@code valid} lines limit them too. */
  public Cells cellsOf(int agent) {
    return cellsOfAgent.get(agent);
  }

  public int count() {
    return first[first.length - 1];
  }

  public int openCount() {
    return openCount;
  }

  public boolean hasChance() {
    return ofAgent.stream().flatMap(List::stream).anyMatch(Row::hasChance);
  }

  /** The agent's rows. Agents that no rule tells apart get the very same list. */
  public List<Row> ofAgent(int agent) {
    return ofAgent.get(agent);
  }

  /** The number of the agent's first row; the others follow it. */
  public int first(int agent) {
    return first[agent];
  }

  public Row get(int number) {
    int agent = agentOf(number);
    return ofAgent.get(agent).get(number - first[agent]);
  }

  /** False too for {@link #NO_ROW}. */
  public boolean isOpen(int number) {
    return number != NO_ROW && get(number).isOpen();
  }

  /**
   * The open rows whose picks bear on a step that fires this one: itself, or with several outcomes
   * all of its cell.
   */
  public List<Integer> openBehind(int number) {
    if (number == NO_ROW) {
      return List.of();
    }
    int agent = agentOf(number);
    Cell cell = get(number).cell();
    List<Integer> inCell =
        IntStream.range(find(agent, cell.action(), cell.state(), cell.relation()), first[agent + 1])
            .takeWhile(row -> get(row).cell().equals(cell))
            .boxed()
            .toList();
    return (inCell.stream().anyMatch(row -> !get(row).isSure()) ? inCell : List.of(number))
        .stream().filter(this::isOpen).toList();
  }

  public int agentOf(int number) {
    int low = 0;
    int high = first.length - 1;
    while (high - low > 1) {
      int middle = (low + high) >>> 1;
      if (first[middle] <= number) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** The number of the cell's first row, or {@link #NO_ROW}. */
  public int find(int agent, int action, int state, Relation relation) {
    List<Row> rows = ofAgent.get(agent);
    int low = 0;
    int high = rows.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (rows.get(middle).cell().compareTo(action, state, relation) < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    boolean found =
        low < rows.size() && rows.get(low).cell().compareTo(action, state, relation) == 0;
    return found ? first[agent] + low : NO_ROW;
  }

  /** The numbers of the open rows, ascending: the places of the genome. */
  public int[] openRows() {
    int[] open = new int[openCount];
    int found = 0;
    int number = 0;
    for (List<Row> rows : ofAgent) {
      for (Row row : rows) {
        if (row.isOpen()) {
          open[found++] = number;
        }
        number++;
      }
    }
    return open;
  }

  /** For each row its one choice, {@link Table#NONE}, or {@link Table#UNPICKED} if it is open. */
  public int[] writtenStates() {
    int[] next = new int[count()];
    Arrays.fill(next, Table.NONE);
    int number = 0;
    for (List<Row> rows : ofAgent) {
      for (Row row : rows) {
        if (!row.choices().isEmpty()) {
          next[number] = row.isOpen() ? Table.UNPICKED : row.choices().get(0);
        }
        number++;
      }
    }
    return next;
  }
}
