package org.fsmgen.dsl.ide.workspace;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.util.List;
import org.eclipse.emf.common.util.URI;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.xtext.ide.server.BuildManager.Buildable;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.ide.server.WorkspaceManager;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.util.Pair;
import org.eclipse.xtext.util.Tuples;
import org.eclipse.xtext.validation.Issue;
import org.eclipse.xtext.xbase.lib.Procedures.Procedure2;
import org.fsmgen.dsl.resource.Folders;
import org.fsmgen.dsl.resource.GameResource;
import org.jspecify.annotations.Nullable;

/**
 * Xtext's workspace without its projects and their index. A file sees what it imports and nothing
 * else, from any folder or none, so the imports alone say what an edit affects.
 */
@Singleton
public class GameWorkspace extends WorkspaceManager {
  @Inject private OpenDocuments documents;
  @Inject private GameFiles files;
  @Inject private KnownFiles known;
  @Inject private DiskWatch disk;
  @Inject private ClientUris uris;

  @Override
  public void initialize(
      @Nullable URI root,
      Procedure2<? super URI, ? super Iterable<Issue>> acceptor,
      CancelIndicator cancel) {
    if (root != null) {
      super.initialize(root, acceptor, cancel);
    }
  }

  @Override
  protected void refreshWorkspaceConfig(CancelIndicator cancel) {
    known.setRoots(
        getWorkspaceFolders().stream()
            .flatMap(folder -> ClientUris.pathOf(uris.toUri(folder.getUri())).stream())
            .toList());
  }

  @Override
  public Buildable didOpen(URI file, Integer version, String text) {
    disk.catchUp();
    documents.open(file, version, text);
    ClientUris.pathOf(file).ifPresent(path -> known.addOpen(path, text));
    return changed(file);
  }

  @Override
  public Buildable didChangeTextDocumentContent(
      URI file, Integer version, Iterable<TextDocumentContentChangeEvent> changes) {
    documents.edit(file, version, changes);
    files.edited(file);
    return Buildable.NO_BUILD;
  }

  @Override
  public Buildable didClose(URI file) {
    documents.close(file);
    return changed(file);
  }

  /** An editor that does watch the disk brings news sooner, and of new folders too. */
  @Override
  public Buildable didChangeFiles(List<URI> changed, List<URI> deleted) {
    changed.stream()
        .flatMap(file -> ClientUris.pathOf(file).stream())
        .filter(Folders::isGame)
        .forEach(known::add);
    disk.catchUp();
    return Buildable.NO_BUILD;
  }

  @Override
  public boolean isDocumentOpen(URI file) {
    return documents.get(file).isPresent();
  }

  @Override
  public Pair<? super Document, ? super XtextResource> read(URI file) {
    GameResource resource =
        files.mended(file).orElseThrow(() -> new Refusal("cannot open " + ClientUris.nameOf(file)));
    return Tuples.pair(new IndexedDocument(resource.text()), resource);
  }

  /** Nothing is built here: checks wait for an idle moment. */
  private Buildable changed(URI file) {
    files.changed(file);
    return Buildable.NO_BUILD;
  }
}
