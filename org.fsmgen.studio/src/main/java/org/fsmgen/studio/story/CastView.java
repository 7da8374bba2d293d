package org.fsmgen.studio.story;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.fsmgen.runtime.cast.AppearanceBreeder;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.cast.Casting;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.model.Game;
import org.jspecify.annotations.Nullable;

/** The cast, and the parents that appearances are bred from. */
record CastView(
    Wardrobe wardrobe,
    List<Entry> characters,
    List<Parent> parents,
    List<String> strays,
    Undoing.@Nullable Offer undo,
    String historyFile,
    int generations,
    int mostGenerations) {

  /**
   * One character.
   *
   * @param changed it has changes that are not stored
   * @param outdated it was finalised with abilities that the game has since overruled
   * @param picked its abilities can matter to a quest, so a table picks them
   */
  record Entry(
      RoleView role, boolean finalised, boolean changed, boolean outdated, boolean picked) {}

  /**
   * Calls name a parent by its key, since its place shifts when another program changes the file.
   */
  record Parent(String key, String name, List<Integer> look) {}

  static CastView of(
      Cast cast,
      History history,
      Set<String> drafts,
      List<Integer> picked,
      Undoing.@Nullable Offer undo,
      Path file) {
    Game game = cast.game();
    Casting stored = new Casting(game, history, 0);
    List<Entry> entries =
        RoleView.allOf(cast).stream()
            .map(
                role ->
                    new Entry(
                        role,
                        history.isFinalised(game, role.id()),
                        drafts.contains(History.keyOf(game, role.id())),
                        stored.isOutdated(role.id()),
                        picked.contains(role.id())))
            .toList();
    List<Parent> parents =
        history.parents().stream()
            .map(it -> new Parent(keyOf(it), nameOf(it), Wardrobe.typesOf(it.appearance(), game)))
            .toList();
    return new CastView(
        Wardrobe.of(game),
        entries,
        parents,
        history.strays(game),
        undo,
        String.valueOf(file.getFileName()),
        AppearanceBreeder.DEFAULT_GENERATIONS,
        AppearanceBreeder.MOST_GENERATIONS);
  }

  /** As within a sentence. */
  static String nameOf(History.Parent parent) {
    return parent.name().equals("player") ? "the player" : parent.name();
  }

  static String keyOf(History.Parent parent) {
    return parent.name() + " " + parent.appearance().parts();
  }
}
