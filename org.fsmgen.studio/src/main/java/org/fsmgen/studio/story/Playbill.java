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
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Story;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.plan.Deeds;
import org.fsmgen.runtime.story.Point;
import org.fsmgen.runtime.story.Stage;

/** What stays the same throughout a story: its stage, items, deeds and characters. */
record Playbill(
    double width,
    double height,
    Wardrobe wardrobe,
    List<Prop> items,
    List<Act> deeds,
    List<RoleView> characters) {

  /** An item on the stage, with the ids of its deeds. */
  record Prop(String name, Point at, List<Switch> flags, List<Wish> goals, List<Integer> deeds) {}

  record Switch(int id, String name) {}

  /** A character's goal, by its place among that character's goals. */
  record Wish(int character, int goal) {}

  /** A deed. Its item is a place among the items on the stage. */
  record Act(String text, int ability, int item, int cost, String condition, String effects) {}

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
      prop.apply(deed.target().id()).orElseThrow().deeds().add(acts.size());
      acts.add(act(game, acts.size(), places.getOrDefault(deed.target().id(), 0)));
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
        Wardrobe.of(game),
        List.copyOf(props.values()),
        acts,
        RoleView.allOf(cast));
  }

  private static Act act(Game game, int id, int item) {
    Deed deed = game.story().deeds().get(id);
    Wording wording = new Wording(game);
    String effects = deed.effects().stream().map(wording::of).collect(Collectors.joining(", "));
    return new Act(
        Deeds.text(game, id),
        deed.ability(),
        item,
        deed.cost(),
        wording.of(deed.condition()),
        effects);
  }
}
