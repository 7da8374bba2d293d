package org.fsmgen.dsl.ide.names;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.common.util.URI;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.ide.workspace.Editor;
import org.fsmgen.dsl.ide.workspace.GameFiles;
import org.fsmgen.dsl.ide.workspace.KnownFiles;
import org.fsmgen.dsl.syntax.Lexemes;

/** Finds things by name, in the workspace and in what the open files import. */
@Singleton
public class NameSearch {
  private static final int MOST_RESULTS = 500;

  /** Kept, because the trees of closed files are not. */
  private final Map<URI, List<WorkspaceSymbol>> byFile = new HashMap<>();

  @Inject private GameFiles files;
  @Inject private KnownFiles known;
  @Inject private ClientUris uris;
  @Inject private Editor editor;

  @Inject
  void listen(GameFiles source) {
    source.onChange(changed -> changed.forEach(byFile::remove));
  }

  /** The closest first. */
  public List<WorkspaceSymbol> find(String query) {
    Set<URI> searched = new LinkedHashSet<>(known.all());
    searched.removeIf(file -> !known.isInWorkspace(file));
    searched.addAll(files.needed());
    return searched.stream()
        .flatMap(file -> byFile.computeIfAbsent(file, this::read).stream())
        .filter(symbol -> matches(query, symbol.getName()))
        .sorted(Comparator.comparing(symbol -> !symbol.getName().equalsIgnoreCase(query)))
        .limit(MOST_RESULTS)
        .map(
            it ->
                new WorkspaceSymbol(
                    it.getName(),
                    editor.inSearch(it.getKind()),
                    it.getLocation(),
                    it.getContainerName()))
        .toList();
  }

  /** Whether the name has the typed letters in order, in any case. */
  public static boolean matches(String typed, String name) {
    String letters = name.toLowerCase(Locale.ROOT);
    int next = 0;
    for (char letter : Lexemes.name(typed).toLowerCase(Locale.ROOT).toCharArray()) {
      next = letters.indexOf(letter, next) + 1;
      if (next == 0) {
        return false;
      }
    }
    return true;
  }

  private List<WorkspaceSymbol> read(URI file) {
    return files.mended(file).map(it -> Outline.flat(it, uris.toUriString(file))).orElse(List.of());
  }
}
