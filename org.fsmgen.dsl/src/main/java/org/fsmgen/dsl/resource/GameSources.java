package org.fsmgen.dsl.resource;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.common.util.URI;
import org.fsmgen.dsl.diagnostics.Finding;
import org.fsmgen.dsl.game.GameFile;
import org.fsmgen.dsl.game.GamePackage;
import org.fsmgen.dsl.game.Import;
import org.fsmgen.runtime.model.Position;
import org.jspecify.annotations.Nullable;

/** A file and all that it imports, in the order in which they count. */
public final class GameSources {
  private final Map<GameResource, Optional<Import>> entries;
  private final List<GameResource> resources;
  private final List<URI> uris;
  private final List<Finding> faults;
  private final boolean whole;
  private @Nullable ByType declarations;

  GameSources(Map<GameResource, Optional<Import>> entries, List<URI> uris, List<Finding> faults) {
    this.entries = entries;
    this.resources = List.copyOf(entries.keySet());
    this.uris = List.copyOf(uris);
    this.faults = List.copyOf(faults);
    this.whole = faults.isEmpty() && resources.stream().allMatch(GameResource::isWellFormed);
  }

  public GameResource root() {
    return resources.get(0);
  }

  public List<GameResource> resources() {
    return resources;
  }

  /** By each imported file's name, the root's import that leads to it. */
  public Map<String, Import> entries() {
    Map<String, Import> byName = new HashMap<>();
    entries.forEach((file, entry) -> entry.ifPresent(it -> byName.put(file.text().name(), it)));
    return byName;
  }

  /** The files on disk that the game depends on, with those that are missing. */
  public List<Path> paths() {
    return uris.stream().flatMap(uri -> ImportTarget.pathOf(uri).stream()).toList();
  }

  /** The files that could not be read. */
  public List<Finding> faults() {
    return faults;
  }

  /** Whether every file was found and parsed. If not, a name that seems unknown may not be. */
  public boolean isWhole() {
    return whole;
  }

  public Optional<String> title() {
    return root().file().map(GameFile::getTitle);
  }

  /** Where the title is written; for a part, the start of the file. */
  public Position titlePosition() {
    return isPart()
        ? root().text().position(0, 0)
        : Positions.of(root().file().orElseThrow(), GamePackage.Literals.GAME_FILE__TITLE);
  }

  public boolean isPart() {
    return title().isEmpty();
  }

  /** The top-level declarations of one type, in order. */
  public <T> List<T> declarations(Class<T> type) {
    if (declarations == null) {
      declarations =
          new ByType(
              resources.stream()
                  .flatMap(resource -> resource.file().stream())
                  .flatMap(file -> file.getDeclarations().stream())
                  .toList());
    }
    return declarations.every(type);
  }
}
