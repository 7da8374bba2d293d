package org.fsmgen.runtime.story;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.fsmgen.runtime.plan.Deeds;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.rule.Trace;

/** The character that a person controls. Its acts return what they add to the story. */
public final class MainCharacter {
  private static final int NO_DEED = -1;

  private final Performer performer;
  private final Scene scene;
  private final Runnable afterStep;
  private int errand = NO_DEED;

  MainCharacter(Performer performer, Scene scene, Runnable afterStep) {
    this.performer = performer;
    this.scene = scene;
    this.afterStep = afterStep;
  }

  public Performer performer() {
    return performer;
  }

  /** Whether it has the deed's ability and the deed's {@code if} holds. */
  public boolean canDo(int deed) {
    return scene.isPossible(performer, deed);
  }

  /** The ids of the deeds that it can do now. */
  public List<Integer> possibleDeeds() {
    int deeds = performer.actor().game().story().deeds().size();
    return IntStream.range(0, deeds).filter(this::canDo).boxed().toList();
  }

  /** Does a deed at once, wherever it stands: for a game that moves the character itself. */
  public List<Event> perform(int deed) {
    requirePossible(deed);
    errand = NO_DEED;
    scene.perform(performer, deed);
    return scene.news();
  }

  /** Sends it to the deed's item, to do the deed in a later tick if that is still possible. */
  public void setOut(int deed) {
    requirePossible(deed);
    errand = deed;
  }

  /** The deed that it has set out to do. */
  public OptionalInt errand() {
    return errand == NO_DEED ? OptionalInt.empty() : OptionalInt.of(errand);
  }

  /** Takes a possible quest step, or a move of the world, in the story's world and at once. */
  public List<Event> take(Interpreter interpreter, Step step) {
    Optional<Trace> taken = interpreter.perform(scene.world, step);
    if (taken.isEmpty()) {
      throw new IllegalArgumentException("'" + step.text(interpreter.game()) + "' is not possible");
    }
    scene.tell(step, taken.get());
    afterStep.run();
    return scene.news();
  }

  /** Chooses a build, which all characters wait for. It needs no table. */
  public List<Event> choose(int build) {
    scene.choose(build);
    afterStep.run();
    return scene.news();
  }

  void takeTurn() {
    performer.activity = Activity.RESTING;
    if (errand == NO_DEED || performer.walksTo(scene.placeOf(errand))) {
      return;
    }
    int deed = errand;
    errand = NO_DEED;
    if (canDo(deed)) {
      scene.perform(performer, deed);
    } else {
      scene.tell(performer, Event.Kind.NOTICES, scene.narrator.comesTooLate(deed));
    }
  }

  private void requirePossible(int deed) {
    if (!canDo(deed)) {
      throw new IllegalArgumentException(
          "'" + Deeds.text(performer.actor().game(), deed) + "' is not possible");
    }
  }
}
