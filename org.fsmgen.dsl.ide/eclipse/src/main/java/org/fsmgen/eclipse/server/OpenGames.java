package org.fsmgen.eclipse.server;

import java.net.URI;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.IFileBufferListener;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.fsmgen.eclipse.text.GameDocument;
import org.fsmgen.eclipse.text.GameFiles;

/** Tells the server which games are open, and what is typed in them. */
public final class OpenGames implements IFileBufferListener, IDocumentListener {
  private final Map<IDocument, URI> files = new ConcurrentHashMap<>();
  private final Server server;

  public OpenGames(Server server) {
    this.server = server;
  }

  @Override
  public void bufferCreated(IFileBuffer buffer) {
    GameDocument.in(buffer).ifPresent(this::open);
  }

  @Override
  public void bufferDisposed(IFileBuffer buffer) {
    if (buffer instanceof ITextFileBuffer text) {
      URI file = files.remove(text.getDocument());
      if (file != null) {
        text.getDocument().removePrenotifiedDocumentListener(this);
        if (!files.containsValue(file)) {
          server.close(file);
        }
      }
    }
  }

  @Override
  public void documentChanged(DocumentEvent change) {
    URI file = files.get(change.getDocument());
    if (file != null) {
      server.update(file, change.getDocument().get());
    }
  }

  private void open(GameDocument game) {
    for (IFile file : GameFiles.inWorkspace(game.uri())) {
      IProject project = file.getProject();
      if (project.getLocation() != null) {
        server.include(
            new WorkspaceFolder(
                project.getLocation().toPath().toUri().toString(), project.getName()));
      }
    }
    files.put(game.text(), game.uri());
    // Before the editor's own listeners, which may ask the server about the new text.
    game.text().addPrenotifiedDocumentListener(this);
    server.update(game.uri(), game.text().get());
  }

  // What happens on disk, the server sees for itself.

  @Override
  public void documentAboutToBeChanged(DocumentEvent change) {}

  @Override
  public void bufferContentAboutToBeReplaced(IFileBuffer buffer) {}

  @Override
  public void bufferContentReplaced(IFileBuffer buffer) {}

  @Override
  public void stateChanging(IFileBuffer buffer) {}

  @Override
  public void dirtyStateChanged(IFileBuffer buffer, boolean isDirty) {}

  @Override
  public void stateValidationChanged(IFileBuffer buffer, boolean isValidated) {}

  @Override
  public void underlyingFileMoved(IFileBuffer buffer, IPath to) {}

  @Override
  public void underlyingFileDeleted(IFileBuffer buffer) {}

  @Override
  public void stateChangeFailed(IFileBuffer buffer) {}
}
