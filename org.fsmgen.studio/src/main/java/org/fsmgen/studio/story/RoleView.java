package org.fsmgen.studio.story;

import java.util.ArrayList;
import java.util.List;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.cast.GenePool;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.plan.Actor;

/** A character as it is cast. Its abilities are ids, and its look has a type for each part. */
record RoleView(
    int id,
    String name,
    String orientation,
    List<Integer> abilities,
    long sum,
    List<Aim> goals,
    List<Integer> look) {
  /** The keyword is wants or keeps. */
  record Aim(String keyword, String condition) {}

  /** The main character, then the agents. */
  static List<RoleView> allOf(Cast cast) {
    Game game = cast.game();
    GenePool pool = new GenePool(game);
    Wording wording = new Wording(game);
    List<RoleView> all = new ArrayList<>();
    for (int id = Player.ID; id < game.agents().size(); id++) {
      Actor actor = cast.role(id).actor();
      List<Aim> goals =
          actor.goals().stream()
              .map(goal -> new Aim(goal.keyword(), wording.of(goal.condition())))
              .toList();
      all.add(
          new RoleView(
              id,
              actor.name(),
              actor.orientation().keyword(),
              actor.abilities(),
              pool.sumOf(actor),
              goals,
              Wardrobe.typesOf(cast.role(id).appearance(), game)));
    }
    return all;
  }
}
