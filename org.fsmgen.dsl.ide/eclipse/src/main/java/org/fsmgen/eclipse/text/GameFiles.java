package org.fsmgen.eclipse.text;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;

/** Finds what Eclipse has for a file that the server names. */
public final class GameFiles {
  private GameFiles() {}

  /** Nested projects and links can show one file several times. */
  public static List<IFile> inWorkspace(URI file) {
    URI location = Path.of(file).toFile().toURI();
    return Stream.of(ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(location))
        .filter(found -> found.getProject().isOpen())
        .toList();
  }

  public static Optional<ITextFileBuffer> buffer(URI file) {
    ITextFileBufferManager buffers = FileBuffers.getTextFileBufferManager();
    return Stream.concat(
            inWorkspace(file).stream()
                .map(found -> buffers.getTextFileBuffer(found.getFullPath(), LocationKind.IFILE)),
            Stream.ofNullable(buffers.getFileStoreTextFileBuffer(store(file))))
        .filter(Objects::nonNull)
        .findFirst();
  }

  public static IFileStore store(URI file) {
    return EFS.getLocalFileSystem().fromLocalFile(Path.of(file).toFile());
  }

  public static String name(URI file) {
    return store(file).getName();
  }
}
