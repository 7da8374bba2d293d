package org.fsmgen.dsl.ide.fixes;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Position;

/** The fixes for the problems on some lines, no two of them under one title. */
final class FixMenu {
  private final Map<String, List<CodeAction>> byTitle = new LinkedHashMap<>();

  void add(CodeAction action, Diagnostic problem) {
    List<CodeAction> namesakes =
        byTitle.computeIfAbsent(action.getTitle(), title -> new ArrayList<>());
    for (CodeAction other : namesakes) {
      if (Objects.equals(other.getEdit(), action.getEdit())) {
        other.getDiagnostics().add(problem);
        return;
      }
    }
    if (namesakes.stream()
        .noneMatch(other -> placeOf(other).equals(problem.getRange().getStart()))) {
      action.setKind(CodeActionKind.QuickFix);
      action.setDiagnostics(new ArrayList<>(List.of(problem)));
      namesakes.add(action);
    }
  }

  /** Those that would share a title say where their problem is. */
  List<CodeAction> actions() {
    return byTitle.values().stream()
        .flatMap(namesakes -> namesakes.stream().map(it -> namesakes.size() > 1 ? placed(it) : it))
        .toList();
  }

  private static CodeAction placed(CodeAction action) {
    Position place = placeOf(action);
    action.setTitle(
        action.getTitle()
            + " (line "
            + (place.getLine() + 1)
            + ", column "
            + (place.getCharacter() + 1)
            + ")");
    return action;
  }

  private static Position placeOf(CodeAction action) {
    return action.getDiagnostics().get(0).getRange().getStart();
  }
}
