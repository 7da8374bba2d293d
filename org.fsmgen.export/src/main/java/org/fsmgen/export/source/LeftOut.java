package org.fsmgen.export.source;

import java.util.SortedMap;
import java.util.TreeMap;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.ExportedFiles;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.will.Wills;

/** The characters that exported source cannot play, since they have no table. */
final class LeftOut {
  private static final int MOST_NOTES = 5;

  private LeftOut() {}

  /** Notes each, and refuses a game whose proof rests on one. */
  static void report(Table table, Wills wills, ExportedFiles files) throws ExportException {
    Game game = table.game();
    SortedMap<Integer, String> troubles = new TreeMap<>();
    if (game.player().persona().knownAbilities().isEmpty() && !game.story().written().isEmpty()) {
      troubles.put(Player.ID, "the abilities of the player are not bred yet");
    }
    game.characters().forEach(id -> wills.troubleOf(id).ifPresent(it -> troubles.put(id, it)));
    if (troubles.isEmpty()) {
      return;
    }
    for (int bearer : new Moves(table.rows()).bearers()) {
      if (troubles.containsKey(bearer)) {
        throw refusal(game, bearer, troubles.get(bearer));
      }
    }
    troubles.entrySet().stream()
        .limit(MOST_NOTES)
        .forEach(it -> files.note(whatOf(game, it.getKey()) + " are left out: " + it.getValue()));
    if (troubles.size() > MOST_NOTES) {
      files.note("the plans of " + troubles.size() + " characters in all are left out");
    }
  }

  private static ExportException refusal(Game game, int who, String trouble) {
    boolean isBred = game.personaOf(who).knownAbilities().isPresent();
    return new ExportException(
        ExportException.Kind.LIMIT,
        "%s, and %s can bear on a quest; %s"
            .formatted(
                trouble,
                whatOf(game, who),
                isBred ? "give it fewer abilities, or split the goal" : "run 'fsmgen evolve'"));
  }

  private static String whatOf(Game game, int who) {
    return who == Player.ID ? "the player's deeds" : "the plans of " + game.nameOf(who);
  }
}
