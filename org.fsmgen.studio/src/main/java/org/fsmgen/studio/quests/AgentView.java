package org.fsmgen.studio.quests;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.export.chart.Chart;
import org.fsmgen.export.chart.Layout;
import org.fsmgen.jobs.report.Prose;
import org.fsmgen.runtime.author.tablefile.StoredTable;
import org.fsmgen.runtime.author.tablefile.TableException;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.May;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.model.Whenever;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.studio.project.Edition;
import org.jspecify.annotations.Nullable;

/**
 * One agent's controller.
 *
 * @param machine null without a table, or with too many arrows to draw
 */
record AgentView(
    List<String> holds,
    List<String> knows,
    String requires,
    @Nullable Picture machine,
    List<Line> rows,
    List<Habit> habits) {
  private static final int MOST_LINES = 4;

  /**
   * Rows, with the id of their arrow in the machine if they have one, and what forced their pick.
   */
  record Line(RowView row, String edge, String concession) {}

  /**
   * What it does by itself.
   *
   * @param head {@code may stroll}, {@code routine} or {@code whenever}
   * @param condition empty for one that always holds
   */
  record Habit(String head, String condition, String effects, String place) {}

  /** With every row, or only those that a play may reach. */
  static AgentView of(Study study, int agent, boolean allRows) {
    Table table = study.interpreter().table();
    Chart chart = study.stateMachine(agent, allRows);
    Map<Integer, String> edges = new HashMap<>();
    chart.edges().forEach(edge -> edge.rows().forEach(row -> edges.put(row, edge.id())));
    IntStream shown = numbers(table.rows(), agent).filter(row -> allRows || edges.containsKey(row));
    Map<Integer, String> conceded = study.concessions(agent);
    List<Line> lines =
        RowView.of(table.rows(), shown, table::next, row -> conceded.getOrDefault(row, "")).stream()
            .map(
                merged ->
                    new Line(
                        merged.row(),
                        edges.getOrDefault(merged.first(), ""),
                        conceded.getOrDefault(merged.first(), "")))
            .toList();
    return of(
        table.game(), agent, Layout.fits(chart) ? Picture.of(brief(chart, table)) : null, lines);
  }

  /** An arrow with much to say only names its actions, since the table stands under it. */
  private static Chart brief(Chart machine, Table table) {
    List<Chart.Edge> edges = new ArrayList<>();
    for (Chart.Edge edge : machine.edges()) {
      String actions =
          edge.rows().stream()
              .map(row -> table.game().actions().get(table.rows().get(row).cell().action()).name())
              .distinct()
              .collect(Collectors.joining(", "));
      boolean isLong = edge.lines().size() > MOST_LINES && !actions.isEmpty();
      edges.add(isLong ? edge.saying(actions + " …") : edge);
    }
    return new Chart(machine.kind(), machine.title(), machine.nodes(), edges);
  }

  /** With the picks of an outdated table that still fit. */
  static AgentView withoutTable(Edition edition, int agent) {
    Rows rows = edition.rows();
    int[] next =
        edition
            .trouble()
            .flatMap(TableException::rest)
            .map(StoredTable::next)
            .orElseGet(rows::writtenStates);
    List<Line> lines =
        RowView.of(rows, numbers(rows, agent), row -> next[row], row -> "").stream()
            .map(merged -> new Line(merged.row(), "", ""))
            .toList();
    return of(rows.game(), agent, null, lines);
  }

  private static AgentView of(Game game, int id, @Nullable Picture machine, List<Line> lines) {
    Agent agent = game.agents().get(id);
    List<Condition> requires =
        Stream.of(agent.requires(), game.groups().get(agent.group()).requires())
            .filter(each -> !each.equals(Condition.ALWAYS))
            .toList();
    return new AgentView(
        Stream.concat(
                agent.holds().stream().map(item -> game.items().get(item).name()),
                agent.purse().stream().map(sum -> sum.text(game)))
            .toList(),
        agent.knows().stream().map(fact -> game.facts().get(fact).name()).toList(),
        new Wording(game).of(new Condition.And(requires)),
        machine,
        lines,
        habits(game, id));
  }

  private static List<Habit> habits(Game game, int agent) {
    Wording wording = new Wording(game);
    List<Habit> habits = new ArrayList<>();
    for (Whenever event : game.whenevers()) {
      if (event.self() == agent) {
        habits.add(
            habit(
                event.isRoutine() ? "routine" : "whenever",
                event.condition(),
                event.effects(),
                event.position(),
                wording));
      }
    }
    for (May may : game.mays()) {
      if (may.self() == agent) {
        habits.add(
            habit("may " + may.name(), may.condition(), may.effects(), may.position(), wording));
      }
    }
    return habits;
  }

  private static Habit habit(
      String head, Condition condition, List<Effect> effects, Position position, Wording wording) {
    return new Habit(
        head,
        condition.equals(Condition.ALWAYS) ? "" : wording.of(condition),
        effects.stream().map(wording::of).collect(Collectors.joining(", ")),
        Prose.place(position));
  }

  private static IntStream numbers(Rows rows, int agent) {
    return IntStream.range(rows.first(agent), rows.first(agent) + rows.ofAgent(agent).size());
  }
}
