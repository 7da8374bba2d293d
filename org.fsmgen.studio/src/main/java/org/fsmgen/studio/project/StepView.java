package org.fsmgen.studio.project;

import java.util.List;
import java.util.function.Predicate;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Figures;
import org.fsmgen.runtime.playtest.Turn;

/**
 * A step.
 *
 * @param text as {@code fsmgen play} reads it, which is how the page names it in a call
 * @param label the same without its agent; for another draw of a turn, that draw alone
 * @param luck for one of several outcomes, what it does and, if dice decide, how likely it is;
 *     otherwise empty
 * @param isDecided whether the engine decides its outcome
 * @param prices what its computed amounts come to now; empty if it has none
 */
public record StepView(String text, String label, String luck, boolean isDecided, String prices) {
  /** On one agent; for {@link Player#ID}, going, choosing and its own deeds. */
  public static List<StepView> possible(Interpreter interpreter, World world, int agent) {
    return of(interpreter, world, agent, step -> !step.isOfTheWorld());
  }

  /** What the world and its agents may do, apart from the turns of characters. */
  public static List<StepView> ofTheWorld(Interpreter interpreter, World world) {
    return of(interpreter, world, Player.ID, Step::isOfTheWorld);
  }

  /** Those with this {@code self} that are wanted; never turns. */
  public static List<StepView> of(
      Interpreter interpreter, World world, int self, Predicate<Step> wanted) {
    return interpreter.possibleButTurns(world, self).stream()
        .filter(wanted)
        .map(step -> of(interpreter, world, step))
        .toList();
  }

  public static StepView of(Interpreter interpreter, World world, Step step) {
    return new StepView(
        step.text(interpreter.game()),
        label(interpreter.game(), step),
        luck(interpreter, world, step),
        step.outcomeName().isPresent(),
        Figures.prices(interpreter, world, step));
  }

  /** For one that has a single outcome and no price. */
  public static StepView plain(Game game, Step step) {
    return new StepView(step.text(game), label(game, step), "", false, "");
  }

  public static List<String> texts(Game game, List<Step> play) {
    return play.stream().map(step -> step.text(game)).toList();
  }

  private static String label(Game game, Step step) {
    String text = step.text(game);
    if (step instanceof Step.Turn turn && turn.refusing().isPresent()) {
      return text.substring(step.unrolled().text(game).length() + 2, text.length() - 1);
    }
    return step.act()
        .map(
            act -> {
              String action = game.actions().get(act.action()).name();
              return action
                  + text.substring(
                      action.length() + 1 + game.agents().get(act.agent()).name().length());
            })
        .orElse(text);
  }

  private static String luck(Interpreter interpreter, World world, Step step) {
    if (step instanceof Step.Turn || step.equals(step.unrolled())) {
      return "";
    }
    String summary = Turn.replay(interpreter, world, List.of(step)).get(0).summary();
    return step.outcome().isEmpty()
        ? summary
        : interpreter.outcomes(world, step).get(step.outcome().getAsInt() - 1).percent()
            + ": "
            + summary;
  }
}
