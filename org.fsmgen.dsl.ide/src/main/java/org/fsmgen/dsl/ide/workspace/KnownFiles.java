package org.fsmgen.dsl.ide.workspace;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.eclipse.emf.common.util.URI;
import org.fsmgen.dsl.resource.Folders;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.resource.GameSources;
import org.fsmgen.dsl.resource.Imports;
import org.jspecify.annotations.Nullable;

/**
 * Where to look for games that import a file: under the workspace's folders, and beside each open
 * file, so that a part opened alone still finds its game.
 */
@Singleton
public class KnownFiles {
  private static final Pattern IMPORT_FROM_ABOVE =
      Pattern.compile("\\bimport\\s*\"((?:\\.\\./){1,16})");
  private final Set<URI> known = new LinkedHashSet<>();
  private final Set<URI> unread = new LinkedHashSet<>();
  private final Set<Path> listed = new HashSet<>();
  private List<Path> roots = List.of();
  private CompletableFuture<List<Path>> search = CompletableFuture.completedFuture(List.of());

  @Inject private GameFiles files;
  @Inject private OpenDocuments documents;
  @Inject private Imports imports;
  @Inject private DiskWatch disk;
  @Inject private RequestQueue queue;

  @Inject
  void listen(GameFiles source) {
    source.onChange(unread::addAll);
  }

  public boolean isInWorkspace(URI file) {
    return ClientUris.pathOf(file)
        .filter(it -> roots.stream().anyMatch(it::startsWith))
        .isPresent();
  }

  /** All of them, once the search of the workspace has ended. */
  public Set<URI> all() {
    search.join().forEach(this::add);
    return new LinkedHashSet<>(known);
  }

  /** The file and all that import it. Whatever has not been read yet is read now. */
  public Set<URI> withImporters(URI file) {
    readAll();
    return files.withImporters(file);
  }

  /** The same without the wait: of the files not read yet, only open ones and neighbours count. */
  public Set<URI> withNearImporters(URI file) {
    unread.stream()
        .filter(
            other ->
                documents.get(other).isPresent()
                    || other.trimSegments(1).equals(file.trimSegments(1)))
        .toList()
        .forEach(this::read);
    return files.withImporters(file);
  }

  /** The mended sources of the file, and of each file nearby that imports it. */
  public List<GameSources> around(URI file) {
    return withNearImporters(file).stream()
        .flatMap(each -> files.mended(each).stream())
        .map(imports::sourcesOf)
        .toList();
  }

  /** Learns what every file imports. */
  public void readAll() {
    all();
    List.copyOf(unread).forEach(this::read);
  }

  /** Reads the file, and so learns what it imports. */
  public Optional<GameResource> read(URI file) {
    unread.remove(file);
    return files.get(file);
  }

  /** Looks at the disk afresh, before a change that must not miss a file. */
  public void refresh() {
    disk.catchUp();
    searchRoots();
    all();
  }

  void setRoots(List<Path> folders) {
    if (!folders.equals(roots)) {
      roots = folders;
      known.forEach(files::touch);
      searchRoots();
    }
  }

  /** Takes in the file, and its neighbours. */
  void add(Path file) {
    if (Folders.isGame(file) && known.add(ClientUris.of(file))) {
      files.touch(ClientUris.of(file));
    }
    addFolder(file.getParent());
  }

  /** A part that imports from a folder above it is likely to have its game there. */
  void addOpen(Path file, String text) {
    add(file);
    IMPORT_FROM_ABOVE
        .matcher(text)
        .results()
        .forEach(found -> addFolder(file.resolveSibling(found.group(1)).normalize()));
  }

  private void addFolder(@Nullable Path folder) {
    if (folder != null && listed.add(folder)) {
      list(folder);
    }
  }

  private void list(Path folder) {
    disk.watch(folder, () -> list(folder));
    Folders.gamesIn(folder).forEach(this::add);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A failure shows when the search is joined.
  private void searchRoots() {
    List<Path> folders = roots;
    folders.stream().filter(listed::add).forEach(this::list);
    search =
        CompletableFuture.supplyAsync(
            () -> folders.stream().flatMap(it -> Folders.gamesUnder(it).stream()).toList(),
            work -> Threads.named("search").newThread(work).start());
    search.thenAccept(found -> queue.post(() -> found.forEach(this::add)));
  }
}
