package org.fsmgen.runtime.author.tablefile;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.runtime.author.tablefile.rename.Renames;
import org.fsmgen.runtime.author.tablefile.text.GuardTexts;
import org.fsmgen.runtime.author.tablefile.text.StoredRow;
import org.fsmgen.runtime.author.tablefile.text.TableText;
import org.fsmgen.runtime.cast.Leeway;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.playtest.Names;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;

/**
 * Finds each open row's pick among the stored rows, by name. What is stored of any other row is
 * only a copy of the game's text, so it may be missing, left over or out of date.
 */
final class TableFitter {
  private static final int MISFITS_WORDED = 10;
  private static final Relation[] RELATIONS = Relation.values();

  private final Rows rows;
  private final Game game;
  private final Names states;
  private final Names actions;
  private final GuardTexts guards;
  private final int[] next;
  private final BitSet seen = new BitSet();
  private final BitSet storedAgents = new BitSet();

  /** For an open row, why what is stored of it is no pick. */
  private final Map<Integer, String> refused = new HashMap<>();

  private final AbilityFitter abilities;
  private boolean differs;

  private TableFitter(Rows rows, Leeway leeway, TableText text) {
    this.abilities = new AbilityFitter(rows.game(), leeway, text);
    this.rows = rows;
    this.game = rows.game();
    this.states = new Names(game.states());
    this.actions = new Names(game.actions());
    this.guards = new GuardTexts(game);
    this.next = rows.writtenStates();
    Names agents = new Names(game.agents());
    text.controllers().forEach(each -> add(agents.idOf(each.agent()), each.rows()));
    differs |= seen.cardinality() < rows.count() || !abilities.isCurrent();
  }

  /** Rows that fit once likely renames are undone count as kept, though the file is outdated. */
  static StoredTable fit(TableText stored, Rows rows, Leeway leeway) {
    TableText text =
        rows.game().patch().renames().isEmpty()
            ? stored
            : Renames.declaredIn(rows).appliedTo(stored);
    TableFitter exact = new TableFitter(rows, leeway, text);
    List<String> misfits = new ArrayList<>();
    int count = exact.findMisfits(misfits);
    TableFitter guessed =
        !exact.differs || (count == 0 && text.sharesAgentsWith(rows.game()))
            ? exact
            : new TableFitter(rows, leeway, Renames.guessed(text, rows).appliedTo(text));
    TableFitter kept = count == 0 ? exact : guessed;
    return new StoredTable(
        text, kept.next, kept.abilities.picks(), misfits, count, !exact.differs, !guessed.differs);
  }

  private void add(int agent, List<StoredRow> stored) {
    if (agent != Names.UNKNOWN && !stored.isEmpty()) {
      storedAgents.set(agent);
    }
    List<StoredRow> ofCell = new ArrayList<>();
    for (StoredRow row : stored) {
      if (!ofCell.isEmpty() && !row.sharesCellWith(ofCell.get(0))) {
        addCell(agent, ofCell);
        ofCell.clear();
      }
      ofCell.add(row);
    }
    if (!ofCell.isEmpty()) {
      addCell(agent, ofCell);
    }
  }

  private void addCell(int agent, List<StoredRow> stored) {
    int first = firstOfCell(agent, stored.get(0));
    if (first == Rows.NO_ROW) {
      differs = true;
      return;
    }
    List<Row> all = rows.ofAgent(agent);
    int from = first - rows.first(agent);
    int size = 1;
    while (from + size < all.size()
        && all.get(from + size).cell().compareTo(all.get(from).cell()) == 0) {
      size++;
    }
    List<Row> cell = all.subList(from, from + size);
    boolean isAlike = size == stored.size();
    for (int at = 0; isAlike && at < size; at++) {
      isAlike = keyOf(cell.get(at)).equals(stored.get(at).key());
    }
    if (isAlike) {
      for (int at = 0; at < size; at++) {
        take(first + at, cell.get(at), stored.get(at));
      }
      return;
    }
    differs = true;
    Map<StoredRow.Key, List<StoredRow>> byKey =
        stored.stream().collect(Collectors.groupingBy(StoredRow::key));
    IntStream.range(first, first + size)
        .boxed()
        .collect(Collectors.groupingBy(number -> keyOf(cell.get(number - first))))
        .forEach((key, numbers) -> pair(numbers, byKey.getOrDefault(key, List.of())));
  }

  private StoredRow.Key keyOf(Row row) {
    return StoredRow.Key.of(game, row, guards);
  }

  /**
   * Rows with a chance may share their {@code if}, and are told apart by their order. Where some
   * came or went, the written ones claim their copies, and the rest count from the last, which has
   * none.
   */
  private void pair(List<Integer> numbers, List<StoredRow> stored) {
    List<Integer> wanting = new ArrayList<>(numbers);
    List<StoredRow> left = new ArrayList<>(stored);
    if (numbers.size() != stored.size()) {
      wanting.removeIf(number -> !rows.isOpen(number));
      for (int number : numbers) {
        if (!rows.isOpen(number) && left.size() > wanting.size()) {
          IntStream claimable =
              !rows.get(number).isSure()
                  ? IntStream.range(0, left.size() - 1)
                  : IntStream.of(left.size() - 1);
          claimable
              .filter(at -> allows(rows.get(number), left.get(at)))
              .findFirst()
              .ifPresent(left::remove);
        }
      }
    }
    for (int back = 1; back <= Math.min(wanting.size(), left.size()); back++) {
      int number = wanting.get(wanting.size() - back);
      take(number, rows.get(number), left.get(left.size() - back));
    }
  }

  private void take(int number, Row row, StoredRow stored) {
    boolean isAllowed = allows(row, stored);
    differs |= seen.get(number) || !isAllowed;
    if (row.isOpen()) {
      if (!isAllowed) {
        refuse(number, notValid(row, stored));
      } else if (!seen.get(number)) {
        next[number] = stateOf(stored);
      } else if (next[number] != stateOf(stored)) {
        refuse(number, "is there twice, with different picks");
      }
    }
    seen.set(number);
  }

  private void refuse(int number, String why) {
    next[number] = Table.UNPICKED;
    refused.putIfAbsent(number, why);
  }

  private boolean allows(Row row, StoredRow stored) {
    int state = stateOf(stored);
    return (stored.next() == null || state != Names.UNKNOWN) && Table.allows(row, state);
  }

  private int stateOf(StoredRow stored) {
    return stored.next() == null ? Table.NONE : states.idOf(stored.next());
  }

  private int firstOfCell(int agent, StoredRow stored) {
    for (Relation relation : RELATIONS) {
      if (agent != Names.UNKNOWN && relation.keyword().equals(stored.relation())) {
        return rows.find(
            agent, actions.idOf(stored.action()), states.idOf(stored.state()), relation);
      }
    }
    return Rows.NO_ROW;
  }

  /** Words the first few, and counts all. An agent without any stored row counts once. */
  private int findMisfits(List<String> worded) {
    int count = abilities.misfits().size();
    abilities.misfits().stream().limit(MISFITS_WORDED).forEach(worded::add);
    for (int agent = 0; agent < game.agents().size(); agent++) {
      String name = game.agents().get(agent).name();
      int first = rows.first(agent);
      int end = first + rows.ofAgent(agent).size();
      boolean isAbsent = !storedAgents.get(agent);
      for (int number = first; number < end; number++) {
        if (next[number] == Table.UNPICKED) {
          if (count++ < MISFITS_WORDED) {
            worded.add(isAbsent ? "it lacks the rows of " + name : misfit(name, number));
          }
          if (isAbsent) {
            break;
          }
        }
      }
    }
    return count;
  }

  private String misfit(String agent, int number) {
    String row =
        agent + "'s row " + StoredRow.of(game, rows.get(number), guards, Table.NONE).label();
    return refused.containsKey(number) ? row + " " + refused.get(number) : "it lacks " + row;
  }

  private String notValid(Row row, StoredRow stored) {
    return "leads to "
        + Objects.requireNonNullElse(stored.next(), "none")
        + ", which is not valid there; the game allows "
        + row.choices().stream()
            .map(state -> game.states().get(state).name())
            .collect(Collectors.joining(" | "));
  }
}
