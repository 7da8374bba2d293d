package org.fsmgen.runtime.story;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.fsmgen.runtime.play.World;
import org.jspecify.annotations.Nullable;

/**
 * Sees a story come back to the very same moment without a draw between, after which it can only
 * repeat itself. It keeps one earlier moment, from ever longer ago (Brent's method).
 */
final class Repetition {
  private static final int SHORTEST_WAIT = 16;

  private record Moment(
      List<Point> positions, List<Integer> spots, List<Mind.Bent> bents, long draws) {}

  private final Scene scene;
  private final List<Mind> minds;
  private final Set<Attempt> since = new LinkedHashSet<>();
  private @Nullable World world;
  private @Nullable Moment moment;

  Repetition(Scene scene, List<Mind> minds) {
    this.scene = scene;
    this.minds = minds;
  }

  void note(Attempt attempt) {
    if (world != null) {
      since.add(attempt);
    }
  }

  /** For a story that something else than its characters may have changed. */
  void forget() {
    world = null;
    since.clear();
  }

  boolean isWatching() {
    return world != null;
  }

  /** To be asked after each tick: the deeds of one round, once the story has come round. */
  List<Attempt> round() {
    if (world != null && scene.world.equals(world) && now().equals(moment)) {
      return List.copyOf(since);
    }
    int idle = scene.tick - scene.tickOfLastGoal;
    if (idle < SHORTEST_WAIT) {
      forget();
    } else if (Integer.bitCount(idle) == 1) {
      world = scene.world.copy();
      moment = now();
      since.clear();
    }
    return List.of();
  }

  private Moment now() {
    return new Moment(
        scene.performers.stream().map(Performer::position).toList(),
        scene.performers.stream().map(it -> it.spot).toList(),
        minds.stream().map(Mind::bent).toList(),
        minds.stream().mapToLong(Mind::doubtfulDraws).sum());
  }
}
