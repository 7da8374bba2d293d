package org.fsmgen.studio.project;

import java.util.List;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;

/**
 * A step.
 *
 * @param text as {@code fsmgen play} reads it, which is how the page names it in a call
 * @param label the same without its agent
 */
public record StepView(String text, String label) {
  public static StepView of(Game game, Step step) {
    String text = step.text(game);
    String action = game.actions().get(step.action()).name();
    int agent = game.agents().get(step.agent()).name().length();
    return new StepView(text, action + text.substring(action.length() + 1 + agent));
  }

  public static List<StepView> possible(Interpreter interpreter, World world, int agent) {
    return interpreter.possible(world, agent).stream()
        .map(step -> of(interpreter.game(), step))
        .toList();
  }

  public static List<String> texts(Game game, List<Step> play) {
    return play.stream().map(step -> step.text(game)).toList();
  }
}
