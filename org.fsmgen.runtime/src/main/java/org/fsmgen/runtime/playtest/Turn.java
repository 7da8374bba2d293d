package org.fsmgen.runtime.playtest;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;

/** A step that was taken, and what it changed. */
public record Turn(Step step, List<Consequence> consequences) {
  public Turn {
    consequences = List.copyOf(consequences);
  }

  /** Takes the step, or says why it is not possible and leaves the world as it is. */
  public static Turn take(Interpreter interpreter, World world, Step step) throws StepException {
    World before = world.copy();
    if (!interpreter.take(world, step)) {
      throw new StepException(
          "'%s' is not possible: %s"
              .formatted(
                  step.text(interpreter.game()), Refusal.of(interpreter.table(), world, step)));
    }
    return new Turn(step, Consequence.between(before, world));
  }

  /** The turns of a play from the start, such as a way or a softlock that analysis has found. */
  public static List<Turn> replay(Interpreter interpreter, List<Step> play) {
    World world = interpreter.start();
    List<Turn> turns = new ArrayList<>();
    try {
      for (Step step : play) {
        turns.add(take(interpreter, world, step));
      }
    } catch (StepException impossible) {
      throw new IllegalArgumentException(impossible.getMessage(), impossible);
    }
    return turns;
  }

  /** The consequences on one line. */
  public String summary() {
    return consequences.isEmpty()
        ? "nothing changes"
        : consequences.stream().map(Consequence::text).collect(Collectors.joining(", "));
  }

  void undo(World world) {
    consequences.forEach(change -> world.set(change.variable(), change.before()));
  }
}
