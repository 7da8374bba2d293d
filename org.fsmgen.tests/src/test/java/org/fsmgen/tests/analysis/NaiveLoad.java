package org.fsmgen.tests.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Renamed;
import org.fsmgen.tests.analysis.NaiveRules.Scene;

/** Loads a world into another version, straight from the manual's table. */
record NaiveLoad(Game old, Game now) {
  private static final int GONE = -9;

  /** Null for a refusal. */
  Scene of(Scene saved, Scene start) {
    Scene scene = start.copy();
    List<Integer> labels = new ArrayList<>();
    for (int id = Player.ID; id < old.agents().size(); id++) {
      int agent = agent(id);
      if (agent == GONE) {
        continue;
      }
      if (id != Player.ID) {
        scene.states().set(agent, id(Renamed.Kind.STATE, Game::states, saved.states().get(id)));
        labels.add(scene.states().get(agent));
        if (saved.notes().containsKey("looted " + id) && !old.agents().get(id).purse().isEmpty()) {
          scene.notes().put("looted " + agent, saved.notes().get("looted " + id));
        }
      }
      if (!old.places().isEmpty()) {
        int place = saved.notes().get("place " + id);
        scene
            .notes()
            .put("place " + agent, place < 0 ? place : id(Renamed.Kind.PLACE, Game::places, place));
        labels.add(scene.notes().get("place " + agent));
      }
    }
    copyWhatIsNeverRefused(saved, scene);
    for (int id = 0; id < old.objectives().size(); id++) {
      int quest = quest(id);
      Integer stage = saved.notes().get("stage " + id);
      if (quest != GONE && !old.objectives().get(id).stages().isEmpty()) {
        scene.notes().remove("stage " + quest);
        if (stage != null) {
          Objective own = now.objectives().get(quest);
          String name =
              present(
                  Renamed.Kind.STAGE, own.name() + "." + old.objectives().get(id).stageName(stage));
          labels.add(find(own.stages(), name.substring(name.indexOf('.') + 1)));
          scene.notes().put("stage " + quest, labels.get(labels.size() - 1));
        }
      }
    }
    if (saved.notes().containsKey("build")) {
      scene.notes().put("build", id(Renamed.Kind.BUILD, Game::builds, saved.notes().get("build")));
      labels.add(scene.notes().get("build"));
    }
    return labels.contains(GONE) ? null : scene;
  }

  private void copyWhatIsNeverRefused(Scene saved, Scene scene) {
    for (int id = 0; id < old.groups().size(); id++) {
      int group =
          id(
              old.groups().get(id).declared() ? Renamed.Kind.GROUP : Renamed.Kind.AGENT,
              Game::groups,
              id);
      if (group != GONE) {
        scene.relations().set(group, saved.relations().get(id));
      }
    }
    for (int id = 0; id < old.items().size(); id++) {
      int item = id(Renamed.Kind.ITEM, Game::items, id);
      int holder = agent(saved.holders().get(id));
      if (item != GONE && holder != GONE) {
        scene.holders().set(item, holder);
      }
    }
    for (int id = 0; id < old.facts().size(); id++) {
      int fact = id(Renamed.Kind.FACT, Game::facts, id);
      scene.known().remove(fact);
      if (fact != GONE && saved.known().contains(id)) {
        scene.known().add(fact);
      }
    }
    for (int id = 0; id < old.counters().size(); id++) {
      int counter = id(Renamed.Kind.COUNTER, Game::counters, id);
      if (counter != GONE) {
        scene.counters().set(counter, now.counters().get(counter).clamp(saved.counters().get(id)));
      }
    }
  }

  int quest(int id) {
    return id(Renamed.Kind.QUEST, Game::objectives, id);
  }

  private int agent(int id) {
    return id < 0 ? id : id(Renamed.Kind.AGENT, Game::agents, id);
  }

  private int id(Renamed.Kind kind, Function<Game, List<? extends Declared>> things, int id) {
    return find(things.apply(now), present(kind, things.apply(old).get(id).name()));
  }

  private String present(Renamed.Kind kind, String name) {
    return now.patch().renamed(kind).getOrDefault(name, name);
  }

  private static int find(List<? extends Declared> things, String name) {
    return IntStream.range(0, things.size())
        .filter(id -> things.get(id).name().equals(name))
        .findFirst()
        .orElse(GONE);
  }
}
