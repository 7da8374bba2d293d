package org.fsmgen.runtime.author.trap;

import java.util.Optional;
import java.util.stream.Collectors;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.Turns;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.will.PlanTable;
import org.fsmgen.runtime.will.Will;

/** Says why a character takes a turn, by the table that it goes by. */
final class Motives {
  private final Turns turns;
  private final Game game;

  Motives(Interpreter interpreter) {
    this.turns = interpreter.turns();
    this.game = interpreter.game();
  }

  /**
   * Such as "Corvin wants Tongue, and takes it." The turn must lead from one world to the other.
   */
  String of(Step.Turn turn, World before, World after) {
    Turns.Choice choice = turns.of(before, turn).orElseThrow();
    Goal goal = game.personaOf(turn.actor()).goals().get(choice.goal());
    Optional<Integer> prize = prizeOf(goal, turn.actor());
    String wish =
        prize
            .map(item -> "wants " + game.items().get(item).name())
            .orElseGet(() -> goal.keyword() + " '" + new Wording(game).of(goal.condition()) + "'");
    String deed =
        prize.filter(item -> after.holderOf(item) == turn.actor()).isPresent()
            ? "takes it"
            : choice.row().map(row -> "so chooses '" + textOf(row) + "'").orElse("waits");
    return game.nameOf(turn.actor()) + " " + wish + qualms(choice, before) + ", and " + deed + ".";
  }

  /** The item, where all that the goal asks is to have it. */
  private static Optional<Integer> prizeOf(Goal goal, int actor) {
    return goal.condition() instanceof Condition.Has it && it.who().agentId(actor) == actor
        ? Optional.of(it.item())
        : Optional.empty();
  }

  /** Only where it would do something else if it were willing. */
  private String qualms(Turns.Choice choice, World world) {
    Will will = turns.wills().of(choice.step().actor()).orElseThrow();
    PlanTable table = will.tables().get(choice.goal());
    int best = table.rowFor(world, 0);
    if (best == PlanTable.NO_ROW
        || choice.row().filter(row -> row.deed() == table.rows().get(best).deed()).isPresent()) {
      return "";
    }
    return table.rows().get(best).needs().stream()
        .filter(choice.refused()::contains)
        .map(ability -> game.story().abilities().get(ability).name())
        .collect(Collectors.joining(" or ", ", is unwilling to ", " this time"));
  }

  private String textOf(PlanTable.Row row) {
    return game.story().deeds().get(row.deed()).text(game);
  }
}
