package org.fsmgen.runtime.author.playthrough;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;

/**
 * Tries plans for one objective on copies of a world.
 *
 * @param isUnhurried whether a plan may stop the clocks
 */
record Rehearsal(Interpreter interpreter, World world, Objective objective, boolean isUnhurried) {
  /** The part of the plan that is still possible, up to a win; nothing if that does not win. */
  List<Label> winningPart(List<Label> plan) {
    World trial = plan.isEmpty() ? world : world.copy();
    List<Label> taken = new ArrayList<>();
    for (Label label : plan) {
      boolean held = trial.holds(objective.condition(), Player.ID);
      if (label instanceof Label.Pacing it && isUnhurried) {
        trial.set(trial.variables().pace(), it.pace().ordinal());
        taken.add(label);
      } else if (label instanceof Step step && interpreter.take(trial, step)) {
        // A step that has become impossible may also have become needless.
        taken.add(label);
        if (!held && trial.holds(objective.condition(), Player.ID)) {
          return taken;
        } else if (Interpreter.standing(objective, trial) != Interpreter.Standing.OPEN) {
          break;
        }
      }
    }
    return List.of();
  }

  /** That of the first plan that has one, as it is or after one of the player's walks. */
  List<Label> firstWin(List<List<Label>> plans) {
    Stream<List<Label>> afterAWalk =
        interpreter.possibleButTurns(world, Player.ID).stream()
            .filter(Step.Go.class::isInstance)
            .flatMap(
                walk ->
                    plans.stream()
                        .map(
                            plan -> Stream.<Label>concat(Stream.of(walk), plan.stream()).toList()));
    return Stream.concat(plans.stream(), afterAWalk)
        .map(this::winningPart)
        .filter(part -> !part.isEmpty())
        .findFirst()
        .orElse(List.of());
  }
}
