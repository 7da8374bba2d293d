package org.fsmgen.eclipse.commands;

import java.util.Optional;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.RenameParams;
import org.fsmgen.eclipse.text.Edits;
import org.fsmgen.eclipse.text.GameDocument;
import org.fsmgen.eclipse.text.GameEditor;

/** Renames what is at the caret, in every file that names it. */
public final class Rename extends GameHandler {
  @Override
  void run(GameEditor editor, ExecutionEvent event) {
    GameDocument game = editor.game();
    Position caret = editor.caret();
    Waiting.busily(
            server ->
                server
                    .getTextDocumentService()
                    .prepareRename(new PrepareRenameParams(game.id(), caret)))
        .map(name -> game.region(name.isFirst() ? name.getFirst() : name.getSecond().getRange()))
        .map(
            name ->
                game.text().get().substring(name.getOffset(), name.getOffset() + name.getLength()))
        .flatMap(name -> newName(editor, name))
        .map(name -> new RenameParams(game.id(), caret, name))
        .flatMap(
            request -> Waiting.busily(server -> server.getTextDocumentService().rename(request)))
        .ifPresent(Edits::apply);
  }

  private static Optional<String> newName(GameEditor editor, String old) {
    InputDialog dialog =
        new InputDialog(editor.part().getSite().getShell(), "Rename", "New name:", old, null);
    return dialog.open() == InputDialog.OK
        ? Optional.of(dialog.getValue().strip())
        : Optional.empty();
  }
}
