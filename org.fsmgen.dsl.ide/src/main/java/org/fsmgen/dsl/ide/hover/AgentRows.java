package org.fsmgen.dsl.ide.hover;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.fsmgen.dsl.ide.proof.StoredPicks;
import org.fsmgen.runtime.author.evolve.tuned.Concession;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.May;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.model.Whenever;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.table.Cell;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Rows;

/**
 * An agent's abilities and goals, its rows as rules, and then what it does by itself. Cells that
 * differ only in their relation, and react alike, share one.
 */
final class AgentRows {
  private static final int MOST_LINES = 40;

  private final Rows rows;
  private final Game game;
  private final Wording wording;
  private final StoredPicks picks;
  private final Map<Integer, String> concessions = new HashMap<>();

  AgentRows(Rows rows, StoredPicks picks, List<Concession> conceded) {
    this.rows = rows;
    this.game = rows.game();
    this.wording = new Wording(game);
    this.picks = picks;
    conceded.forEach(each -> concessions.put(each.row(), ": " + each.text(game)));
  }

  /** Empty if it has none. */
  String of(int agent) {
    Map<String, Map<Relation, List<String>>> reactions = new LinkedHashMap<>();
    int number = rows.first(agent);
    for (Row row : rows.ofAgent(agent)) {
      Cell cell = row.cell();
      String action = Wording.escape(game.actions().get(cell.action()).name());
      reactions
          .computeIfAbsent(
              "on " + action + " from " + state(cell.state()), key -> new LinkedHashMap<>())
          .computeIfAbsent(cell.relation(), key -> new ArrayList<>())
          .add(reaction(row, number++));
    }
    List<String> lines = new ArrayList<>(character(agent));
    reactions.forEach((head, byRelation) -> addLines(head, byRelation, lines));
    game.whenevers().stream().filter(it -> it.self() == agent).map(this::event).forEach(lines::add);
    game.mays().stream().filter(it -> it.self() == agent).map(this::move).forEach(lines::add);
    String shown = lines.stream().limit(MOST_LINES).collect(Collectors.joining("\n"));
    return lines.size() > MOST_LINES
        ? shown + "\n// and " + (lines.size() - MOST_LINES) + " more"
        : shown;
  }

  /** What it can do, and its goals in the order in which it pursues them. */
  private List<String> character(int agent) {
    Persona persona = game.personaOf(agent);
    Optional<List<Integer>> bred = picks.abilitiesOf(agent);
    List<String> lines = new ArrayList<>();
    if (persona.knownAbilities().isEmpty()) {
      lines.add(History.written(game, agent));
    }
    persona
        .knownAbilities()
        .or(() -> bred)
        .filter(ids -> !ids.isEmpty())
        .map(
            ids ->
                game.story().namesOf(ids).stream()
                    .map(Wording::escape)
                    .collect(Collectors.joining(", ")))
        .ifPresent(names -> lines.add("can " + names + (bred.isPresent() ? " // evolved" : "")));
    if (persona.roams()) {
      lines.add("roams");
    }
    persona.goals().forEach(goal -> lines.add(goal.text(game)));
    return lines;
  }

  private static void addLines(
      String head, Map<Relation, List<String>> byRelation, List<String> lines) {
    Map<List<String>, List<String>> alike = new LinkedHashMap<>();
    byRelation.forEach(
        (relation, cell) ->
            alike.computeIfAbsent(cell, key -> new ArrayList<>()).add(relation.keyword()));
    alike.forEach(
        (cell, relations) -> {
          boolean all = relations.size() == Relation.values().length;
          String when = all ? "" : " when " + String.join(", ", relations);
          cell.forEach(reaction -> lines.add(head + when + reaction));
        });
  }

  private String reaction(Row row, int number) {
    OptionalInt pick = picks.of(number);
    boolean evolved = row.isOpen() && pick.isPresent();
    List<Integer> next = evolved ? List.of(pick.getAsInt()) : row.choices();

    return (row.isGuarded() ? " if " + wording.of(row.guard()) : "")
        + wording.of(row.decider())
        + " -> "
        + (row.isNone()
            ? "none"
            : next.stream().map(this::state).collect(Collectors.joining(" | ")))
        + then(row.effects())
        + (evolved ? " // evolved" + concessions.getOrDefault(number, "") : "");
  }

  private String event(Whenever event) {
    String condition = wording.of(event.condition());
    OptionalInt place = event.routinePlace();
    return place.isPresent()
        ? "routine "
            + Wording.escape(game.places().get(place.getAsInt()).name())
            + " if "
            + condition
        : "whenever " + condition + then(event.effects());
  }

  private String move(May may) {
    return "may "
        + Wording.escape(may.name())
        + (may.condition().equals(Condition.ALWAYS) ? "" : " if " + wording.of(may.condition()))
        + then(may.effects());
  }

  private String then(List<Effect> effects) {
    return effects.isEmpty()
        ? ""
        : effects.stream().map(wording::of).collect(Collectors.joining(", ", " then ", ""));
  }

  private String state(int id) {
    return Wording.escape(game.states().get(id).name());
  }
}
