package org.fsmgen.runtime.plan;

import java.util.List;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;

/** Deeds as text. */
public final class Deeds {
  private Deeds() {}

  /** The ability and the item: {@code buy Bread}. */
  public static String text(Game game, int deed) {
    Deed it = game.story().deeds().get(deed);
    return game.story().abilities().get(it.ability()).name()
        + " "
        + game.items().get(it.item()).name();
  }

  public static List<String> texts(Game game, List<Integer> deeds) {
    return deeds.stream().map(deed -> text(game, deed)).toList();
  }
}
