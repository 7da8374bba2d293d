package org.fsmgen.eclipse.commands;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.fsmgen.eclipse.text.Edits;
import org.fsmgen.eclipse.text.GameEditor;

/** Formats the whole file. */
public final class Format extends GameHandler {
  @Override
  void run(GameEditor editor, ExecutionEvent event) {
    var request = new DocumentFormattingParams(editor.game().id(), new FormattingOptions(2, true));
    Waiting.busily(server -> server.getTextDocumentService().formatting(request))
        .ifPresent(edits -> Edits.apply(editor, edits));
  }
}
