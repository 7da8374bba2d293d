package org.fsmgen.dsl.ide.names;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.eclipse.lsp4j.TextEdit;
import org.fsmgen.dsl.ide.workspace.FileEdits;

/**
 * What renames have made of stored files that the editor may not have saved since. An editor tells
 * the server only of games, so the game's names must say which of those renames still stand.
 */
final class UnsavedRenames<T> {
  /** As far back as an author undoes. */
  private static final int MOST_REMEMBERED = 16;

  private record Version<T>(Rename rename, T before, T content) {}

  /** What was on disk at the last rename, and the versions since, the latest first. */
  private record Trail<T>(T saved, Deque<Version<T>> versions) {
    boolean has(T content) {
      return saved.equals(content)
          || versions.stream().anyMatch(it -> it.content().equals(content));
    }
  }

  private final Map<Path, Trail<T>> trails = new HashMap<>();
  private final Function<T, String> text;

  UnsavedRenames(Function<T, String> text) {
    this.text = text;
  }

  /**
   * Tells from what is on disk which rename either that or the game lacks, since it was made or
   * undone and not saved. Any thread may ask.
   */
  Function<T, Optional<Rename>> halfSaved(Path file, Supplier<Set<Rename.Name>> declared) {
    Trail<T> trail = trails.get(file);
    if (trail == null) {
      return saved -> Optional.empty();
    }
    Set<Rename.Name> names = declared.get();
    List<Version<T>> versions =
        trail.versions().stream().filter(it -> !it.before().equals(it.content())).toList();
    return saved ->
        versions.stream()
            .filter(
                it ->
                    it.rename().standsIn(names)
                        ? saved.equals(it.before())
                        : it.rename().isUndoneIn(names) && saved.equals(it.content()))
            .map(Version::rename)
            .findFirst();
  }

  /**
   * Edits that make the rename after all that stand, whether the editor holds those or the disk.
   */
  List<TextEdit> edits(
      Path file, T saved, Set<Rename.Name> declared, Rename rename, UnaryOperator<T> change)
      throws IOException {
    Trail<T> known = trails.get(file);
    Deque<Version<T>> versions =
        known != null && known.has(saved) ? known.versions() : new ArrayDeque<>();
    T held =
        versions.stream()
            .filter(version -> version.rename().standsIn(declared))
            .map(Version::content)
            .findFirst()
            .orElse(saved);
    T after = change.apply(held);
    versions.addFirst(new Version<>(rename, held, after));
    if (versions.size() > MOST_REMEMBERED) {
      versions.removeLast();
    }
    trails.put(file, new Trail<>(saved, versions));
    if (after.equals(saved) && after.equals(held)) {
      return List.of();
    }
    String onDisk = Files.readString(file);
    return FileEdits.between(
        onDisk, held.equals(saved) ? onDisk : text.apply(held), text.apply(after));
  }
}
