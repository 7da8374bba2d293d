package org.fsmgen.studio.story;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Flag;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Story;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.story.Point;
import org.fsmgen.runtime.story.Stage;
import org.jspecify.annotations.Nullable;

/**
 * What stays the same throughout a story: its stage, items, deeds and characters.
 *
 * @param land null in a game without places
 * @param hasWorldMoves whether the game has any {@code may}
 */
record Playbill(
    double width,
    double height,
    @Nullable Land land,
    boolean hasWorldMoves,
    Wardrobe wardrobe,
    List<Prop> items,
    List<Act> deeds,
    List<RoleView> characters) {

  /** An item on the stage, with the ids of its deeds. */
  record Prop(String name, Point at, List<Switch> flags, List<Wish> goals, List<Integer> deeds) {}

  record Switch(int id, String name) {}

  /** A character's goal, by its place among that character's goals. */
  record Wish(int character, int goal) {}

  /**
   * A deed.
   *
   * @param ability below 0 for a walk
   * @param kind item, agent or place
   * @param target the id of an agent or a place, or a place among the items on the stage
   */
  record Act(
      String text,
      int ability,
      String kind,
      int target,
      int cost,
      String condition,
      String effects) {}

  static Playbill of(Cast cast, Stage stage) {
    Game game = cast.game();
    Story story = game.story();
    Map<Integer, Prop> props = new LinkedHashMap<>();
    Map<Integer, Integer> places = new HashMap<>();
    stage
        .items()
        .forEach(
            (item, at) -> {
              places.put(item, props.size());
              props.put(
                  item,
                  new Prop(
                      game.items().get(item).name(),
                      at,
                      new ArrayList<>(),
                      new ArrayList<>(),
                      new ArrayList<>()));
            });
    IntFunction<Optional<Prop>> prop = item -> Optional.ofNullable(props.get(item));
    for (int id = 0; id < story.flags().size(); id++) {
      Flag flag = story.flags().get(id);
      prop.apply(flag.item()).orElseThrow().flags().add(new Switch(id, flag.name()));
    }
    List<Act> acts = new ArrayList<>();
    for (Deed deed : story.deeds()) {
      int target = deed.target().id();
      if (deed.target().kind() == Deed.Target.Kind.ITEM) {
        prop.apply(target).orElseThrow().deeds().add(acts.size());
        target = places.getOrDefault(target, 0);
      }
      acts.add(act(game, deed, target));
    }
    GoalItems about = new GoalItems(game);
    for (int id = Player.ID; id < game.agents().size(); id++) {
      List<Goal> goals = cast.role(id).actor().goals();
      for (int place = 0; place < goals.size(); place++) {
        Wish wish = new Wish(id, place);
        about
            .itemsOf(goals.get(place).condition(), id)
            .forEach(item -> prop.apply(item).ifPresent(it -> it.goals().add(wish)));
      }
    }
    return new Playbill(
        Stage.WIDTH,
        Stage.HEIGHT,
        game.places().isEmpty() ? null : Land.of(game, stage),
        !game.mays().isEmpty(),
        Wardrobe.of(game),
        List.copyOf(props.values()),
        acts,
        RoleView.allOf(cast));
  }

  private static Act act(Game game, Deed deed, int target) {
    Wording wording = new Wording(game);
    String effects = deed.effects().stream().map(wording::of).collect(Collectors.joining(", "));
    return new Act(
        deed.text(game),
        deed.ability(),
        Keywords.of(deed.target().kind()),
        target,
        deed.cost(),
        wording.of(deed.condition()),
        effects);
  }
}
