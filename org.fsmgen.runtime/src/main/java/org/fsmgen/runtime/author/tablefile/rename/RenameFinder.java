package org.fsmgen.runtime.author.tablefile.rename;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.tablefile.text.GuardTexts;
import org.fsmgen.runtime.author.tablefile.text.StoredRow;
import org.fsmgen.runtime.author.tablefile.text.TableText;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * Pairs each name that a table has and its game has lost with the new name that is used most alike.
 * A wrong pair does no harm: the rows are only gone on from, and whatever comes of them is proved.
 */
final class RenameFinder {
  /** Renaming keeps the order of declarations, so a name's successor is among the next few. */
  private static final int CANDIDATES = 50;

  private static final Pattern WORD = Pattern.compile("[^\\s()]+");
  private static final String UNMATCHED = "?";

  /** One kind of name: for each that only one side has, the rows that use it. */
  private static final class Uses {
    private final Set<String> shared = new HashSet<>();
    private final Map<String, Set<Object>> lost = new LinkedHashMap<>();
    private final Map<String, Set<Object>> gained = new LinkedHashMap<>();

    Uses(Stream<String> stored, Stream<String> present) {
      stored.forEach(name -> lost.putIfAbsent(name, new HashSet<>()));
      for (String name : present.distinct().toList()) {
        if (lost.remove(name) != null) {
          shared.add(name);
        } else {
          gained.put(name, new HashSet<>());
        }
      }
    }

    String masked(@Nullable String name) {
      return name == null ? "" : shared.contains(name) ? name : UNMATCHED;
    }

    void note(boolean stored, @Nullable String name, Object use) {
      Set<Object> uses = (stored ? lost : gained).get(name);
      if (uses != null) {
        uses.add(use);
      }
    }

    Map<String, String> pairs() {
      Map<String, String> pairs = new HashMap<>();
      lost.forEach(
          (name, uses) -> {
            ToLongFunction<Set<Object>> common =
                other -> uses.stream().filter(other::contains).count();
            gained.entrySet().stream()
                .limit(CANDIDATES)
                .min(
                    Comparator.<Map.Entry<String, Set<Object>>>comparingLong(
                            other -> -common.applyAsLong(other.getValue()))
                        .thenComparingInt(other -> other.getValue().size()))
                .filter(best -> 2 * common.applyAsLong(best.getValue()) >= uses.size())
                .map(Map.Entry::getKey)
                .ifPresent(
                    successor -> {
                      pairs.put(name, successor);
                      gained.remove(successor);
                    });
          });
      return pairs;
    }
  }

  private final TableText table;
  private final Rows rows;
  private final Game game;
  private final GuardTexts texts;
  private final Uses agents;
  private final Uses states;
  private final Uses actions;
  private final Uses outcomes;
  private final Uses guards;

  RenameFinder(TableText table, Rows rows) {
    this.table = table;
    this.rows = rows;
    this.game = rows.game();
    this.texts = new GuardTexts(game);
    List<StoredRow> stored =
        table.controllers().stream().flatMap(each -> each.rows().stream()).distinct().toList();
    this.agents =
        new Uses(
            table.controllers().stream().map(TableText.Controller::agent), names(game.agents()));
    this.states =
        new Uses(
            stored.stream()
                .flatMap(row -> Stream.of(row.state(), row.next()))
                .filter(Objects::nonNull),
            names(game.states()));
    this.actions = new Uses(stored.stream().map(StoredRow::action), names(game.actions()));
    this.outcomes =
        new Uses(
            Stream.concat(Stream.of(""), stored.stream().map(StoredRow::outcome)),
            Stream.concat(Stream.of(""), names(game.outcomes())));
    this.guards =
        new Uses(
            stored.stream().map(StoredRow::guard),
            IntStream.range(0, game.agents().size())
                .boxed()
                .flatMap(id -> rows.ofAgent(id).stream())
                .map(texts::of));
  }

  Renames find() {
    if (Stream.of(agents, states, actions, outcomes, guards)
        .anyMatch(it -> !it.lost.isEmpty() && !it.gained.isEmpty())) {
      table
          .controllers()
          .forEach(each -> each.rows().forEach(row -> note(true, each.agent(), row)));
      for (int id = 0; id < game.agents().size(); id++) {
        for (Row row : rows.ofAgent(id)) {
          for (int next : row.choices().isEmpty() ? List.of(Table.NONE) : row.choices()) {
            note(false, game.agents().get(id).name(), StoredRow.of(game, row, texts, next));
          }
        }
      }
    }
    return new Renames(
        agents.pairs(),
        states.pairs(),
        actions.pairs(),
        outcomes.pairs(),
        Map.of(),
        guards.pairs());
  }

  private void note(boolean stored, String agent, StoredRow row) {
    // A guard that was reworded beyond its names is another guard.
    String guard =
        guards.shared.contains(row.guard())
            ? row.guard()
            : WORD.matcher(row.guard()).replaceAll(UNMATCHED);
    List<String> use =
        List.of(
            agents.masked(agent),
            states.masked(row.state()),
            actions.masked(row.action()),
            row.relation(),
            guard,
            outcomes.masked(row.outcome()),
            states.masked(row.next()));
    agents.note(stored, agent, use);
    actions.note(stored, row.action(), use);
    outcomes.note(stored, row.outcome(), use);
    guards.note(stored, row.guard(), use);
    states.note(stored, row.state(), Map.entry("from", use));
    states.note(stored, row.next(), use);
  }

  private static Stream<String> names(List<? extends Declared> things) {
    return things.stream().map(Declared::name);
  }
}
