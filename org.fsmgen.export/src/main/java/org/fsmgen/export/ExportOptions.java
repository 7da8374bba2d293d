package org.fsmgen.export;

import java.nio.file.Path;
import java.util.List;
import org.fsmgen.runtime.io.HistoryFile;

/**
 * What an author may ask of an export.
 *
 * @param name what the files, and a class, are named after
 * @param namespace the Java package or C# namespace, or empty
 * @param allRows whether a state machine also shows the rows that no play reaches
 * @param game the game's file, by which a later export knows its own; it need not exist
 * @param history where finalised characters are kept; it need not exist
 * @param seed breeds the abilities of other characters whose goals are exported
 */
public record ExportOptions(
    String name,
    String namespace,
    Selection selection,
    boolean allRows,
    Path game,
    Path history,
    long seed) {
  private static final String EXTENSION = ".game";

  /** The agents and objectives to export, by name. With neither, all of both. */
  public record Selection(List<String> agents, List<String> objectives) {
    public static final Selection ALL = new Selection(List.of(), List.of());

    public Selection {
      agents = List.copyOf(agents);
      objectives = List.copyOf(objectives);
    }

    public boolean isAll() {
      return agents.isEmpty() && objectives.isEmpty();
    }
  }

  /** The defaults for a game file. */
  public static ExportOptions of(Path game) {
    String file = String.valueOf(game.getFileName());
    boolean usual = file.endsWith(EXTENSION) && !file.equals(EXTENSION);
    String name = usual ? file.substring(0, file.length() - EXTENSION.length()) : file;
    return new ExportOptions(name, "", Selection.ALL, false, game, HistoryFile.beside(game), 1);
  }

  public ExportOptions inNamespace(String other) {
    return new ExportOptions(name, other, selection, allRows, game, history, seed);
  }
}
