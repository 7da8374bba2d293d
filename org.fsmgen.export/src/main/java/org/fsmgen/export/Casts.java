package org.fsmgen.export;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fsmgen.runtime.cast.Casting;
import org.fsmgen.runtime.io.HistoryException;
import org.fsmgen.runtime.io.HistoryFile;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;

/** The abilities that {@code cast} would give to characters who are bred. */
public final class Casts {
  private Casts() {}

  /** Those who are finalised stay as they are, and the seed breeds the others. */
  public static Casting of(Game game, ExportOptions options) throws ExportException {
    try {
      return new Casting(game, HistoryFile.read(options.history()).in(game), options.seed());
    } catch (HistoryException unreadable) {
      throw new ExportException(ExportException.Kind.FILE, unreadable.getMessage());
    }
  }

  /** The player and the characters who are bred, and for whom the table picks nothing. */
  public static List<Integer> leftOpen(Game game) {
    return IntStream.concat(IntStream.of(Player.ID), game.characters())
        .filter(who -> game.personaOf(who).knownAbilities().isEmpty())
        .boxed()
        .toList();
  }

  /** The same table, with abilities for those. */
  public static Table completing(Table table, ExportOptions options) throws ExportException {
    List<Integer> open = leftOpen(table.game());
    if (open.isEmpty()) {
      return table;
    }
    Casting casting = of(table.game(), options);
    Map<Integer, List<Integer>> abilities = new HashMap<>();
    open.forEach(who -> abilities.put(who, casting.actor(who).abilities()));
    return Table.of(Rows.of(table.game().bred(abilities)), table.nextStates());
  }
}
