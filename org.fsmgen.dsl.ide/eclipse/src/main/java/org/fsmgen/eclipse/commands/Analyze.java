package org.fsmgen.eclipse.commands;

import java.util.List;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.lsp4j.Command;
import org.fsmgen.eclipse.text.GameEditor;

/** Opens the game's report. */
public final class Analyze extends GameHandler {
  @Override
  void run(GameEditor editor, ExecutionEvent event) {
    ServerCommand.run(
        new Command("Analyse", "fsmgen.analyze", List.of(editor.game().uri().toString())));
  }
}
