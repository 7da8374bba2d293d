package org.fsmgen.tests.analysis;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.tests.analysis.NaiveRules.Scene;

/** Which of one character's goals are done, and its draw, as notes of a scene. */
record NaiveMind(Game game, Scene scene, int who) {
  private static final String MIND = "mind ";

  /** What a plan starts from. */
  static Scene without(Scene scene) {
    Scene bare = scene.copy();
    bare.notes().keySet().removeIf(key -> key.startsWith(MIND));
    return bare;
  }

  /** The first goal that is open, or -1. In a final state none is. */
  int firstOpen() {
    return IntStream.range(0, goals().size())
        .filter(goal -> goals().get(goal).isStanding() ? !holds(goal) : !isDone(goal))
        .filter(goal -> !new NaiveReading(game, scene, who).isInFinalState(who))
        .findFirst()
        .orElse(-1);
  }

  /** After a step's events. */
  void review() {
    for (int goal = firstOpen(); goal >= 0 && holds(goal); goal = firstOpen()) {
      scene.notes().put(key("done ") + goal, 1);
    }
    if (drawnFor() >= 0 && holds(drawnFor())) {
      dropDraw();
    }
  }

  int countDone() {
    return (int) IntStream.range(0, goals().size()).filter(this::isDone).count();
  }

  /** The goal for which it holds a draw, or -1. */
  int drawnFor() {
    return scene.notes().getOrDefault(key("draw"), -1);
  }

  Set<Integer> refused() {
    return IntStream.range(0, game.story().abilities().size())
        .filter(ability -> scene.notes().containsKey(key("draw refuses ") + ability))
        .boxed()
        .collect(Collectors.toSet());
  }

  void hold(int goal, Set<Integer> refused) {
    dropDraw();
    scene.notes().put(key("draw"), goal);
    refused.forEach(ability -> scene.notes().put(key("draw refuses ") + ability, 1));
  }

  void dropDraw() {
    String draw = key("draw");
    scene.notes().keySet().removeIf(key -> key.startsWith(draw));
  }

  private boolean isDone(int goal) {
    return scene.notes().containsKey(key("done ") + goal);
  }

  private boolean holds(int goal) {
    return new NaiveReading(game, scene, who).holds(goals().get(goal).condition());
  }

  private List<Goal> goals() {
    return game.personaOf(who).goals();
  }

  private String key(String what) {
    return MIND + who + " " + what;
  }
}
