package org.fsmgen.runtime.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Table;

/** Writes a table with one row on a line, so that version control shows which rows changed. */
final class TableWriter {
  private final Table table;
  private final OutputStream out;
  private final Game game;
  private final GuardTexts guards;
  private final List<String> states;
  private final List<String> actions;
  private final List<String> relations;
  private final Map<String, String> quotedGuards = new HashMap<>();
  private final StringBuilder text = new StringBuilder();

  TableWriter(Table table, OutputStream out) {
    this.table = table;
    this.out = out;
    this.game = table.game();
    this.guards = new GuardTexts(game);
    this.states = quoted(game.states());
    this.actions = quoted(game.actions());
    this.relations = Arrays.stream(Relation.values()).map(each -> quote(each.keyword())).toList();
  }

  void write(long seed) throws IOException {
    text.append("{\"format\": ").append(quote(TableFile.FORMAT));
    text.append(", \"version\": ").append(TableFile.VERSION);
    text.append(", \"game\": ").append(quote(game.title()));
    text.append(", \"seed\": ").append(seed).append(",\n \"agents\": {");
    for (int agent = 0; agent < game.agents().size(); agent++) {
      text.append(agent == 0 ? "\n  " : ",\n  ").append(quote(game.agents().get(agent).name()));
      appendRows(agent);
      flush();
    }
    text.append("\n }}\n");
    flush();
  }

  private void appendRows(int agent) {
    List<Row> rows = table.rows().ofAgent(agent);
    text.append(": [");
    for (int at = 0; at < rows.size(); at++) {
      text.append(at == 0 ? "\n   " : ",\n   ");
      appendRow(rows.get(at), table.next(table.rows().first(agent) + at));
    }
    text.append(rows.isEmpty() ? "]" : "\n  ]");
  }

  private void appendRow(Row row, int next) {
    text.append("{\"state\": ").append(states.get(row.cell().state()));
    text.append(", \"action\": ").append(actions.get(row.cell().action()));
    text.append(", \"relation\": ").append(relations.get(row.cell().relation().ordinal()));
    if (row.isGuarded()) {
      text.append(", \"if\": ");
      text.append(quotedGuards.computeIfAbsent(guards.of(row), TableWriter::quote));
    }
    text.append(", \"next\": ").append(next == Table.NONE ? "null" : states.get(next)).append('}');
  }

  private void flush() throws IOException {
    out.write(text.toString().getBytes(UTF_8));
    text.setLength(0);
  }

  private static List<String> quoted(List<? extends Declared> things) {
    return things.stream().map(thing -> quote(thing.name())).toList();
  }

  private static String quote(String text) {
    return new JsonPrimitive(text).toString();
  }
}
