package org.fsmgen.export;

import org.fsmgen.runtime.cast.Casting;
import org.fsmgen.runtime.cast.Extras;
import org.fsmgen.runtime.io.HistoryException;
import org.fsmgen.runtime.io.HistoryFile;
import org.fsmgen.runtime.model.Game;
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

  /** The same table, with abilities for the bred characters for whom it picks none. */
  public static Table completing(Table table, ExportOptions options) throws ExportException {
    return Extras.of(table.game()).isEmpty()
        ? table
        : Extras.cast(table, of(table.game(), options));
  }
}
