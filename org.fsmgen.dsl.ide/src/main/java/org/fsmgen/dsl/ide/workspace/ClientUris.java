package org.fsmgen.dsl.ide.workspace;

import com.google.inject.Singleton;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.emf.common.util.URI;
import org.eclipse.lsp4j.Location;
import org.eclipse.xtext.ide.server.UriExtensions;

/**
 * Gives each file one URI. Editors escape spaces, signs and other scripts each in its own way, and
 * an import in yet another.
 */
@Singleton
public class ClientUris extends UriExtensions {
  private final Map<URI, String> spellings = new ConcurrentHashMap<>();

  @Override
  public URI toUri(String spelling) {
    URI uri = URI.createURI(spelling);
    return uri.isFile() ? URI.createFileURI(new File(uri.toFileString()).getAbsolutePath()) : uri;
  }

  /** Some editors compare URIs as text, so an open file goes by the name that they gave it. */
  @Override
  public String toUriString(URI uri) {
    String spelling = spellings.get(uri);
    return spelling != null
        ? spelling
        : pathOf(uri).map(path -> path.toUri().toString()).orElse(uri.toString());
  }

  public void remember(String spelling) {
    spellings.put(toUri(spelling), spelling);
  }

  public static URI of(Path file) {
    return URI.createFileURI(file.toString());
  }

  /** The file that a position of the runtime's model lies in. */
  public static URI of(org.fsmgen.runtime.model.Position position) {
    String name = position.file();
    return new File(name).isAbsolute() ? URI.createFileURI(name) : URI.createURI(name);
  }

  /** Empty for a document that is not on this disk, such as one never saved. */
  public static Optional<Path> pathOf(URI uri) {
    try {
      return Optional.ofNullable(uri.toFileString()).map(Path::of);
    } catch (InvalidPathException noSuchName) {
      return Optional.empty();
    }
  }

  /** The file's name, for a message. */
  public static String nameOf(URI uri) {
    return URI.decode(uri.lastSegment() == null ? uri.toString() : uri.lastSegment());
  }

  public Location location(org.fsmgen.runtime.model.Position position) {
    return new Location(toUriString(of(position)), Ranges.of(position));
  }
}
