package org.fsmgen.export.chart;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.fsmgen.export.chart.Chart.Edge;
import org.fsmgen.export.chart.Chart.Node;
import org.fsmgen.export.chart.Chart.Role;
import org.fsmgen.export.chart.Chart.Stroke;
import org.fsmgen.runtime.author.analysis.slice.Prospects;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.model.State;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.move.Picks;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;

/** One agent's controller, with one arrow for all the rows between two states. */
final class StateMachine {
  private static final String START = "start";
  private static final String ANY_STATE = "any-state";

  private record Arrow(int from, int to) {}

  private final Prospects possible;
  private final Game game;
  private final Table table;
  private final Moves moves;
  private final int agent;
  private final boolean allRows;
  private final Set<Integer> states = new TreeSet<>();
  private final List<Edge> edges = new ArrayList<>();

  StateMachine(Table table, Moves moves, Prospects possible, int agent, boolean allRows) {
    this.possible = possible;
    this.game = possible.game();
    this.table = table;
    this.moves = moves;
    this.agent = agent;
    this.allRows = allRows;
  }

  Chart chart() {
    Agent it = game.agents().get(agent);
    List<Node> nodes = new ArrayList<>();
    if (it.start() != Agent.NO_STATE) {
      nodes.add(new Node(START, Role.START, List.of()));
      connect(START, state(it.start()), Stroke.PLAIN, List.of(), List.of());
    }
    addReactions(it);
    if (addForcedChanges()) {
      nodes.add(new Node(ANY_STATE, Role.ANY_STATE, List.of("any state")));
    }
    for (int id : List.copyOf(states)) {
      State state = game.states().get(id);
      Role role = state.isFinal() ? Role.FINAL_STATE : Role.STATE;
      nodes.add(new Node(state(id), role, List.of(state.name())));
    }
    return new Chart(Chart.Kind.STATE_MACHINE, game.title() + ": " + it.name(), nodes, edges);
  }

  private void addReactions(Agent it) {
    Rows rows = table.rows();
    Map<Arrow, List<Integer>> arrows =
        new TreeMap<>(Comparator.comparingInt(Arrow::from).thenComparingInt(Arrow::to));
    for (int row : shownRows()) {
      Arrow arrow = new Arrow(rows.get(row).cell().state(), table.next(row));
      arrows.computeIfAbsent(arrow, key -> new ArrayList<>()).add(row);
    }
    long relations =
        allRows
            ? Relation.values().length
            : possible.valuesOf(possible.variables().relation(it.group())).size();
    RowLabels labels = new RowLabels(table, relations);
    arrows.forEach(
        (arrow, numbers) -> {
          boolean evolved = numbers.stream().anyMatch(row -> rows.get(row).isOpen());
          Stroke stroke = evolved ? Stroke.EVOLVED : Stroke.PLAIN;
          connect(state(arrow.from()), state(arrow.to()), stroke, labels.of(numbers), numbers);
        });
  }

  private List<Integer> shownRows() {
    if (allRows) {
      int first = table.rows().first(agent);
      return IntStream.range(first, first + table.rows().ofAgent(agent).size())
          .filter(row -> table.next(row) != Table.NONE)
          .boxed()
          .toList();
    }
    return moves.rowByRow(agent, Picks.of(table)).stream()
        .filter(move -> possible.allowsTogether(move.guard()))
        .map(Move::row)
        .distinct()
        .toList();
  }

  /** A move that leaves the agent elsewhere than its own row says has a {@code becomes}. */
  private boolean addForcedChanges() {
    Map<Integer, Set<String>> causes = new TreeMap<>();
    int own = possible.variables().state(agent);
    for (Move move : possible.writers().of(own)) {
      int state = move.changeOf(own).orElseThrow().min();
      boolean forced = move.self() != agent || table.next(move.row()) != state;
      if (forced && (allRows || possible.allowsTogether(move.guard()))) {
        causes
            .computeIfAbsent(state, key -> new LinkedHashSet<>())
            .add(move.label().undrawn().text(game));
      }
    }
    causes.forEach(
        (state, steps) -> {
          List<String> label = Labels.wrap("after " + String.join(", ", steps));
          connect(ANY_STATE, state(state), Stroke.FORCED, label, List.of());
        });
    return !causes.isEmpty();
  }

  private String state(int id) {
    states.add(id);
    return "state-" + id;
  }

  private void connect(
      String from, String to, Stroke stroke, List<String> lines, List<Integer> rows) {
    edges.add(new Edge("edge-" + edges.size(), from, to, stroke, lines, List.copyOf(rows)));
  }
}
