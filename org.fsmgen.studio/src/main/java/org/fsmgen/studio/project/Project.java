package org.fsmgen.studio.project;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.fsmgen.dsl.Compilation;
import org.fsmgen.dsl.GameLoader;
import org.fsmgen.dsl.UnreadableGameException;
import org.fsmgen.dsl.resource.Manuscript;
import org.fsmgen.jobs.ShippedVersions;
import org.fsmgen.runtime.author.tablefile.TableFile;
import org.fsmgen.runtime.author.warning.PlayWarning;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.cast.Leeway;
import org.fsmgen.runtime.io.HistoryException;
import org.fsmgen.runtime.io.HistoryFile;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.studio.web.Call;
import org.fsmgen.studio.web.Rejection;
import org.jspecify.annotations.Nullable;

/**
 * Follows a game's files. It looks at them whenever the page asks how things stand, which works on
 * every file system and costs nothing while no page is open.
 */
public final class Project implements AutoCloseable {
  /**
   * What was last read.
   *
   * @param edition the last good game, if there has been one
   * @param problems those of the files as they are now
   */
  public record Reading(Path file, @Nullable Edition edition, long news, List<Problem> problems) {
    /** The edition, unless the files have since come to have errors. */
    public Optional<Edition> current() {
      return problems.stream().anyMatch(Problem::isError)
          ? Optional.empty()
          : Optional.ofNullable(edition);
    }
  }

  private final AtomicLong news = new AtomicLong();
  private final Path file;
  private final @Nullable Path namedTable;
  private final double seconds;
  private Stamps sources;
  private Stamps table = new Stamps(List.of());
  private Stamps history = new Stamps(List.of());
  private Object binding = List.of();
  private List<Problem> problems = List.of();
  private volatile @Nullable Edition edition;

  /** Reads the game, which may have errors. Searches on it may take so many seconds. */
  public Project(Path file, @Nullable Path namedTable, double seconds)
      throws UnreadableGameException {
    this.file = file;
    this.namedTable = namedTable;
    this.seconds = seconds;
    this.sources = new Stamps(List.of(file));
    read();
  }

  public Path file() {
    return file;
  }

  /** Has every page ask again for what is no part of an edition: the evolution and the cast. */
  public void announce() {
    news.incrementAndGet();
  }

  public Path tableFile() {
    return namedTable == null ? TableFile.beside(file) : namedTable;
  }

  public Path historyFile() {
    return HistoryFile.beside(file);
  }

  public double seconds() {
    return seconds;
  }

  /** Reads again whatever has been saved since. */
  public synchronized Reading refresh() {
    if (!sources.areCurrent()) {
      try {
        read();
      } catch (UnreadableGameException unreadable) {
        problems = List.of(Problem.about(file, unreadable.getMessage()));
      }
    }
    boolean isRecast = history.files().isEmpty() || !history.areCurrent();
    if (isRecast) {
      history = new Stamps(List.of(historyFile()));
      announce();
    }
    Edition last = edition;
    if (last != null
        && (!table.areCurrent()
            || (isRecast && !binding.equals(bindingOf(last.rows().game(), last.picked()))))) {
      publish(last.manuscript(), last.news(), last.rows());
    }
    return new Reading(file, edition, news.get(), problems);
  }

  /** The edition that the call is about. Ids mean nothing in another one. */
  public Edition editionOf(Call call) throws Rejection {
    Edition present = edition;
    if (present == null || present.number() != call.number("edition")) {
      throw Rejection.outdated();
    }
    return present;
  }

  @Override
  public void close() {
    Optional.ofNullable(edition).ifPresent(Edition::retire);
  }

  private void read() throws UnreadableGameException {
    Instant began = Instant.now();
    sources = new Stamps(sources.files());
    Compilation compilation = new GameLoader().load(file);
    sources =
        sources.after(Stream.concat(Stream.of(file), compilation.files().stream()).toList(), began);
    if (compilation.isPart() && !compilation.hasErrors()) {
      problems =
          List.of(
              Problem.about(
                  file,
                  "the file has no line like: game \"Title\"; add one, or open the game that imports this part"));
      return;
    }
    problems =
        compilation.diagnostics().stream().map(each -> Problem.of(each, compilation)).toList();
    if (!compilation.hasErrors()) {
      publish(compilation.manuscript(), compilation.news(), compilation.rows());
    }
  }

  /**
   * All of the history that a table must agree with: the finalised abilities of the characters that
   * it picks, or else why they cannot be read. Parents and looks outdate no proof and no story.
   */
  private Object bindingOf(Game game, List<Integer> picked) {
    try {
      History kept = picked.isEmpty() ? History.EMPTY : HistoryFile.read(historyFile()).in(game);
      return picked.stream().map(id -> kept.abilitiesOf(game, id)).toList();
    } catch (HistoryException unreadable) {
      return String.valueOf(unreadable.getMessage());
    }
  }

  private void publish(Manuscript manuscript, Predicate<PlayWarning> isNews, Rows rows) {
    Edition last = edition;
    List<Integer> picked = Leeway.of(rows).picked();
    binding = bindingOf(rows.game(), picked);
    table =
        new Stamps(
            Stream.concat(Stream.of(tableFile()), ShippedVersions.watched(file).stream()).toList());
    edition =
        Edition.of(
            last == null ? 1 : last.number() + 1,
            manuscript,
            isNews,
            rows,
            picked,
            file,
            namedTable);
    if (last != null) {
      last.retire();
    }
  }
}
