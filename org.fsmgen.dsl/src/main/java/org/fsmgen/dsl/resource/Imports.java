package org.fsmgen.dsl.resource;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.xtext.resource.IResourceFactory;
import org.eclipse.xtext.util.IResourceScopeCache;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.diagnostics.Finding;
import org.fsmgen.dsl.diagnostics.IssueData;
import org.fsmgen.dsl.game.GameFile;
import org.fsmgen.dsl.game.Import;
import org.fsmgen.dsl.resource.GameResource.ReadFault;

/** Follows a file's imports through its resource set, depth first and each file once. */
@Singleton
public class Imports {
  @Inject private IResourceScopeCache cache;
  @Inject private IResourceFactory factory;

  /** The file with all that it imports. Kept until the file changes. */
  public GameSources sourcesOf(Resource resource) {
    return cache.get(
        GameSources.class, resource, () -> new Walk((GameResource) resource).sources());
  }

  /** The URI that an import names, whether or not a file is there. */
  public static Optional<URI> uriOf(Import line) {
    return Optional.ofNullable(line.getPath())
        .map(path -> ImportTarget.resolve(line.eResource().getURI(), path));
  }

  private ImportTarget targetOf(Import line) {
    return cache.get(line, line.eResource(), () -> ImportTarget.at(uriOf(line).orElseThrow()));
  }

  private final class Walk {
    private final GameResource root;
    private final Map<GameResource, Optional<Import>> entries = new LinkedHashMap<>();
    private final List<URI> uris = new ArrayList<>();
    private final List<Finding> faults = new ArrayList<>();
    private final Set<Object> seen = new HashSet<>();
    private final Deque<Import> pending = new ArrayDeque<>();
    private long size;

    Walk(GameResource root) {
      this.root = root;
    }

    GameSources sources() {
      seen.add(ImportTarget.at(root.getURI()).identity());
      uris.add(root.getURI());
      root.fault()
          .ifPresent(
              it -> faults.add(new Finding(it.code(), root.text().position(0, 0), it.cause())));
      Optional<Import> entry = Optional.empty();
      enter(root, entry);
      while (!pending.isEmpty()) {
        Import line = pending.pop();
        if (root.equals(line.eResource())) {
          entry = Optional.of(line);
        }
        follow(line, entry);
      }
      return new GameSources(entries, uris, faults);
    }

    private void enter(GameResource resource, Optional<Import> entry) {
      entries.put(resource, entry);
      size += resource.size();
      List<Import> lines =
          resource.file().<List<Import>>map(GameFile::getImports).orElse(List.of());
      for (int index = lines.size() - 1; index >= 0; index--) {
        if (lines.get(index).getPath() != null) {
          pending.push(lines.get(index));
        }
      }
    }

    private void follow(Import line, Optional<Import> entry) {
      ImportTarget target = targetOf(line);
      if (line.getPath().startsWith("/") || line.getPath().contains("\\")) {
        refuse(
            line,
            Code.IMPORT_NOT_FOUND,
            "write the path relative to this file, with / between folders");
      } else if (target.isFolderOrDevice()) {
        refuse(line, Code.IMPORT_NOT_FOUND, "it is a folder or a device; name a .game file");
      } else if (seen.add(target.identity())) {
        uris.add(target.uri());
        if (size + target.size() > GameResource.MOST_BYTES) {
          refuse(line, Code.TOO_LARGE, ReadFault.TOO_LARGE.cause());
        } else {
          load(line, target.uri()).ifPresent(resource -> enter(resource, entry));
        }
      }
    }

    private Optional<GameResource> load(Import line, URI uri) {
      ResourceSet resources = root.getResourceSet();
      Resource known = resources.getResource(uri, false);
      GameResource resource =
          known instanceof GameResource game ? game : (GameResource) factory.createResource(uri);
      if (!resource.isLoaded()) {
        try (InputStream bytes = resources.getURIConverter().createInputStream(uri)) {
          resources.getResources().add(resource);
          resource.load(bytes, resources.getLoadOptions());
        } catch (IOException failure) {
          faults.add(MissingImports.explain(line, uri));
          return Optional.empty();
        }
      }
      resource.fault().ifPresent(fault -> refuse(line, fault.code(), fault.cause()));
      return Optional.of(resource);
    }

    private void refuse(Import line, Code code, String cause) {
      faults.add(MissingImports.refusal(line, code, cause, IssueData.NONE));
    }
  }
}
