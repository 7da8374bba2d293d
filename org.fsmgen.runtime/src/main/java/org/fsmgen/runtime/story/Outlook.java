package org.fsmgen.runtime.story;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.Turns;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.will.Wills;

/**
 * Looks ahead in a story that nobody attends, to see whether it can still get anywhere. After each
 * look it rests a tick for each world that it saw, so that it costs no more than the story does.
 */
final class Outlook {
  /** After so many ticks without a goal being done, a loop is looked for whatever the goals are. */
  private static final int PATIENCE = 64;

  private final Scene scene;
  private final List<Mind> minds;
  private final Influences influences;
  private final Turns turns;
  private int hopefulUntil = -1;
  private int unsuspectingUntil = -1;
  private int reopenings;

  Outlook(Scene scene, List<Mind> minds, WorldMoves moves) {
    this.scene = scene;
    this.minds = List.copyOf(minds);
    this.influences = new Influences(scene, minds, moves.rules());
    Game game = scene.world.variables().game();
    Map<Integer, List<Integer>> cast = new HashMap<>();
    minds.forEach(it -> cast.put(it.performer.actor().id(), it.performer.actor().abilities()));
    this.turns = new Turns(new Wills(game.bred(cast)));
  }

  /** Whether there is yet any cause to look for a loop. */
  static boolean isSuspect(Scene scene) {
    return scene.reopenings > 0 || scene.tick - scene.tickOfLastGoal >= PATIENCE;
  }

  /** While nobody is busy: false only if none of those who wait can ever get on. */
  boolean mayHelp() {
    if (scene.tick <= hopefulUntil) {
      return true;
    }
    Predicate<Mind> waits =
        mind -> mind.holdsUpTheEnd(scene.world) && mind.performer.activity != Activity.UNSURE;
    List<Mind> waiting = minds.stream().filter(waits).toList();
    Influences.Cone cone = influences.of(waits);
    Futures futures = new Futures(scene, cone, turns);
    if (cone.moves().isEmpty()
        || futures.neverHave(world -> waiting.stream().anyMatch(mind -> hasGotOn(mind, world)))) {
      return false;
    }
    hopefulUntil = scene.tick + futures.size();
    return true;
  }

  /** Whether some move of the world bears on a character that has a standing goal. */
  boolean mayReopen() {
    return !influences
        .of(mind -> mind.performer.keepsAnything() && mind.performer.activity != Activity.STOPPED)
        .moves()
        .isEmpty();
  }

  /**
   * The deeds that go round, if whatever is drawn the story never ends and no {@code wants} is
   * done.
   */
  List<Attempt> loop() {
    int idle = scene.tick - scene.tickOfLastGoal;
    if (scene.tick <= unsuspectingUntil || (reopenings == scene.reopenings && idle < PATIENCE)) {
      return List.of();
    }
    reopenings = scene.reopenings;
    Futures futures =
        new Futures(scene, influences.of(mind -> mind.performer.hasGoalsLeft()), turns);
    boolean isEndless = futures.neverHave(this::isProgress);
    unsuspectingUntil = scene.tick + futures.size();
    return isEndless ? futures.circling() : List.of();
  }

  private boolean isProgress(World world) {
    return minds.stream().noneMatch(mind -> mind.holdsUpTheEnd(world))
        || minds.stream()
            .anyMatch(mind -> mind.performer.wantsDoneIn(world) != mind.performer.wantsTold);
  }

  private static boolean hasGotOn(Mind mind, World world) {
    return !mind.holdsUpTheEnd(world) || !mind.performer.isOpenIn(world, mind.performer.present);
  }
}
