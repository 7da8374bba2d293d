package org.fsmgen.dsl.ide.workspace;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.impl.ExtensibleURIConverterImpl;
import org.eclipse.xtext.resource.IResourceFactory;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.fsmgen.dsl.resource.GameResource;

/** Syntax trees, each parsed when first asked for and shared by all that import it. */
final class Trees {
  /** Where the text of a file comes from. */
  interface Source {
    InputStream open(URI file) throws IOException;
  }

  private final XtextResourceSet resources = new XtextResourceSet();
  private final IResourceFactory factory;
  private final Source source;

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

  /** What imports a dropped file must be dropped with it, since it links to the old tree. */
  void drop(Predicate<URI> files) {
    resources.getResources().removeIf(resource -> files.test(resource.getURI()));
  }
}
