package org.fsmgen.runtime.io;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.fsmgen.runtime.model.Condition;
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

  String agent(String name) {
    return agents.getOrDefault(name, name);
  }

  StoredRow row(StoredRow row) {
    return new StoredRow(
        states.getOrDefault(row.state(), row.state()),
        actions.getOrDefault(row.action(), row.action()),
        row.relation(),
        guards.getOrDefault(row.guard(), row.guard()),
        row.next() == null ? null : states.getOrDefault(row.next(), row.next()));
  }
}
