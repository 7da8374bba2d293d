package org.fsmgen.export.statechart;

import com.google.common.xml.XmlEscapers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.export.Export;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.ExportOptions;
import org.fsmgen.export.ExportedFiles;
import org.fsmgen.export.Subject;
import org.fsmgen.export.template.ScxmlTemplate;
import org.fsmgen.export.template.ScxmlView;
import org.fsmgen.export.template.ScxmlView.Transition;
import org.fsmgen.export.template.Text;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.State;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.move.Picks;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;

/**
 * A statechart for each agent, with a transition for each move: an impossible step does nothing.
 */
public final class ScxmlExport implements Export {
  @Override
  public void write(Table table, ExportOptions options, ExportedFiles files)
      throws ExportException {
    List<Subject> agents = Subject.agents(table.game(), options);
    Moves moves = new Moves(table.rows());
    List<Move> all = moves.ofAllStates(Picks.of(table));
    Map<Integer, Set<Integer>> forced = forcedStates(all, moves.variables());
    List<String> ofDeeds = notesOnDeeds(table.game(), all);
    World start = World.start(table.game());
    for (Subject agent : agents) {
      int id = agent.id();
      ScxmlView view =
          view(table, moves, id, start.stateOf(id), forced.getOrDefault(id, Set.of()), ofDeeds);
      files.add(agent.stem() + ".scxml", Text.of(ScxmlTemplate.render(view)));
    }
  }

  /** For each agent, the states that events, deeds and steps on others put it in. */
  private static Map<Integer, Set<Integer>> forcedStates(List<Move> moves, Variables variables) {
    Map<Integer, Set<Integer>> forced = new HashMap<>();
    for (Move move : moves) {
      for (Change change : move.changes()) {
        int subject = variables.subjectOf(change.variable());
        if (variables.sortOf(change.variable()) == Sort.STATE && subject != move.self()) {
          forced.computeIfAbsent(subject, id -> new TreeSet<>()).add(change.min());
        }
      }
    }
    return forced;
  }

  private static ScxmlView view(
      Table table, Moves moves, int id, int start, Set<Integer> forced, List<String> ofDeeds) {
    Game game = table.game();
    Agent agent = game.agents().get(id);
    Reactions reactions = Reactions.of(moves, id, Picks.of(table));
    Map<Integer, List<Transition>> transitions = transitions(table, moves.variables(), reactions);
    forced.forEach(state -> transitions.putIfAbsent(state, List.of()));
    if (start != Agent.NO_STATE) {
      transitions.putIfAbsent(start, List.of());
    }
    List<ScxmlView.State> states = new ArrayList<>();
    transitions.forEach(
        (state, leaving) -> {
          State it = game.states().get(state);
          states.add(new ScxmlView.State(it.name(), it.isFinal() && forced.isEmpty(), leaving));
        });
    return new ScxmlView(
        agent.name(),
        start == Agent.NO_STATE ? "" : game.states().get(start).name(),
        states,
        forced.stream().map(state -> game.states().get(state).name()).toList(),
        Stream.concat(ofDeeds.stream(), notes(game, reactions.leftToTheHost()).stream()).toList());
  }

  private static List<String> notesOnDeeds(Game game, List<Move> moves) {
    List<String> notes = new ArrayList<>();
    if (moves.stream()
        .anyMatch(it -> it.label() instanceof Step.Turn || it.label() instanceof Step.Do)) {
      notes.add(
          "Deeds and characters' turns are not here. The host takes them, and sends becomes.STATE.");
    }
    if (game.withoutPlans().hasPlans()) {
      notes.add("The data also has {flags, traits}, by names such as 'Oven.lit'.");
    }
    return notes;
  }

  private static List<String> notes(Game game, Set<Step> leftToTheHost) {
    List<String> notes = new ArrayList<>();
    if (!game.outcomes().isEmpty()) {
      notes.add("Where the engine decides, outcome is the outcome's name.");
    }
    if (!game.mays().isEmpty()
        || game.whenevers().stream().anyMatch(it -> it.self() != Player.ID)) {
      notes.add(
          "Routines, events and moves of the world are not here. The host takes them, and sends becomes.STATE.");
    }
    if (!leftToTheHost.isEmpty()) {
      notes.add(
          leftToTheHost.stream()
              .map(step -> "action." + game.actions().get(step.act().orElseThrow().action()).name())
              .distinct()
              .sorted()
              .collect(
                  Collectors.joining(
                      ", ",
                      "A sum has too many cases to spell out for ",
                      ". The host checks prices and limits there, and sends possible: true.")));
    }
    return notes;
  }

  /** By the state that they leave, with an entry for every state that one leads to. */
  private static Map<Integer, List<Transition>> transitions(
      Table table, Variables variables, Reactions reactions) {
    Game game = table.game();
    Scripts scripts = new Scripts(variables);
    Map<Integer, List<Transition>> transitions = new TreeMap<>();
    for (Move move : reactions.moves()) {
      int own = variables.state(move.self());
      int from = table.rows().get(move.row()).cell().state();
      Formula guard =
          move.guard()
              .replace(
                  test ->
                      test.variable() == own
                          ? Formula.constant(test.values().contains(from))
                          : test);
      if (guard.isFalse() || !(move.label() instanceof Step step)) {
        continue;
      }
      int to = move.changeOf(own).orElseThrow().apply(from);
      transitions.computeIfAbsent(to, state -> new ArrayList<>());
      transitions
          .computeIfAbsent(from, state -> new ArrayList<>())
          .add(
              new Transition(
                  game.actions().get(step.act().orElseThrow().action()).name(),
                  XmlEscapers.xmlContentEscaper()
                      .escape(
                          scripts.of(
                              step, guard, reactions.leftToTheHost().contains(step.unrolled()))),
                  game.states().get(to).name()));
    }
    return transitions;
  }
}
