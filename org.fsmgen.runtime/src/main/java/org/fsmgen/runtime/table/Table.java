package org.fsmgen.runtime.table;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;

/**
 * A controller for every agent: the next state of each row. Its game has the abilities that it
 * picks.
 */
public final class Table {
  /** The next state of a {@code none} row. */
  public static final int NONE = -1;

  /** Stands for an open row that has no pick yet; a table never holds it. */
  public static final int UNPICKED = -2;

  private final Rows rows;
  private final int[] next;

  private Table(Rows rows, int[] next) {
    this.rows = rows;
    this.next = next;
  }

  /** The one table of a game without open rows. */
  public static Table written(Rows rows) {
    return of(rows, rows.writtenStates());
  }

  /** The table with these next states, by row number. Each must be a choice of its row. */
  public static Table of(Rows rows, int[] next) {
    if (next.length != rows.count()) {
      throw new IllegalArgumentException(next.length + " states for " + rows.count() + " rows");
    }
    int number = 0;
    for (int agent = 0; agent < rows.game().agents().size(); agent++) {
      for (Row row : rows.ofAgent(agent)) {
        if (!allows(row, next[number])) {
          throw new IllegalArgumentException("row " + number + " cannot lead to " + next[number]);
        }
        number++;
      }
    }
    return new Table(rows, next.clone());
  }

  /** The table whose open rows, in order, lead to these states. */
  public static Table ofGenome(Rows rows, int[] genome) {
    int[] open = rows.openRows();
    if (genome.length != open.length) {
      throw new IllegalArgumentException(genome.length + " genes for " + open.length + " rows");
    }
    int[] next = rows.writtenStates();
    for (int gene = 0; gene < genome.length; gene++) {
      next[open[gene]] = genome[gene];
    }
    return of(rows, next);
  }

  /** Whether a table may hold this state, or {@link #NONE}, for the row. */
  public static boolean allows(Row row, int state) {
    return row.choices().isEmpty()
        ? state == NONE
        : Collections.binarySearch(row.choices(), state) >= 0;
  }

  public Rows rows() {
    return rows;
  }

  public Game game() {
    return rows.game();
  }

  /** The abilities that it picks, by the id of each character or {@link Player#ID}, ascending. */
  public Map<Integer, List<Integer>> abilities() {
    Map<Integer, List<Integer>> picks = new TreeMap<>();
    for (int who = Player.ID; who < game().agents().size(); who++) {
      Optional<List<Integer>> bred = game().personaOf(who).bred();
      if (bred.isPresent()) {
        picks.put(who, bred.get());
      }
    }
    return picks;
  }

  /** Whether another table of its game could differ from it. */
  public boolean hasPicks() {
    return rows.openCount() > 0 || !abilities().isEmpty();
  }

  /** The state that the row with this number leads to, or {@link #NONE}. */
  public int next(int row) {
    return next[row];
  }

  /**
   * Such as {@code Smith on ask from Idle when neutral -> Answer}, for a row that is not {@code
   * none}.
   */
  public String describe(int row) {
    return game().agents().get(rows.agentOf(row)).name()
        + " "
        + rows.get(row).text(game())
        + " -> "
        + game().states().get(next[row]).name();
  }

  /** A copy of every row's next state. */
  public int[] nextStates() {
    return next.clone();
  }

  /** The next states of the open rows. */
  public int[] genome() {
    return Arrays.stream(rows.openRows()).map(this::next).toArray();
  }
}
