package org.fsmgen.studio.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.fsmgen.dsl.resource.Manuscript;
import org.fsmgen.jobs.JobException;
import org.fsmgen.jobs.ProveJob;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.tablefile.TableException;
import org.fsmgen.runtime.author.tablefile.TableFile;
import org.fsmgen.runtime.author.warning.PlayWarning;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.studio.web.Rejection;
import org.jspecify.annotations.Nullable;

/** One good version of the game, with the table that it had then. */
public final class Edition {
  private final int number;
  private final Manuscript manuscript;
  private final Predicate<PlayWarning> news;
  private final Rows rows;
  private final List<Integer> picked;
  private final Path file;
  private @Nullable ProveJob shipped;
  private final @Nullable Interpreter interpreter;
  private final @Nullable TableException trouble;
  private final Limits life = Limits.none();
  private final CompletableFuture<Edition> replaced = new CompletableFuture<>();
  private final Map<Class<?>, Object> helpers = new ConcurrentHashMap<>();

  private Edition(
      int number,
      Path file,
      Manuscript manuscript,
      Predicate<PlayWarning> news,
      Rows rows,
      List<Integer> picked,
      @Nullable Table table,
      @Nullable TableException trouble) {
    this.number = number;
    this.manuscript = manuscript;
    this.news = news;
    this.rows = rows;
    this.picked = picked;
    this.file = file;
    this.interpreter = table == null ? null : new Interpreter(table);
    this.trouble = trouble;
  }

  static Edition of(
      int number,
      Manuscript manuscript,
      Predicate<PlayWarning> news,
      Rows rows,
      List<Integer> picked,
      Path game,
      @Nullable Path namedTable) {
    try {
      return new Edition(
          number,
          game,
          manuscript,
          news,
          rows,
          picked,
          TableFile.find(game, namedTable, rows),
          null);
    } catch (TableException unusable) {
      return new Edition(number, game, manuscript, news, rows, picked, null, unusable);
    }
  }

  public int number() {
    return number;
  }

  public Path file() {
    return file;
  }

  public Manuscript manuscript() {
    return manuscript;
  }

  /** Passes the warnings from whole plays that the source neither silences nor has already. */
  public Predicate<PlayWarning> news() {
    return news;
  }

  /** With the shipped versions in the folder beside the game. */
  public synchronized ProveJob prover() throws Rejection {
    try {
      shipped = shipped == null ? ProveJob.of(file, List.of()) : shipped;
      return shipped.anew();
    } catch (JobException trouble) {
      throw Rejection.impossible(trouble.getMessage());
    }
  }

  public Rows rows() {
    return rows;
  }

  /** With the abilities that the table picks, if there is one. */
  public Game game() {
    return interpreter == null ? rows.game() : interpreter.game();
  }

  /**
   * The bred characters whose abilities can matter to an objective, and so are a table's to pick.
   */
  public List<Integer> picked() {
    return picked;
  }

  /** Why there is no table to play by. */
  public Optional<TableException> trouble() {
    return Optional.ofNullable(trouble);
  }

  public Optional<Interpreter> interpreterIfAny() {
    return Optional.ofNullable(interpreter);
  }

  public Interpreter interpreter() throws Rejection {
    return interpreterIfAny()
        .orElseThrow(() -> Rejection.impossible(trouble().orElseThrow().getMessage()));
  }

  /** Limits that also end when this edition is replaced, since nobody waits for the answer then. */
  public Limits limits(double seconds) {
    return life.within(seconds);
  }

  public boolean isReplaced() {
    return life.isCancelled();
  }

  /** Runs it then, or now if that has happened. */
  @SuppressWarnings("FutureReturnValueIgnored")
  public void whenReplaced(Runnable stop) {
    replaced.thenRun(stop);
  }

  /** The one helper of its kind for this edition, made when it is first asked for. */
  public <T> T helper(Class<T> kind, Supplier<T> make) {
    return kind.cast(helpers.computeIfAbsent(kind, key -> make.get()));
  }

  void retire() {
    life.cancel();
    replaced.complete(this);
  }
}
