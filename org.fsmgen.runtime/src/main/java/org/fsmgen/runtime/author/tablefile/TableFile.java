package org.fsmgen.runtime.author.tablefile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.fsmgen.runtime.author.tablefile.TableException.Kind;
import org.fsmgen.runtime.author.tablefile.text.TableText;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.cast.Leeway;
import org.fsmgen.runtime.io.HistoryException;
import org.fsmgen.runtime.io.HistoryFile;
import org.fsmgen.runtime.io.file.AtomicFile;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.jspecify.annotations.Nullable;

/** Finds, reads and writes {@code NAME.table.json}. */
public final class TableFile {
  public static final String SUFFIX = ".table.json";

  private TableFile() {}

  /** Where the table of this game file lives. */
  public static Path beside(Path game) {
    return game.resolveSibling(without(".game", game) + SUFFIX);
  }

  /** Where a variant of this table lives: {@code NAME.1.table.json}, counted from 1. */
  public static Path variant(Path table, int number) {
    String name = String.valueOf(table.getFileName());
    String suffix = name.endsWith(SUFFIX) ? SUFFIX : name.endsWith(".json") ? ".json" : "";
    return table.resolveSibling(without(suffix, table) + "." + number + suffix);
  }

  /** Whether the game leaves anything to a table: open rows, or abilities that can matter. */
  public static boolean isNeeded(Rows rows) {
    return rows.openCount() > 0 || !Leeway.of(rows).picked().isEmpty();
  }

  /** What a table of this game file may pick, given the history beside it. */
  public static Leeway leeway(Path game, Rows rows) throws TableException {
    Leeway leeway = Leeway.of(rows);
    try {
      return leeway.picked().isEmpty()
          ? leeway
          : leeway.within(HistoryFile.read(HistoryFile.beside(game)));
    } catch (HistoryException unreadable) {
      throw new TableException(Kind.UNREADABLE, String.valueOf(unreadable.getMessage()));
    }
  }

  /**
   * The table to play a game by: the named one, else the one beside the game file, else the game's
   * own rows if it needs none. Play {@link Table#game}, which has the picked abilities.
   */
  public static Table find(Path game, @Nullable Path named, Rows rows) throws TableException {
    return find(game, named, rows, leeway(game, rows));
  }

  /** The same where the history is not the one beside the game. */
  public static Table find(Path game, @Nullable Path named, Rows rows, Leeway leeway)
      throws TableException {
    Path file = named == null ? beside(game) : named;
    if (Files.notExists(file)) {
      if (named != null) {
        throw new TableException(
            Kind.MISSING, "there is no table " + file + "; run 'fsmgen evolve' to write it");
      }
      if (rows.openCount() == 0 && leeway.picked().isEmpty()) {
        return Table.written(rows);
      }
      String open = rows.openCount() > 0 ? "open rows" : "abilities to breed";
      throw new TableException(
          Kind.MISSING,
          "the game has " + open + " but no table; run 'fsmgen evolve' to write " + file);
    }
    StoredTable stored = read(file, rows, leeway);
    if (!stored.isCurrent()) {
      requireOwn(file, stored, game, rows);
    }
    if (!stored.fits()) {
      throw new TableException(
          Kind.OUTDATED,
          "the table %s no longer fits the game: %s; run 'fsmgen evolve' to update it"
              .formatted(file, stored.whyNot()),
          stored);
    }
    return stored.table(rows);
  }

  /** As {@link #read(Path, Rows, Leeway)}, whatever is finalised. */
  public static StoredTable read(Path file, Rows rows) throws TableException {
    return read(file, rows, Leeway.of(rows));
  }

  /** The picks of the file that still fit. It fails only where the file is no readable table. */
  public static StoredTable read(Path file, Rows rows, Leeway leeway) throws TableException {
    return TableFitter.fit(text(file), rows, leeway);
  }

  /** The picks of another version's table, as far as they fit. */
  public static StoredTable picksOf(Table other, Rows rows, Leeway leeway) {
    return TableFitter.fit(TableText.of(other, 0), rows, leeway);
  }

  /** The same picks for a revised game, unless that leaves more to its table. */
  public static Optional<Table> carried(Table table, Rows revised) {
    Leeway leeway = Leeway.of(revised).within(History.standingBy(table.game()));
    if (revised.openCount() == 0 && leeway.picked().isEmpty()) {
      return Optional.of(Table.written(revised));
    }
    StoredTable picks = picksOf(table, revised, leeway);
    return Arrays.stream(picks.next()).anyMatch(state -> state == Table.UNPICKED)
            || picks.abilities().size() < leeway.picked().size()
        ? Optional.empty()
        : Optional.of(picks.table(revised));
  }

  public static TableText text(Path file) throws TableException {
    return new TableReader(file).read();
  }

  /**
   * What a file that is about to be replaced holds, if anything.
   *
   * @throws TableException if that is no readable table of this game, and so must be kept
   */
  public static Optional<StoredTable> readBeforeReplacing(
      Path file, Path game, Rows rows, Leeway leeway) throws TableException {
    if (!Files.exists(file)
        || AtomicFile.isDevice(file)
        || (Files.isRegularFile(file) && file.toFile().length() == 0)) {
      return Optional.empty();
    }
    StoredTable stored = read(file, rows, leeway);
    requireOwn(file, stored, game, rows);
    return Optional.of(stored);
  }

  public static void write(Path file, Table table, long seed) throws IOException {
    AtomicFile.write(file, out -> TableText.of(table, seed).write(out));
  }

  /**
   * A game stays the same when it moves, or changes its title or its agents, but not all at once.
   */
  private static void requireOwn(Path file, StoredTable stored, Path game, Rows rows)
      throws TableException {
    Path namesake = file.resolveSibling(without(SUFFIX, file) + ".game");
    boolean inPlace = isSameFile(namesake, game);
    boolean sameTitle = stored.text().title().equals(rows.game().title());
    boolean sameAgents = stored.text().sharesAgentsWith(rows.game());
    boolean own =
        inPlace
            ? sameTitle || sameAgents || stored.isCurrentButForNames()
            : sameTitle
                ? sameAgents || stored.isCurrentButForNames()
                : sameAgents && !Files.exists(namesake);
    if (!own) {
      throw new TableException(
          Kind.FOREIGN,
          "%s is the table of another game, \"%s\"; %s"
              .formatted(
                  file,
                  stored.text().title(),
                  inPlace ? "move it away, or delete it" : "name another file"));
    }
  }

  private static boolean isSameFile(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException absent) {
      return false;
    }
  }

  private static String without(String suffix, Path file) {
    String name = String.valueOf(file.getFileName());
    return name.endsWith(suffix) ? name.substring(0, name.length() - suffix.length()) : name;
  }
}
