package org.fsmgen.dsl.repair;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.URI;
import org.fsmgen.dsl.GameLoader;
import org.fsmgen.dsl.diagnostics.SourceText;
import org.fsmgen.dsl.resource.Folders;
import org.fsmgen.dsl.resource.ImportTarget;
import org.fsmgen.dsl.resource.Manuscript;
import org.fsmgen.dsl.resource.Manuscript.Insertion;
import org.fsmgen.jobs.JobException;
import org.fsmgen.jobs.ProveJob;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.tablefile.TableException;
import org.fsmgen.runtime.author.tablefile.TableFile;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;

/** The other games that import a file of one game. One thread at a time may use it. */
public final class Neighbours {
  private final List<Manuscript> games;
  private final IdentityHashMap<Manuscript, Optional<Revision>> proved = new IdentityHashMap<>();

  /** Of the given games, those that share a file with the first. */
  public Neighbours(Manuscript own, List<Manuscript> others) {
    Set<Object> files = identities(own.texts().keySet().stream());
    Set<Object> roots = identities(Stream.of(own.root()));
    this.games =
        others.stream()
            .filter(other -> hasAny(other, files) && roots.add(Manuscript.identity(other.root())))
            .toList();
  }

  /** Those in the game's folder and below it, and in the folder of each file that it imports. */
  public static Neighbours onDisk(Manuscript own) {
    Stream<Path> below = folderOf(own.root()).flatMap(it -> Folders.gamesUnder(it).stream());
    Stream<Path> beside =
        own.texts().keySet().stream()
            .flatMap(Neighbours::folderOf)
            .distinct()
            .flatMap(it -> Folders.gamesIn(it).stream());
    return new Neighbours(
        own,
        Stream.concat(below, beside)
            .distinct()
            .flatMap(file -> new GameLoader().importer(file).stream())
            .toList());
  }

  /** Whether the others are the same games, letter for letter. */
  public boolean areAsIn(Neighbours others) {
    return contents().equals(others.contents());
  }

  List<Manuscript> touchedBy(List<Insertion> edit) {
    Set<Object> files = identities(edit.stream().map(Insertion::file));
    return games.stream().filter(game -> hasAny(game, files)).toList();
  }

  /**
   * The game as it is saved, and as it is with the revised files. Empty if either has an error, or
   * no table that fits.
   */
  Optional<Harms> compare(Manuscript game, Manuscript revised, Limits limits) {
    return proved
        .computeIfAbsent(game, Neighbours::revisionOf)
        .flatMap(
            before ->
                before
                    .revised(game.sharing(revised), rows -> tableOf(game, rows))
                    .map(after -> new Harms(before, after, limits)));
  }

  private static Optional<Revision> revisionOf(Manuscript game) {
    try {
      Optional<Path> file = ImportTarget.pathOf(game.root());
      ProveJob prover =
          file.isEmpty() ? new ProveJob(List.of()) : ProveJob.of(file.get(), List.of());
      return Revision.of(
          game, rows -> tableOf(game, rows), prover, new Neighbours(game, List.of()));
    } catch (JobException unreadableSaves) {
      return Optional.empty();
    }
  }

  private static Optional<Table> tableOf(Manuscript game, Rows rows) {
    try {
      Optional<Path> file = ImportTarget.pathOf(game.root());
      return file.isPresent()
          ? Optional.of(TableFile.find(file.get(), null, rows))
          : Optional.of(rows).filter(it -> !TableFile.isNeeded(it)).map(Table::written);
    } catch (TableException unusable) {
      return Optional.empty();
    }
  }

  private List<String> contents() {
    return games.stream()
        .flatMap(game -> game.texts().values().stream())
        .map(SourceText::content)
        .toList();
  }

  private static boolean hasAny(Manuscript game, Set<Object> files) {
    return game.texts().keySet().stream().map(Manuscript::identity).anyMatch(files::contains);
  }

  private static Set<Object> identities(Stream<URI> files) {
    return files.map(Manuscript::identity).collect(Collectors.toCollection(HashSet::new));
  }

  private static Stream<Path> folderOf(URI file) {
    return ImportTarget.pathOf(file).map(Path::getParent).stream();
  }
}
