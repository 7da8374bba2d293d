package org.fsmgen.dsl.ide.problems;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.URI;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.ide.workspace.Editor;
import org.fsmgen.dsl.ide.workspace.OpenDocuments;

/**
 * The problems that the editor shows. A game can find some in the parts that it imports, so each
 * file shows those of every check that reaches it, each once.
 */
@Singleton
public class ProblemList {
  /** By the file that shows them, then by the file whose check found them. */
  private final Map<URI, Map<URI, List<Problem>>> problems = new HashMap<>();

  private final Map<URI, Set<URI>> reachOfCheck = new HashMap<>();
  private final Set<URI> unsent = new LinkedHashSet<>();

  @Inject private Editor editor;
  @Inject private ClientUris uris;
  @Inject private OpenDocuments documents;

  /** Adds to what the check of this file has found. */
  public void add(URI checked, List<Problem> found) {
    unsent.add(checked);
    for (Problem problem : found) {
      unsent.add(problem.file());
      reachOfCheck.computeIfAbsent(checked, key -> new HashSet<>()).add(problem.file());
      problems
          .computeIfAbsent(problem.file(), key -> new LinkedHashMap<>())
          .computeIfAbsent(checked, key -> new ArrayList<>())
          .add(problem);
    }
  }

  /** Takes back some of what the check of this file had found. */
  public void remove(URI checked, List<Problem> found) {
    Set<Problem> gone = Set.copyOf(found);
    for (URI file : found.stream().map(Problem::file).distinct().toList()) {
      unsent.add(file);
      problems
          .getOrDefault(file, Map.of())
          .getOrDefault(checked, new ArrayList<>())
          .removeIf(gone::contains);
    }
  }

  /** Takes back all that the check of this file had found. */
  void withdraw(URI checked) {
    for (URI file : reachOfCheck.getOrDefault(checked, Set.of())) {
      Objects.requireNonNull(problems.get(file)).remove(checked);
      unsent.add(file);
    }
    reachOfCheck.remove(checked);
  }

  /** A file's own check comes first, since only that knows the fixes for unknown names. */
  public List<Problem> in(URI file) {
    Map<URI, List<Problem>> byCheck = problems.getOrDefault(file, Map.of());
    Set<Diagnostic> seen = new HashSet<>();
    return Stream.concat(Stream.of(file), byCheck.keySet().stream())
        .distinct()
        .flatMap(checked -> byCheck.getOrDefault(checked, List.of()).stream())
        .filter(problem -> seen.add(problem.diagnostic()))
        .toList();
  }

  /** Sends the news for each file that is ready. */
  void send(Predicate<URI> isReady) {
    for (URI file : unsent.stream().filter(isReady).toList()) {
      unsent.remove(file);
      PublishDiagnosticsParams news =
          new PublishDiagnosticsParams(
              uris.toUriString(file),
              in(file).stream().map(Problem::diagnostic).map(editor::fitting).toList());
      documents.get(file).ifPresent(document -> news.setVersion(document.getVersion()));
      editor.client().publishDiagnostics(news);
    }
  }
}
