package org.fsmgen.runtime.author.tablefile.rename;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.tablefile.text.StoredRow;
import org.fsmgen.runtime.author.tablefile.text.TableText;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.FormerNames;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Patch;
import org.fsmgen.runtime.model.Renamed;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Rows;

/**
 * For each name that a table spells in an old way, its present spelling. A guard counts as one
 * name.
 */
public record Renames(
    Map<String, String> agents,
    Map<String, String> states,
    Map<String, String> actions,
    Map<String, String> outcomes,
    Map<String, String> abilities,
    Map<String, String> guards) {
  /** The present spelling of each guard in the rows, by the spelling that another wording gives. */
  public static Map<String, String> guards(Rows rows, Wording before, Wording now) {
    Map<String, String> guards = new HashMap<>();
    Set<Condition> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    for (int agent = 0; agent < rows.game().agents().size(); agent++) {
      for (Row row : rows.ofAgent(agent)) {
        if (row.isGuarded() && seen.add(row.guard())) {
          guards.put(before.of(row.guard()), now.of(row.guard()));
        }
      }
    }
    return guards;
  }

  /** Those that the game declares. A guard may date from before all of them, or before any one. */
  public static Renames declaredIn(Rows rows) {
    Game game = rows.game();
    Patch patch = game.patch();
    Map<String, String> guards = new HashMap<>();
    Stream.concat(Stream.of(patch.renames()), patch.renames().stream().map(List::of))
        .forEach(
            undone ->
                guards(rows, new Wording(game, new FormerNames(game, undone)), new Wording(game))
                    .forEach((old, now) -> guards.putIfAbsent(old, now)));
    // What the game still spells so has not changed, though two states may have become one.
    guards.keySet().removeAll(guards(rows, new Wording(game), new Wording(game)).keySet());
    return new Renames(
        patch.renamed(Renamed.Kind.AGENT),
        patch.renamed(Renamed.Kind.STATE),
        patch.renamed(Renamed.Kind.ACTION),
        patch.renamed(Renamed.Kind.OUTCOME),
        patch.renamed(Renamed.Kind.ABILITY),
        guards);
  }

  /** Those that would best explain why the table does not fit. */
  public static Renames guessed(TableText table, Rows rows) {
    return new RenameFinder(table, rows).find();
  }

  public TableText appliedTo(TableText table) {
    Map<StoredRow, StoredRow> done = new HashMap<>();
    List<TableText.Controller> renamed = new ArrayList<>();
    for (TableText.Controller each : table.controllers()) {
      renamed.add(
          new TableText.Controller(
              agents.getOrDefault(each.agent(), each.agent()),
              each.rows().stream().map(row -> done.computeIfAbsent(row, this::row)).toList()));
    }
    Map<String, List<String>> picks = new LinkedHashMap<>();
    table
        .abilities()
        .forEach(
            (who, names) ->
                picks.put(
                    agents.getOrDefault(who, who),
                    names.stream().map(name -> abilities.getOrDefault(name, name)).toList()));
    return new TableText(table.version(), table.title(), table.seed(), picks, renamed);
  }

  private StoredRow row(StoredRow row) {
    return new StoredRow(
        states.getOrDefault(row.state(), row.state()),
        actions.getOrDefault(row.action(), row.action()),
        row.relation(),
        guards.getOrDefault(row.guard(), row.guard()),
        outcomes.getOrDefault(row.outcome(), row.outcome()),
        row.next() == null ? null : states.getOrDefault(row.next(), row.next()));
  }
}
