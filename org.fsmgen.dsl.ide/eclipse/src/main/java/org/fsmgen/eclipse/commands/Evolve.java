package org.fsmgen.eclipse.commands;

import java.util.List;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.lsp4j.Command;
import org.fsmgen.eclipse.text.GameEditor;

/** Evolves the game's table. */
public final class Evolve extends GameHandler {
  @Override
  void run(GameEditor editor, ExecutionEvent event) {
    ServerCommand.run(
        new Command("Evolve", ServerCommand.EVOLVE, List.of(editor.game().uri().toString())));
  }
}
