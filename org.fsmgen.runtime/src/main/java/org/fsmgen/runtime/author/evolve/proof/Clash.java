package org.fsmgen.runtime.author.evolve.proof;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.score.Demand;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.model.ReactionRule;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Rows;

/**
 * A proof that no table is a solution.
 *
 * @param demands no table meets them all
 * @param rows the numbers of the open rows whose every combination of choices misses one of them;
 *     empty if no open row has a say
 * @param isSmallest whether it was also shown that some table meets them once any one is dropped
 * @param lessons together they rule out every way to pick the rows; empty if the proof is another
 * @param miscasts where a table picks abilities: every cast acts like one of these
 */
public record Clash(
    List<Demand> demands,
    List<Integer> rows,
    boolean isSmallest,
    List<Lesson> lessons,
    List<Miscast> miscasts) {
  public Clash(List<Demand> demands, List<Integer> rows, boolean isSmallest) {
    this(demands, rows, isSmallest, List.of(), List.of());
  }

  /** The clash of a game whose every cast is one of these, or acts alike. */
  public static Clash of(List<Miscast> miscasts) {
    // Each cast has demands of its own, which only their words match up.
    Map<String, Demand> demands = new LinkedHashMap<>();
    miscasts.stream()
        .flatMap(each -> each.clash().demands().stream())
        .sorted(Comparator.comparing(Demand::kind))
        .forEach(demand -> demands.putIfAbsent(demand.text(), demand));
    List<Integer> rows =
        miscasts.stream()
            .flatMap(each -> each.clash().rows().stream())
            .distinct()
            .sorted()
            .toList();
    return new Clash(List.copyOf(demands.values()), rows, demands.size() == 1, List.of(), miscasts);
  }

  /** The picked characters whose abilities have a say in it, ascending. */
  public List<Integer> characters() {
    return miscasts.stream()
        .flatMap(each -> each.abilities().keySet().stream())
        .distinct()
        .sorted()
        .toList();
  }

  /** The lines that give those rows their choices: their rules, and {@code valid} lines. */
  public List<Position> lines(Rows all) {
    Set<Position> lines = new LinkedHashSet<>();
    for (int number : rows) {
      Row row = all.get(number);
      ReactionRule rule = row.rule();
      if (rule != null) {
        lines.add(rule.position());
      }
      if (rule == null || rule.outcome() == ReactionRule.Outcome.ANY) {
        all.cellsOf(all.agentOf(number))
            .limits(row.cell())
            .forEach(valid -> lines.add(valid.position()));
      }
    }
    return List.copyOf(lines);
  }

  /**
   * A row in the language's words: {@code Smith on ask from Idle when neutral -> Answer | Abstain}.
   */
  public static String describe(Rows all, int number) {
    Game game = all.game();
    Row row = all.get(number);
    Stream<String> choices = row.choices().stream().map(state -> game.states().get(state).name());
    String agent = game.agents().get(all.agentOf(number)).name();
    return agent + " " + row.text(game) + " -> " + choices.collect(Collectors.joining(" | "));
  }
}
