package org.fsmgen.jobs;

import java.nio.file.Path;
import java.util.Optional;
import org.fsmgen.jobs.report.Prose;
import org.fsmgen.runtime.author.tablefile.TableException;
import org.fsmgen.runtime.author.tablefile.TableFile;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.cast.Leeway;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * The game to cast a story from. Where a table fits, it has that table's abilities, so that the
 * story is the one that was proved.
 *
 * @param note whose abilities come from the table, or why they do not; empty if none can matter
 */
public record StoryGame(Game game, Optional<String> note) {
  /**
   * By the named table, or else by the one beside the game file, which need not be there.
   *
   * @throws JobException if a table is named, and does not fit
   */
  public static StoryGame of(Path file, @Nullable Path named, Rows rows, History history)
      throws JobException {
    Game game = rows.game();
    Leeway leeway = Leeway.of(rows).within(history);
    if (leeway.picked().isEmpty() && named == null) {
      return new StoryGame(game, Optional.empty());
    }
    String abilities =
        "the abilities of " + Prose.all(leeway.picked().stream().map(game::phraseFor).toList());
    try {
      Table table = TableFile.find(file, named, rows, leeway);
      Path source = named == null ? TableFile.beside(file) : named;
      return new StoryGame(
          table.game(),
          Optional.of(abilities + " are those of the table " + source)
              .filter(it -> !leeway.picked().isEmpty()));
    } catch (TableException unusable) {
      if (named != null) {
        throw new JobException(unusable.getMessage());
      }
      return new StoryGame(
          game,
          Optional.of(
              abilities
                  + " can matter to a quest, and come from no table: "
                  + unusable.getMessage()));
    }
  }
}
