package org.fsmgen.dsl.ide.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Sets;
import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.URI;
import org.eclipse.xtext.IGrammarAccess;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.resource.IResourceFactory;
import org.eclipse.xtext.util.LazyStringInputStream;
import org.fsmgen.dsl.ide.text.Reading;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.resource.Imports;

/** Every file that the server has read, as it stands in the editor or else on disk. */
@Singleton
public class GameFiles {
  private final ImportGraph graph = new ImportGraph();
  private final List<Consumer<Set<URI>>> listeners = new ArrayList<>();
  private final Trees trees;
  private final Trees mendedTrees;

  @Inject private OpenDocuments documents;
  @Inject private DiskWatch disk;
  @Inject private Imports imports;
  @Inject private IGrammarAccess grammar;

  @Inject
  GameFiles(IResourceFactory factory) {
    this.trees = new Trees(factory, this::open);
    this.mendedTrees = new Trees(factory, this::openMended);
  }

  /** The listener is told of each changed file, together with all that import it. */
  public void onChange(Consumer<Set<URI>> listener) {
    listeners.add(listener);
  }

  /** The file, parsed with all that it imports. Empty if it cannot be opened. */
  public Optional<GameResource> get(URI file) {
    Optional<GameResource> resource = trees.get(file);
    resource.ifPresent(it -> imports.sourcesOf(it).resources().forEach(graph::record));
    return resource;
  }

  /**
   * Like {@link #get}, but without whatever is half typed in the file or its imports. All else
   * keeps its place, so names can be found and followed past a syntax error.
   */
  public Optional<GameResource> mended(URI file) {
    Optional<GameResource> typed = get(file);
    if (typed.isEmpty()
        || imports.sourcesOf(typed.get()).resources().stream()
            .allMatch(GameResource::isWellFormed)) {
      return typed;
    }
    Optional<GameResource> mended = mendedTrees.get(file);
    mended.ifPresent(it -> imports.sourcesOf(it).resources().forEach(graph::record));
    return mended;
  }

  /** The file, then those read so far that import it. */
  Set<URI> withImporters(URI file) {
    return graph.withImporters(List.of(file));
  }

  /** One name for all the paths to a file: that under which it is open, if it is. */
  public URI usualName(URI file) {
    Set<URI> aliases = graph.aliasesOf(file);
    return aliases.stream()
        .filter(it -> documents.get(it).isPresent())
        .findFirst()
        .orElse(aliases.iterator().next());
  }

  /** The open files and those that import one: what the author is working on. */
  public Set<URI> inUse() {
    return graph.withImporters(documents.files());
  }

  /** The files in use, and what they import. */
  public Set<URI> needed() {
    return graph.withImports(inUse());
  }

  /** Has the file checked again, although its text is the same. */
  public void touch(URI file) {
    listeners.forEach(listener -> listener.accept(Set.of(file)));
  }

  /** Lets go of the trees that no open file has to do with. */
  public void tidy() {
    Set<URI> needed = needed();
    trees.keepOnly(needed);
    mendedTrees.keepOnly(needed);
  }

  void changed(URI file) {
    graph.locate(file);
    Set<URI> affected = withImporters(file);
    trees.drop(affected::contains);
    mendedTrees.drop(affected::contains);
    graph.forget(file);
    listeners.forEach(listener -> listener.accept(affected));
  }

  /**
   * Keeps the tree of the open file, unless it links to one that goes, as in a circle of imports.
   */
  void edited(URI file) {
    Set<URI> affected = withImporters(file);
    Document typed = documents.get(file).orElse(null);
    if (typed == null || Sets.intersection(affected, graph.withImports(List.of(file))).size() > 1) {
      changed(file);
      return;
    }
    mendedTrees.drop(affected::contains);
    graph.forget(file);
    listeners.forEach(listener -> listener.accept(affected));
    trees.revise(file, typed.getContents(), affected).ifPresent(graph::record);
  }

  private InputStream openMended(URI file) throws IOException {
    GameResource typed =
        trees.get(file).orElseThrow(() -> new FileNotFoundException(file.toString()));
    String text = typed.text().content();
    return new LazyStringInputStream(
        typed.isWellFormed() ? text : Reading.mend(text, grammar.getGrammar()), UTF_8.name());
  }

  private InputStream open(URI file) throws IOException {
    graph.locate(file);
    Set<URI> aliases = graph.aliasesOf(file);
    Optional<Document> typed =
        Stream.concat(Stream.of(file), aliases.stream())
            .flatMap(it -> documents.get(it).stream())
            .findFirst();
    if (typed.isPresent()) {
      return new LazyStringInputStream(typed.get().getContents(), UTF_8.name());
    }
    Path path =
        ClientUris.pathOf(file).orElseThrow(() -> new FileNotFoundException(file.toString()));
    disk.watch(path, () -> changedOnDisk(file));
    if (!Files.isRegularFile(path)) {
      throw new FileNotFoundException(path.toString());
    }
    return Files.newInputStream(path);
  }

  private void changedOnDisk(URI file) {
    if (documents.get(file).isEmpty()) {
      changed(file);
    }
  }
}
