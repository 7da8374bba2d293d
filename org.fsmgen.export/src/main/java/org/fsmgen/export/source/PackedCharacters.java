package org.fsmgen.export.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.play.Rulebook;
import org.fsmgen.runtime.rule.Guard;
import org.fsmgen.runtime.rule.Quantity;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.compile.Conditions;
import org.fsmgen.runtime.rule.compile.Goals;
import org.fsmgen.runtime.save.TurnDice;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.runtime.will.PlanTable;
import org.fsmgen.runtime.will.Will;
import org.fsmgen.runtime.will.Wills;

/** The characters' goals and controller tables, as records. */
final class PackedCharacters {
  private final Variables variables;
  private final Game game;
  private final Wills wills;
  private final PackedPrograms programs;
  private final Records lists;
  private final Conditions conditions;
  private final CharacterNames names;
  private final Map<Integer, Quantity> tallies = new HashMap<>();
  private final Records goals =
      new Records(
          "goals",
          "Where it is pursued, its word, its rows, its number, the variables of a draw, and for each ability in doubt its variable and chance.");
  private final Records plans =
      new Records(
          "plans",
          "Rows of characters' tables: the guard and body of a deed, where the row fits, the draws that allow it, and the deed.");

  PackedCharacters(Rulebook book, PackedPrograms programs, Records lists) {
    this.variables = book.variables();
    this.game = variables.game();
    this.wills = book.wills();
    this.programs = programs;
    this.lists = lists;
    this.conditions = new Conditions(variables);
    this.names = new CharacterNames(game);
  }

  List<Records> records(PackedNames words) {
    Records minds = new Records("minds", "For each agent: its goals.");
    minds.add(
        IntStream.range(0, game.agents().size())
            .mapToObj(agent -> lists.share(goalsOf(agent, words)))
            .toList(),
        "");
    return List.of(minds, goals, plans);
  }

  /** One without a table has its goals, but neither rows nor a draw. */
  private List<Integer> goalsOf(int agent, PackedNames words) {
    List<Goal> own = game.personaOf(agent).goals();
    if (own.isEmpty()) {
      return List.of();
    }
    Optional<Will> will = wills.of(agent);
    List<Guard> pursuits = new Goals(variables, agent).pursuits();
    List<Integer> draw = will.isPresent() ? variables.ofDraw(agent).boxed().toList() : List.of();
    List<Integer> ids = new ArrayList<>();
    for (int id = 0; id < own.size(); id++) {
      int goal = id;
      List<PlanTable.Row> rows = will.map(it -> it.tables().get(goal).rows()).orElse(List.of());
      List<Integer> numbers =
          new ArrayList<>(
              List.of(
                  programs.idOf(pursuits.get(goal)),
                  words.shared(new Wording(game).of(own.get(goal).condition())),
                  lists.share(rows.stream().map(row -> plans.share(pack(row, agent))).toList()),
                  goal + 1,
                  lists.share(draw)));
      will.ifPresent(it -> numbers.addAll(doubtsOf(it, goal)));
      ids.add(goals.add(numbers, game.nameOf(agent)));
    }
    return ids;
  }

  private List<Integer> doubtsOf(Will will, int goal) {
    return will.tables().get(goal).doubts().stream()
        .flatMap(
            ability ->
                Stream.of(
                    variables.refusal(will.agent(), ability),
                    TurnDice.chanceOf(will.nature(), ability)))
        .toList();
  }

  private List<Integer> pack(PlanTable.Row row, int agent) {
    Rule deed = wills.deeds().ruleOf(row.deed(), agent);
    List<Guard> willing =
        row.needs().stream()
            .map(ability -> Guard.is(variables.refusal(agent, ability), 0))
            .toList();
    return List.of(
        programs.idOf(deed.guard()),
        programs.idOf(deed.body()),
        programs.idOf(guardOf(row.when())),
        programs.idOf(new Guard.All(willing)),
        names.idOf(wills.deeds().namesakeOf(row.deed())));
  }

  private Guard guardOf(Formula formula) {
    if (formula instanceof Formula.Test test) {
      List<Guard> ranges = new ArrayList<>();
      test.values().forEachRange((low, high) -> ranges.add(within(test.variable(), low, high)));
      return ranges.size() == 1 ? ranges.get(0) : new Guard.Any(ranges);
    }
    List<Guard> parts = formula.parts().stream().map(this::guardOf).toList();
    return formula instanceof Formula.All ? new Guard.All(parts) : new Guard.Any(parts);
  }

  /** Exported worlds keep no tallies, so they work the sum out. */
  private Guard within(int variable, int low, int high) {
    if (!variables.isOf(Sort.TALLY, variable)) {
      return new Guard.Within(variable, low, high);
    }
    Quantity sum =
        tallies.computeIfAbsent(
            variables.subjectOf(variable),
            id -> conditions.of(game.tallies().all().get(id).amount()));
    Guard atLeast = new Guard.Weighs(sum, low, Long.MAX_VALUE);
    Guard atMost = new Guard.Weighs(sum, Long.MIN_VALUE, high);
    if (low == Integer.MIN_VALUE || high == Integer.MAX_VALUE) {
      return low == Integer.MIN_VALUE ? atMost : atLeast;
    }
    return low == high ? new Guard.Weighs(sum, low, high) : new Guard.All(List.of(atLeast, atMost));
  }
}
