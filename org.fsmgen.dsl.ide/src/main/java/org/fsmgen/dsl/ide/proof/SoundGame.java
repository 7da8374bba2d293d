package org.fsmgen.dsl.ide.proof;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.common.util.URI;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.ide.workspace.Refusal;
import org.fsmgen.dsl.resource.GameSources;
import org.fsmgen.dsl.resource.Manuscript;
import org.fsmgen.dsl.validation.GameChecker.CheckedGame;
import org.fsmgen.dsl.validation.News;
import org.fsmgen.jobs.JobException;
import org.fsmgen.jobs.ProveJob;
import org.fsmgen.runtime.author.tablefile.TableException;
import org.fsmgen.runtime.author.tablefile.TableFile;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;

/** A whole game without errors, as it stood at one moment. Any thread may use it. */
public record SoundGame(
    URI file,
    Manuscript manuscript,
    Rows rows,
    org.fsmgen.runtime.model.Position title,
    News news) {
  /** Empty for a part, and for a game with errors. */
  public static Optional<SoundGame> of(CheckedGame checked) {
    GameSources sources = checked.sources();
    return checked
        .rows()
        .filter(rows -> !sources.isPart())
        .map(
            rows ->
                new SoundGame(
                    sources.root().getURI(),
                    Manuscript.of(sources),
                    rows,
                    sources.titlePosition(),
                    new News(checked)));
  }

  /** Empty if it was never saved. */
  public Optional<Path> path() {
    return ClientUris.pathOf(file);
  }

  /** With the shipped versions in the folder beside the game. */
  public ProveJob prover() throws JobException {
    return path().isEmpty() ? new ProveJob(List.of()) : ProveJob.of(path().get(), List.of());
  }

  /** The table beside the game, or its own rows if all are written. */
  public Table table() throws TableException {
    Optional<Path> path = path();
    if (path.isPresent()) {
      return TableFile.find(path.get(), null, rows);
    }
    if (TableFile.isNeeded(rows)) {
      String open = rows.openCount() > 0 ? "open rows" : "abilities to breed";
      throw new Refusal("the game has " + open + " but no table; save it, then evolve it");
    }
    return Table.written(rows);
  }
}
