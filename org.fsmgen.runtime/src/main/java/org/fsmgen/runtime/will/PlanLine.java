package org.fsmgen.runtime.will;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.variable.Phrases;
import org.fsmgen.runtime.variable.Variables;

/**
 * A row of a {@link PlanTable} in the designer's words.
 *
 * @param goal such as {@code wants self has Tongue}
 * @param order the row's place in its goal's table, from 1
 * @param when empty for a row that always fits
 * @param willingTo the abilities that a draw must not refuse, with commas between them
 * @param cost of the whole plan that the deed starts
 */
public record PlanLine(
    String goal, int order, String when, String willingTo, String deed, long cost) {
  /** The table of the goal at this place among the character's. */
  public static List<PlanLine> of(Will will, int goal, Variables variables) {
    Game game = variables.game();
    Phrases phrases = new Phrases(variables);
    String wanted = will.nature().goals().get(goal).text(game);
    List<PlanLine> lines = new ArrayList<>();
    for (PlanTable.Row row : will.tables().get(goal).rows()) {
      lines.add(
          new PlanLine(
              wanted,
              lines.size() + 1,
              row.when().isTrue() ? "" : phrases.of(row.when()),
              row.needs().stream()
                  .map(id -> game.story().abilities().get(id).name())
                  .collect(Collectors.joining(", ")),
              game.story().deeds().get(row.deed()).text(game),
              row.cost()));
    }
    return lines;
  }
}
