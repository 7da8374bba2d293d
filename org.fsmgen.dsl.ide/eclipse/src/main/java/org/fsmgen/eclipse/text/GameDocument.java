package org.fsmgen.eclipse.text;

import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.jspecify.annotations.Nullable;

/** An open game file, in the protocol's terms. */
public record GameDocument(URI uri, IDocument text) {
  public static Optional<GameDocument> of(@Nullable IDocument text) {
    return Optional.ofNullable(text)
        .map(FileBuffers.getTextFileBufferManager()::getTextFileBuffer)
        .flatMap(GameDocument::in);
  }

  /** Empty unless the buffer holds a game that is on this disk. */
  public static Optional<GameDocument> in(IFileBuffer buffer) {
    IFileStore store = buffer.getFileStore();
    if (buffer instanceof ITextFileBuffer text
        && store != null
        && store.getName().endsWith(".game")
        && EFS.SCHEME_FILE.equals(store.toURI().getScheme())) {
      return Optional.of(new GameDocument(Path.of(store.toURI()).toUri(), text.getDocument()));
    }
    return Optional.empty();
  }

  public TextDocumentIdentifier id() {
    return new TextDocumentIdentifier(uri.toString());
  }

  public Position position(int offset) {
    return Ranges.position(text, offset);
  }

  public IRegion region(Range range) {
    return Ranges.region(text, range);
  }
}
