package org.fsmgen.dsl.ide.proof;

import com.google.common.cache.CacheBuilder;
import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.URI;
import org.fsmgen.dsl.ide.names.StoredNames;
import org.fsmgen.dsl.ide.problems.Checks;
import org.fsmgen.dsl.ide.problems.Problem;
import org.fsmgen.dsl.ide.problems.ProblemList;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.ide.workspace.DiskWatch;
import org.fsmgen.dsl.ide.workspace.Editor;
import org.fsmgen.dsl.ide.workspace.GameFiles;
import org.fsmgen.dsl.ide.workspace.KnownFiles;
import org.fsmgen.dsl.ide.workspace.RequestQueue;
import org.fsmgen.dsl.repair.Neighbours;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.resource.GameSources;
import org.fsmgen.dsl.resource.Imports;
import org.fsmgen.dsl.resource.Manuscript;
import org.fsmgen.dsl.validation.GameChecker.CheckedGame;
import org.fsmgen.jobs.ShippedVersions;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.score.Experience;
import org.fsmgen.runtime.author.tablefile.TableFile;
import org.fsmgen.runtime.io.HistoryFile;

/** Keeps an analysis going for each game in use, until the game or its table changes. */
@Singleton
public class Proofs {

  /** Long enough that most keys of a typist cancel an analysis that has not begun. */
  private static final long MILLIS_OF_QUIET = 250;

  private static final long MOST_SECONDS_FOR_PICKS = 2;
  private static final int MOST_REMEMBERED = 8;

  /** An analysis. The first that is heard of it has the table's picks, if there are any. */
  private record Run(Limits limits, CompletableFuture<Void> heard, List<Problem> shown) {
    void cancel() {
      limits.cancel();
      heard.complete(null);
    }
  }

  private final Map<URI, Run> running = new ConcurrentHashMap<>();
  private final Map<URI, Proof> proofs = new HashMap<>();

  /** It outlives edits, and goes when the game is no longer among the last few analysed. */
  private final Map<URI, Experience> experience =
      CacheBuilder.newBuilder().maximumSize(MOST_REMEMBERED).<URI, Experience>build().asMap();

  /** Leaves a core to the editor where there is one to spare; one hard game never holds up all. */
  private final ForkJoinPool pool =
      new ForkJoinPool(Math.max(2, Runtime.getRuntime().availableProcessors() - 1));

  @Inject private GameFiles files;
  @Inject private KnownFiles known;
  @Inject private Imports imports;
  @Inject private DiskWatch disk;
  @Inject private RequestQueue queue;
  @Inject private ProblemList problems;
  @Inject private ClientUris uris;
  @Inject private Editor editor;
  @Inject private StoredNames stored;

  @Inject
  void listen(GameFiles source, Checks checks) {
    source.onChange(changed -> changed.forEach(this::cancel));
    checks.afterCheckInUse(this::start);
  }

  /** Empty for a part, a game with errors, or one that is not in use. */
  public Optional<Proof> of(URI game) {
    return Optional.ofNullable(proofs.get(game));
  }

  /** The file itself if it is a game, and otherwise the games that import it. */
  public List<GameResource> gamesOf(URI file) {
    List<GameResource> games =
        known.around(file).stream()
            .filter(sources -> !sources.isPart())
            .map(GameSources::root)
            .toList();
    return !games.isEmpty() && games.get(0).getURI().equals(file) ? games.subList(0, 1) : games;
  }

  /** Completes soon in any case, and at best when the game's table has been read. */
  CompletableFuture<Void> whenPicksAreRead(URI game) {
    Run run = running.get(game);
    return run == null
        ? CompletableFuture.completedFuture(null)
        : run.heard().copy().completeOnTimeout(null, MOST_SECONDS_FOR_PICKS, TimeUnit.SECONDS);
  }

  public void stop() {
    running.values().forEach(Run::cancel);
    pool.shutdown();
  }

  private void start(CheckedGame checked) {
    SoundGame.of(checked).ifPresent(game -> start(game, checked.sources()));
  }

  private void start(SoundGame game, GameSources sources) {
    URI file = game.file();
    game.path().stream()
        .flatMap(Proofs::inputsOf)
        .forEach(input -> disk.watch(input, () -> files.touch(file)));
    Limits limits = Limits.none();
    Run run = new Run(limits, new CompletableFuture<>(), new ArrayList<>());
    running.put(file, run);
    proofs.put(file, Proof.started(game.rows()));
    Analysis analysis =
        new Analysis(
            game,
            limits,
            pool,
            uris,
            experience.computeIfAbsent(file, key -> new Experience()),
            () -> neighboursOf(game.manuscript()),
            game.path().map(path -> stored.unsavedTable(path, sources)).orElse(Optional::empty),
            (news, found) -> queue.post(() -> hear(file, run, news, found)));
    CompletableFuture.delayedExecutor(MILLIS_OF_QUIET, TimeUnit.MILLISECONDS, pool)
        .execute(analysis);
  }

  private Neighbours neighboursOf(Manuscript game) {
    return new Neighbours(
        game,
        game.texts().keySet().stream()
            .flatMap(file -> known.withImporters(file).stream())
            .distinct()
            .flatMap(file -> files.get(file).stream())
            .map(imports::sourcesOf)
            .filter(sources -> !sources.isPart())
            .map(Manuscript::of)
            .toList());
  }

  private static Stream<Path> inputsOf(Path game) {
    return Stream.concat(
        Stream.of(TableFile.beside(game), HistoryFile.beside(game)),
        ShippedVersions.watched(game).stream());
  }

  private void hear(URI game, Run run, Proof news, List<Problem> found) {
    if (!run.limits().isCancelled()) {
      proofs.put(game, news);
      run.heard().complete(null);
      if (!found.equals(run.shown())) {
        problems.remove(game, run.shown());
        problems.add(game, found);
        run.shown().clear();
        run.shown().addAll(found);
      }
      editor.refreshMargins();
    }
  }

  private void cancel(URI game) {
    Optional.ofNullable(running.remove(game)).ifPresent(Run::cancel);
    if (proofs.remove(game) != null) {
      // A new analysis would refresh the margins itself, but the game may be broken or gone.
      CompletableFuture.delayedExecutor(MILLIS_OF_QUIET, TimeUnit.MILLISECONDS, queue::post)
          .execute(
              () -> {
                if (!proofs.containsKey(game)) {
                  editor.refreshMargins();
                }
              });
    }
  }
}
