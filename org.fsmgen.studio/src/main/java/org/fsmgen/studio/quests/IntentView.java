package org.fsmgen.studio.quests;

import java.util.List;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Intention;
import org.fsmgen.studio.project.StepView;
import org.jspecify.annotations.Nullable;

/**
 * What a character wants in a play, and what it would do next.
 *
 * @param goal empty if it pursues none
 * @param idleness why it would do no deed; empty if it would, or if it has no table
 */
record IntentView(String goal, String idleness, List<Offer> turns) {
  /**
   * One deed, under the plainest draw that leads to it.
   *
   * @param draws the same under each other one
   */
  record Offer(String deed, StepView step, List<StepView> draws) {}

  /** Null for an agent without goals. */
  static @Nullable IntentView of(Interpreter interpreter, World world, int agent) {
    Game game = interpreter.game();
    if (game.personaOf(agent).goals().isEmpty()) {
      return null;
    }
    Intention intention = Intention.of(interpreter.turns(), world, agent);
    boolean isNamedElsewhere =
        intention.goal().isPresent() && interpreter.turns().wills().troubleOf(agent).isPresent();
    return new IntentView(
        intention.goal().map(goal -> goal.text(game)).orElse(""),
        isNamedElsewhere ? "" : intention.idleness().orElse(""),
        intention.deeds().stream()
            .map(
                step ->
                    new Offer(
                        step.get(Step.Part.DEED).stream()
                            .mapToObj(id -> game.story().deeds().get(id).text(game))
                            .findFirst()
                            .orElse("wait"),
                        StepView.of(interpreter, world, step),
                        intention.otherDrawsOf(step).stream()
                            .map(draw -> StepView.plain(game, draw))
                            .toList()))
            .toList());
  }
}
