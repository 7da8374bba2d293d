package org.fsmgen.eclipse.text;

import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.expressions.EvaluationResult;
import org.eclipse.core.expressions.Expression;
import org.eclipse.core.expressions.ExpressionInfo;
import org.eclipse.core.expressions.IEvaluationContext;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.ISources;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.texteditor.ITextEditor;
import org.fsmgen.eclipse.Workbench;
import org.jspecify.annotations.Nullable;

/** A text editor with a game in it. For the UI thread only. */
public record GameEditor(ITextEditor part, GameDocument game) {
  private static final String CONTEXT = "org.fsmgen.eclipse.editing";

  public static Optional<GameEditor> of(@Nullable Object part) {
    ITextEditor editor = Adapters.adapt(part, ITextEditor.class);
    if (editor == null || editor.getDocumentProvider() == null) {
      return Optional.empty();
    }
    return GameDocument.of(editor.getDocumentProvider().getDocument(editor.getEditorInput()))
        .map(game -> new GameEditor(editor, game));
  }

  public static List<GameEditor> all() {
    return Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows())
        .flatMap(window -> Stream.of(window.getPages()))
        .flatMap(page -> Stream.of(page.getEditorReferences()))
        .flatMap(reference -> of(reference.getEditor(false)).stream())
        .toList();
  }

  public static Optional<GameEditor> open(URI file) {
    try {
      return of(IDE.openInternalEditorOnFileStore(Workbench.page(), GameFiles.store(file)));
    } catch (PartInitException failure) {
      Workbench.warn(GameFiles.name(file) + " cannot be opened: " + failure.getMessage());
      return Optional.empty();
    }
  }

  /** For any file that the server edits, such as a table, which has no editor of ours. */
  public static Optional<GameEditor> openAsText(URI file) {
    if (file.getPath().endsWith(".game")) {
      return open(file);
    }
    try {
      IEditorInput input =
          GameFiles.inWorkspace(file).stream()
              .<IEditorInput>map(FileEditorInput::new)
              .findFirst()
              .orElseGet(() -> new FileStoreEditorInput(GameFiles.store(file)));
      ITextEditor editor =
          (ITextEditor)
              Workbench.page().openEditor(input, "org.eclipse.ui.DefaultTextEditor", false);
      return Optional.of(
          new GameEditor(
              editor, new GameDocument(file, editor.getDocumentProvider().getDocument(input))));
    } catch (PartInitException failure) {
      Workbench.warn(GameFiles.name(file) + " cannot be opened: " + failure.getMessage());
      return Optional.empty();
    }
  }

  /**
   * Other languages share the Generic Editor, so keys and menus hold only while a game is in it.
   */
  public static void activateKeys() {
    Expression gameIsActive =
        new Expression() {
          @Override
          public EvaluationResult evaluate(IEvaluationContext state) {
            return EvaluationResult.valueOf(
                of(state.getVariable(ISources.ACTIVE_PART_NAME)).isPresent());
          }

          @Override
          public void collectExpressionInfo(ExpressionInfo info) {
            info.addVariableNameAccess(ISources.ACTIVE_PART_NAME);
          }
        };
    PlatformUI.getWorkbench()
        .getService(IContextService.class)
        .activateContext(CONTEXT, gameIsActive);
  }

  public Position caret() {
    return game.position(((ITextSelection) part.getSelectionProvider().getSelection()).getOffset());
  }

  public void reveal(Range range) {
    IRegion region = game.region(range);
    part.selectAndReveal(region.getOffset(), region.getLength());
  }
}
