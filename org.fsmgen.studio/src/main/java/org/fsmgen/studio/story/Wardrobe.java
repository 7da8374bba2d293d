package org.fsmgen.studio.story;

import java.util.List;
import org.fsmgen.runtime.cast.Appearance;
import org.fsmgen.runtime.model.Game;

/** What characters are made of: the game's body parts and abilities. */
record Wardrobe(List<Part> parts, List<Skill> abilities) {
  record Part(String name, int types) {}

  record Skill(String name, String orientation) {}

  static Wardrobe of(Game game) {
    return new Wardrobe(
        game.story().appearance().stream().map(it -> new Part(it.name(), it.types())).toList(),
        game.story().abilities().stream()
            .map(it -> new Skill(it.name(), it.orientation().keyword()))
            .toList());
  }

  /**
   * The type of each of the game's parts in turn; 0 where a stored appearance has none that fits.
   */
  static List<Integer> typesOf(Appearance appearance, Game game) {
    return game.story().appearance().stream()
        .map(part -> appearance.typeOf(part).orElse(0))
        .toList();
  }
}
