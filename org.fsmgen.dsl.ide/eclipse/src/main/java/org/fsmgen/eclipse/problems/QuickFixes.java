package org.fsmgen.eclipse.problems;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.fsmgen.eclipse.GamePlugin;
import org.fsmgen.eclipse.commands.ServerCommand;
import org.fsmgen.eclipse.text.Edits;

/**
 * The server's fixes for a marker. Ctrl+1, the marker's hover and the Problems view all ask here.
 */
public final class QuickFixes implements IMarkerResolutionGenerator2 {
  private static final Duration PATIENCE = Duration.ofSeconds(3);

  private record Fix(CodeAction action) implements IMarkerResolution {
    @Override
    public String getLabel() {
      return action.getTitle();
    }

    @Override
    public void run(IMarker marker) {
      if (action.getEdit() != null) {
        Edits.apply(action.getEdit());
      }
      if (action.getCommand() != null) {
        ServerCommand.run(action.getCommand());
      }
    }
  }

  /** Asked for each marker whenever it is drawn, which is too often to ask the server. */
  @Override
  public boolean hasResolutions(IMarker marker) {
    return GamePlugin.problems().behind(marker).isPresent();
  }

  @Override
  public IMarkerResolution[] getResolutions(IMarker marker) {
    return GamePlugin.problems().behind(marker).stream()
        .flatMap(problem -> fixes(marker.getResource(), problem))
        .toArray(IMarkerResolution[]::new);
  }

  private static Stream<Fix> fixes(IResource file, Diagnostic problem) {
    var request =
        new CodeActionParams(
            new TextDocumentIdentifier(file.getLocation().toPath().toUri().toString()),
            problem.getRange(),
            new CodeActionContext(List.of(problem), List.of(CodeActionKind.QuickFix)));
    return GamePlugin.server()
        .ask(PATIENCE, server -> server.codeAction(request))
        .orElse(List.of())
        .stream()
        .filter(Either::isRight)
        .map(Either::getRight)
        .filter(
            action ->
                action.getDiagnostics() == null
                    || action.getDiagnostics().stream().anyMatch(fixed -> isSame(fixed, problem)))
        .map(Fix::new);
  }

  private static boolean isSame(Diagnostic one, Diagnostic other) {
    return one.getRange().equals(other.getRange()) && one.getMessage().equals(other.getMessage());
  }
}
