package org.fsmgen.eclipse.commands;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.handlers.HandlerUtil;
import org.fsmgen.eclipse.text.GameEditor;
import org.jspecify.annotations.Nullable;

/** A command on the game in the active editor. */
abstract class GameHandler extends AbstractHandler {
  abstract void run(GameEditor editor, ExecutionEvent event);

  @Override
  public final @Nullable Object execute(ExecutionEvent event) {
    GameEditor.of(HandlerUtil.getActiveEditor(event)).ifPresent(editor -> run(editor, event));
    return null;
  }
}
