package org.fsmgen.jobs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.fsmgen.jobs.report.Prose;
import org.fsmgen.jobs.report.Words;
import org.fsmgen.runtime.author.score.Shipped;
import org.fsmgen.runtime.author.tablefile.StoredTable;
import org.fsmgen.runtime.author.tablefile.TableException;
import org.fsmgen.runtime.author.tablefile.TableFile;
import org.fsmgen.runtime.cast.Leeway;
import org.fsmgen.runtime.io.file.AtomicFile;
import org.fsmgen.runtime.io.file.WriteTurn;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;

/**
 * A table file that an evolution will write.
 *
 * @param earlier what it held when the evolution began, if anything
 * @param fresh whether that is to be ignored
 */
public record Destination(
    Path file, Path game, Rows rows, Leeway leeway, Optional<StoredTable> earlier, boolean fresh) {
  /**
   * What storing a table came to.
   *
   * @param written false if the file said all that already
   */
  public record Stored(Path file, boolean written, String text) {}

  /** Refuses, before any search, a file that cannot be written or must not be. */
  public static Destination open(Path file, Path game, Rows rows, boolean fresh)
      throws JobException {
    try {
      AtomicFile.requireWritable(file);
      Leeway leeway = TableFile.leeway(game, rows);
      return new Destination(file, game, rows, leeway, read(file, game, rows, leeway), fresh);
    } catch (TableException unreadable) {
      throw new JobException(unreadable.getMessage());
    } catch (IOException trouble) {
      throw JobException.cannotWrite(file, trouble);
    }
  }

  /** Each row's next state as the file had it. */
  public int[] before() {
    return earlier.map(stored -> stored.next().clone()).orElseGet(rows::writtenStates);
  }

  /** Whether the game is played by this table already. */
  boolean gives(Table table) {
    return earlier.map(stored -> stored.fits() && stored.picksAs(table)).orElse(!table.hasPicks());
  }

  /** Why only some of the file's rows are gone on from, if so. */
  public Optional<String> note() {
    return earlier
        .filter(stored -> !fresh && !stored.fits())
        .map(
            stored ->
                "Going on from "
                    + (stored.isCurrentButForNames()
                        ? "all rows, under their new names, of "
                        : "the rest of ")
                    + file
                    + ": "
                    + stored.whyNot()
                    + ".");
  }

  /**
   * Where the search starts: the file's picks, and for the other rows those that were shipped last.
   */
  int[] kept(List<Shipped> shipped) {
    int[] kept = fresh ? rows.writtenStates() : before();
    for (int at = shipped.size() - 1; at >= 0 && !fresh && rows.openCount() > 0; at--) {
      int[] old = TableFile.picksOf(shipped.get(at).table(), rows, leeway).next();
      Arrays.setAll(kept, row -> kept[row] == Table.UNPICKED ? old[row] : kept[row]);
    }
    return kept;
  }

  /** The same for the abilities. */
  Map<Integer, List<Integer>> keptAbilities(List<Shipped> shipped) {
    Map<Integer, List<Integer>> kept = new TreeMap<>();
    if (!fresh && !leeway.picked().isEmpty()) {
      shipped.forEach(
          each -> kept.putAll(TableFile.picksOf(each.table(), rows, leeway).abilities()));
      earlier.ifPresent(stored -> kept.putAll(stored.abilities()));
    }
    return kept;
  }

  /** Whether the other path names this file, through whatever links, or will once it is written. */
  boolean isAt(Path other) throws JobException {
    try {
      return AtomicFile.isSamePlace(file, other);
    } catch (IOException trouble) {
      throw JobException.cannotWrite(file, trouble);
    }
  }

  /** The file is read again, since another program may have changed it during the search. */
  Stored save(Table table, long seed) throws JobException {
    try {
      WriteTurn turn = WriteTurn.await(file);
      try (turn) {
        Optional<StoredTable> now = read(file, game, rows, leeway);
        boolean changed =
            now.isPresent() && !now.map(StoredTable::text).equals(earlier.map(StoredTable::text));
        if ((changed || !fresh) && now.filter(stored -> stored.holds(table)).isPresent()) {
          String why =
              changed
                  ? "to which another run has just written the same table"
                  : "which is still a solution";
          return new Stored(file, false, "Kept " + file + ", " + why + ".");
        } else if (changed) {
          throw new JobException(
              file
                  + " was changed during the search, perhaps by another evolve, and is left as it is; run this again to go on from it");
        }
        TableFile.write(file, table, seed);
      }
    } catch (IOException trouble) {
      throw JobException.cannotWrite(file, trouble);
    }
    return new Stored(
        file, true, fresh || earlier.isEmpty() ? wrote(table) : updated(table, earlier.get()));
  }

  private String wrote(Table table) {
    String size = Words.count(rows.count(), "row") + ", " + Words.number(rows.openCount());
    return "Wrote "
        + file
        + ": "
        + size
        + " evolved"
        + andAbilities(table.abilities().keySet())
        + ".";
  }

  private String updated(Table table, StoredTable before) {
    String share =
        Words.number(changedIn(table).length) + " of " + Words.count(rows.openCount(), "open row");
    List<Integer> rebred =
        table.abilities().entrySet().stream()
            .filter(pick -> !pick.getValue().equals(before.abilities().get(pick.getKey())))
            .map(Map.Entry::getKey)
            .toList();
    return "Updated " + file + ": " + share + " picked anew" + andAbilities(rebred) + ".";
  }

  private String andAbilities(Collection<Integer> whose) {
    return whose.isEmpty()
        ? ""
        : ", and the abilities of "
            + Prose.all(whose.stream().map(rows.game()::phraseFor).toList());
  }

  /** The open rows that the table picks otherwise than the file did. */
  public int[] changedIn(Table table) {
    int[] before = before();
    return IntStream.of(rows.openRows()).filter(row -> before[row] != table.next(row)).toArray();
  }

  private static Optional<StoredTable> read(Path file, Path game, Rows rows, Leeway leeway)
      throws JobException {
    try {
      return TableFile.readBeforeReplacing(file, game, rows, leeway);
    } catch (TableException unreadable) {
      throw new JobException(unreadable.getMessage() + " (it is left as it is)");
    }
  }
}
