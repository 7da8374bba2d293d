package org.fsmgen.runtime.author.tablefile.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Writes a table with one row on a line, so that version control shows which rows changed. */
final class TableWriter {
  private final OutputStream out;
  private final Map<StoredRow, String> lines = new HashMap<>();

  TableWriter(OutputStream out) {
    this.out = out;
  }

  void write(TableText table) throws IOException {
    put(
        "{\"format\": %s, \"version\": %s, \"game\": %s, \"seed\": %s,\n"
            .formatted(
                quote(TableText.FORMAT), table.version(), quote(table.title()), table.seed()));
    StringJoiner picks =
        new StringJoiner(",\n  ", " \"abilities\": {\n  ", "\n },\n").setEmptyValue("");
    table.abilities().forEach((who, names) -> picks.add(quote(who) + ": " + list(names)));
    put(picks + " \"agents\": {");
    String gap = "\n  ";
    for (TableText.Controller each : table.controllers()) {
      StringJoiner rows = new StringJoiner(",\n   ", "[\n   ", "\n  ]").setEmptyValue("[]");
      each.rows().forEach(row -> rows.add(lines.computeIfAbsent(row, TableWriter::line)));
      put(gap + quote(each.agent()) + ": " + rows);
      gap = ",\n  ";
    }
    put("\n }}\n");
  }

  private static String line(StoredRow row) {
    return "{\"state\": %s, \"action\": %s, \"relation\": %s%s%s, \"next\": %s}"
        .formatted(
            quote(row.state()),
            quote(row.action()),
            quote(row.relation()),
            row.guard().isEmpty() ? "" : ", \"if\": " + quote(row.guard()),
            row.outcome().isEmpty() ? "" : ", \"outcome\": " + quote(row.outcome()),
            row.next() == null ? "null" : quote(row.next()));
  }

  private static String list(List<String> names) {
    return names.stream().map(TableWriter::quote).collect(Collectors.joining(", ", "[", "]"));
  }

  private void put(String text) throws IOException {
    out.write(text.getBytes(UTF_8));
  }

  private static String quote(String text) {
    return new JsonPrimitive(text).toString();
  }
}
