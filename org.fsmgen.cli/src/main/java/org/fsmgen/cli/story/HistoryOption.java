package org.fsmgen.cli.story;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.fsmgen.cli.frame.Failure;
import org.fsmgen.cli.frame.GameFile;
import org.fsmgen.cli.frame.TableOption;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.jobs.JobException;
import org.fsmgen.jobs.StoryGame;
import org.fsmgen.jobs.report.Style;
import org.fsmgen.runtime.cast.Casting;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.io.HistoryException;
import org.fsmgen.runtime.io.HistoryFile;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.table.Rows;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code --history}, {@code --fresh} and {@code --table}: the choices that a cast keeps to. */
public final class HistoryOption {
  @Option(
      names = "--history",
      paramLabel = "FILE",
      description =
          "The kept and finalised characters (default: NAME.history.json beside the game).")
  private @Nullable Path named;

  @Option(names = "--fresh", description = "Breed as if no character had been kept or finalised.")
  private boolean fresh;

  @Mixin private TableOption table;

  Path file(Path game) {
    return named == null ? HistoryFile.beside(game) : named;
  }

  /** What the file holds. One that was named must exist, unless it is about to be written. */
  History read(Path path, Game game, boolean mayBeNew) throws Failure {
    if (named != null && !mayBeNew && Files.notExists(named)) {
      throw Failure.wrongCall("there is no history " + named);
    }
    return stored(file(path), game);
  }

  private static History stored(Path file, Game game) throws Failure {
    try {
      return HistoryFile.read(file).in(game);
    } catch (HistoryException unreadable) {
      throw Failure.wrongCall(unreadable.getMessage());
    }
  }

  History update(Path path, Game game, UnaryOperator<History> change) throws Failure {
    try {
      return HistoryFile.update(file(path), stored -> change.apply(stored.in(game)));
    } catch (HistoryException trouble) {
      throw Failure.wrongCall(trouble.getMessage());
    }
  }

  boolean isFresh() {
    return fresh;
  }

  /** The game with the abilities that its table picks, if one fits. */
  Game bred(Terminal terminal, GameFile file) throws Failure {
    Rows rows = file.load(terminal).rows();
    return bred(terminal, file.path(), rows, basis(file.path(), rows.game()));
  }

  Game bred(Terminal terminal, Path path, Rows rows, History history) throws Failure {
    try {
      StoryGame story = StoryGame.of(path, table.named(), rows, history);
      story.note().ifPresent(note -> terminal.note(Style.harmless("fsmgen: " + note)));
      return story.game();
    } catch (JobException misfit) {
      throw Failure.wrongCall(misfit.getMessage());
    }
  }

  private History basis(Path path, Game game) throws Failure {
    return fresh ? History.EMPTY : read(path, game, false);
  }

  Casting casting(Terminal terminal, Path path, Game game, long seed) throws Failure {
    return casting(terminal, basis(path, game), game, seed);
  }

  static Casting casting(Terminal terminal, History history, Game game, long seed) {
    noteStrays(terminal, history, game);
    Casting casting = new Casting(game, history, seed);
    for (int id = Player.ID; id < game.agents().size(); id++) {
      if (casting.isOutdated(id)) {
        terminal.note(
            "fsmgen: the abilities of %s have changed in the game since it was finalised; the game's apply"
                .formatted(game.nameOf(id)));
      }
    }
    return casting;
  }

  public static void noteStrays(Terminal terminal, Path history, Game game) throws Failure {
    noteStrays(terminal, stored(history, game), game);
  }

  private static void noteStrays(Terminal terminal, History history, Game game) {
    for (String name : history.strays(game)) {
      terminal.note(
          Style.harmless(
              "fsmgen: %1$s is finalised, but the game has nobody of that name; rename it in the history too, or run 'fsmgen cast' with --release %1$s"
                  .formatted(name)));
    }
  }
}
