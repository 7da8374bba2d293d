package org.fsmgen.export;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.will.PlanLine;
import org.fsmgen.runtime.will.Wills;

/**
 * The table, and the characters' plan tables, as RFC 4180 lines. No cell can be taken for a
 * formula: each starts with a name, a keyword, a digit or a bracket, and the title is not among
 * them.
 */
final class CsvExport implements Export {
  /** Without it, Excel reads the file in the machine's own code page. */
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private static final List<String> COLUMNS =
      List.of(
          "agent",
          "state",
          "action",
          "relation",
          "if",
          "next",
          "then",
          "source",
          "chance",
          "outcome");

  private static final List<String> PLAN_COLUMNS =
      List.of("agent", "goal", "order", "if", "willing to", "deed", "cost");

  @Override
  public void write(Table table, ExportOptions options, ExportedFiles files) {
    Game game = table.game();
    Wording wording = new Wording(game);
    StringBuilder text = new StringBuilder().append(BYTE_ORDER_MARK);
    // Sheets of games without chance or outcomes keep the columns that their formulas count on.
    Set<String> leftOut = new HashSet<>();
    if (!table.rows().hasChance()) {
      leftOut.add("chance");
    }
    if (game.outcomes().isEmpty()) {
      leftOut.add("outcome");
    }
    int[] shown =
        IntStream.range(0, COLUMNS.size())
            .filter(at -> !leftOut.contains(COLUMNS.get(at)))
            .toArray();
    text.append(line(shown, COLUMNS));
    for (int agent = 0; agent < game.agents().size(); agent++) {
      int number = table.rows().first(agent);
      for (Row row : table.rows().ofAgent(agent)) {
        int next = table.next(number++);
        OptionalInt outcome = row.decider().outcome();
        text.append(
            line(
                shown,
                List.of(
                    game.agents().get(agent).name(),
                    state(game, row.cell().state()),
                    game.actions().get(row.cell().action()).name(),
                    row.cell().relation().keyword(),
                    row.isGuarded() ? wording.of(row.guard()) : "",
                    next == Table.NONE ? "none" : state(game, next),
                    row.effects().stream().map(wording::of).collect(joining(", ")),
                    row.isOpen() ? "evolved" : "written",
                    row.decider().chance().map(wording::single).orElse(""),
                    outcome.isPresent() ? game.outcomes().get(outcome.getAsInt()).name() : "")));
      }
    }
    files.add(options.name() + ".csv", text);
    if (game.characters().findAny().isPresent()) {
      files.add(options.name() + ".plans.csv", plans(game, files));
    }
  }

  private static CharSequence plans(Game game, ExportedFiles files) {
    StringBuilder text = new StringBuilder().append(BYTE_ORDER_MARK).append(line(PLAN_COLUMNS));
    Wills wills = new Wills(game);
    for (int agent : game.characters().toArray()) {
      String name = game.nameOf(agent);
      wills
          .troubleOf(agent)
          .ifPresent(why -> files.note("the plans of " + name + " are left out: " + why));
      wills
          .of(agent)
          .ifPresent(
              will -> {
                for (int goal = 0; goal < will.tables().size(); goal++) {
                  for (PlanLine it : PlanLine.of(will, goal, wills.deeds().variables())) {
                    text.append(
                        line(
                            List.of(
                                name,
                                it.goal(),
                                Integer.toString(it.order()),
                                it.when(),
                                it.willingTo(),
                                it.deed(),
                                Long.toString(it.cost()))));
                  }
                }
              });
    }
    return text;
  }

  /** Spelled as in source, so that a state {@code ^none} is not taken for no state. */
  private static String state(Game game, int id) {
    return Wording.escape(game.states().get(id).name());
  }

  /**
   * Names and the language's own signs hold no quote or line break. A comparison may start with a
   * minus.
   */
  private static String cell(String text) {
    String inert = text.startsWith("-") ? "(" + text + ")" : text;
    return inert.contains(",") ? '"' + inert + '"' : inert;
  }

  private static String line(int[] shown, List<String> cells) {
    return line(IntStream.of(shown).mapToObj(cells::get).toList());
  }

  private static String line(List<String> cells) {
    return cells.stream().map(CsvExport::cell).collect(joining(",", "", "\r\n"));
  }
}
