package org.fsmgen.runtime.story;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.plan.Deeds;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.rule.Rule;
import org.fsmgen.runtime.rule.Self;
import org.fsmgen.runtime.rule.Trace;

/** The character that a person controls. Its acts return what they add to the story. */
public final class MainCharacter {
  private static final int NO_DEED = -1;

  private final Performer performer;
  private final Scene scene;

  private int errand = NO_DEED;

  MainCharacter(Performer performer, Scene scene) {
    this.performer = performer;
    this.scene = scene;
  }

  public Performer performer() {
    return performer;
  }

  /** Whether it has the deed's ability, and the deed is possible. */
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
    scene.perform(performer, deed, List.of());
    return scene.news();
  }

  /** Sends it to where the deed is done, to do it in a later tick if that is still possible. */
  public void setOut(int deed) {
    requirePossible(deed);
    errand = deed;
  }

  /** The deed that it has set out to do. */
  public OptionalInt errand() {
    return errand == NO_DEED ? OptionalInt.empty() : OptionalInt.of(errand);
  }

  /**
   * Takes a possible step of the player's, or a move of the world, in the story's world and at
   * once.
   */
  public List<Event> take(Interpreter interpreter, Step step) {
    Optional<Trace> taken = interpreter.perform(scene.world, step);
    if (taken.isEmpty()) {
      throw impossible(step.text(interpreter.game()));
    }
    scene.follow(step, taken.get());
    return scene.news();
  }

  /** Chooses a build, which all characters wait for. It needs no table. */
  public List<Event> choose(int build) {
    Rule rule = scene.rules.choose(build);
    if (scene.machine.outcomes(rule, Self.plain(Player.ID), scene.world).isEmpty()) {
      throw impossible(new Step.Choose(build).text(performer.actor().game()));
    }
    scene.follow(
        new Step.Choose(build), scene.machine.take(rule, Self.plain(Player.ID), 0, scene.world));
    return scene.news();
  }

  void takeTurn() {
    performer.activity = Activity.RESTING;
    if (errand == NO_DEED
        || performer.walksTo(scene.floor.destination(performer, scene.deed(errand)))) {
      return;
    }
    int deed = errand;
    errand = NO_DEED;
    if (canDo(deed)) {
      scene.perform(performer, deed, List.of());
    } else {
      scene.tell(performer, Event.Kind.NOTICES, scene.narrator.comesTooLate(deed));
    }
  }

  private void requirePossible(int deed) {
    if (!canDo(deed)) {
      throw impossible(Deeds.text(performer.actor().game(), deed));
    }
  }

  private static IllegalArgumentException impossible(String what) {
    return new IllegalArgumentException("'" + what + "' is not possible");
  }
}
