package org.fsmgen.runtime.plan;

import java.util.List;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Label;

/** Deeds as text. */
public final class Deeds {
  private Deeds() {}

  /** The ability and what it is done to: {@code buy Bread}. */
  public static String text(Game game, int deed) {
    return new Label.Doing(deed, Player.ID).text(game);
  }

  public static List<String> texts(Game game, List<Integer> deeds) {
    return deeds.stream().map(deed -> text(game, deed)).toList();
  }
}
