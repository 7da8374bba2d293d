package org.fsmgen.runtime.author.tablefile.text;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.playtest.Names;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Table;

/**
 * A table as its file spells it, before it is measured against any game.
 *
 * @param abilities of each picked character, under its key in a history
 */
public record TableText(
    int version,
    String title,
    long seed,
    Map<String, List<String>> abilities,
    List<Controller> controllers) {
  public static final String FORMAT = "fsmgen-table";

  /** The latest. A table is written in the first version that can hold it. */
  public static final int VERSION = 3;

  /** The rows that stand under one agent's name. */
  public record Controller(String agent, List<StoredRow> rows) {}

  public static TableText of(Table table, long seed) {
    Game game = table.game();
    GuardTexts guards = new GuardTexts(game);
    List<Controller> controllers = new ArrayList<>();
    for (int id = 0; id < game.agents().size(); id++) {
      List<Row> rows = table.rows().ofAgent(id);
      int first = table.rows().first(id);
      // A view, since a table may have millions of rows.
      List<StoredRow> spelled =
          new AbstractList<>() {
            @Override
            public StoredRow get(int at) {
              return StoredRow.of(game, rows.get(at), guards, table.next(first + at));
            }

            @Override
            public int size() {
              return rows.size();
            }
          };
      controllers.add(new Controller(game.agents().get(id).name(), spelled));
    }
    Map<String, List<String>> abilities = new LinkedHashMap<>();
    table
        .abilities()
        .forEach((who, ids) -> abilities.put(History.keyOf(game, who), game.story().namesOf(ids)));
    int ofRows = game.outcomes().isEmpty() ? 1 : 2;
    return new TableText(
        abilities.isEmpty() ? ofRows : VERSION, game.title(), seed, abilities, controllers);
  }

  public void write(OutputStream out) throws IOException {
    new TableWriter(out).write(this);
  }

  /** As a file holds it. */
  public String text() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      write(bytes);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return bytes.toString(StandardCharsets.UTF_8);
  }

  /** Whether the game has at least half of these agents, or this half of the game's. */
  public boolean sharesAgentsWith(Game game) {
    Names agents = new Names(game.agents());
    long shared =
        controllers.stream().filter(each -> agents.idOf(each.agent()) != Names.UNKNOWN).count();
    return 2 * shared >= Math.min(controllers.size(), game.agents().size());
  }
}
