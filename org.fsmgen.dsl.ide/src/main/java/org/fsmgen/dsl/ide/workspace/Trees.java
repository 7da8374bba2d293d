package org.fsmgen.dsl.ide.workspace;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.impl.ExtensibleURIConverterImpl;
import org.eclipse.xtext.resource.IResourceFactory;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.fsmgen.dsl.resource.GameResource;
import org.jspecify.annotations.Nullable;

/** Syntax trees, each parsed when first asked for and shared by all that import it. */
final class Trees {
  /** Where the text of a file comes from. */
  interface Source {
    InputStream open(URI file) throws IOException;
  }

  private final XtextResourceSet resources = new XtextResourceSet();
  private final IResourceFactory factory;
  private final Source source;

  /**
   * While a file is half typed, its last tree without syntax errors. It may link to any other, and
   * so goes when any other does.
   */
  private @Nullable GameResource lastSound;

  Trees(IResourceFactory factory, Source source) {
    this.factory = factory;
    this.source = source;
    resources.setURIConverter(
        new ExtensibleURIConverterImpl() {
          @Override
          public InputStream createInputStream(URI file, Map<?, ?> options) throws IOException {
            return source.open(file);
          }
        });
  }

  /** Empty if the file cannot be opened. */
  Optional<GameResource> get(URI file) {
    if (resources.getResource(file, false) instanceof GameResource known && known.isLoaded()) {
      return Optional.of(known);
    }
    try (InputStream text = source.open(file)) {
      GameResource resource = (GameResource) factory.createResource(file);
      resources.getResources().add(resource);
      resource.load(text, resources.getLoadOptions());
      return Optional.of(resource);
    } catch (IOException unreadable) {
      drop(file::equals);
      return Optional.empty();
    }
  }

  /**
   * Drops the trees of an edited file and its importers, but keeps the file's own if that can be
   * brought up to the new text. The file must import none of the others.
   */
  Optional<GameResource> revise(URI file, String text, Set<URI> affected) {
    GameResource sound =
        resources.getResource(file, false) instanceof GameResource known && known.isWellFormed()
            ? known
            : lastSound;
    drop(affected::contains);
    if (sound == null || !sound.getURI().equals(file)) {
      return Optional.empty();
    } else if (!sound.revise(text)) {
      lastSound = sound;
      return Optional.empty();
    }
    resources.getResources().add(sound);
    return Optional.of(sound);
  }

  void keepOnly(Set<URI> files) {
    if (!resources.getResources().stream().map(Resource::getURI).allMatch(files::contains)) {
      drop(file -> !files.contains(file));
    }
  }

  /** What imports a dropped file must be dropped with it, since it links to the old tree. */
  void drop(Predicate<URI> files) {
    lastSound = null;
    resources.getResources().removeIf(resource -> files.test(resource.getURI()));
  }
}
