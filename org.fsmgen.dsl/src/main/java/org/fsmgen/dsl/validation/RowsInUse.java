package org.fsmgen.dsl.validation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.table.Cells;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Rows;

/** The rows of a game, each once, however many agents share it. */
final class RowsInUse {
  private final Rows rows;
  private final List<Row> distinct = new ArrayList<>();
  private final IdentityHashMap<Row, Cells> cells = new IdentityHashMap<>();
  private final List<Integer> samples = new ArrayList<>();

  RowsInUse(Rows rows) {
    this.rows = rows;

    Set<List<Row>> lists = Collections.newSetFromMap(new IdentityHashMap<>());
    for (int agent = 0; agent < rows.game().agents().size(); agent++) {
      if (lists.add(rows.ofAgent(agent))) {
        samples.add(agent);
        Cells own = rows.cellsOf(agent);
        for (Row row : rows.ofAgent(agent)) {
          if (cells.putIfAbsent(row, own) == null) {
            distinct.add(row);
          }
        }
      }
    }
  }

  Rows rows() {
    return rows;
  }

  Game game() {
    return rows.game();
  }

  Cells cellsOf(Row row) {
    return Objects.requireNonNull(cells.get(row));
  }

  List<Row> distinct() {
    return distinct;
  }

  /** Hands on an agent's rows cell by cell. */
  static void forEachCell(List<Row> rows, Consumer<List<Row>> action) {
    for (int first = 0, end = 1; end <= rows.size(); end++) {
      if (end == rows.size() || rows.get(end).cell().compareTo(rows.get(first).cell()) != 0) {
        action.accept(rows.subList(first, end));
        first = end;
      }
    }
  }

  /** One of each set of agents that have the very same rows. */
  List<Integer> samples() {
    return samples;
  }
}
