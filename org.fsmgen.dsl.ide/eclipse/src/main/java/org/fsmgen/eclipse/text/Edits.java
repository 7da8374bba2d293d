package org.fsmgen.eclipse.text;

import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.jface.text.RewriteSessionEditProcessor;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.texteditor.ITextEditorExtension2;
import org.fsmgen.eclipse.Workbench;

/** Makes the server's edits in editors, where the user can see and undo them. */
public final class Edits {
  private Edits() {}

  /** Changes no file unless all can be changed. */
  public static void apply(WorkspaceEdit edit) {
    IEditorPart before = Workbench.page().getActiveEditor();
    Map<GameEditor, List<TextEdit>> plan = new LinkedHashMap<>();
    for (Map.Entry<String, List<TextEdit>> change : edit.getChanges().entrySet()) {
      Optional<GameEditor> editor =
          GameEditor.openAsText(URI.create(change.getKey())).filter(Edits::isWritable);
      if (editor.isEmpty()) {
        return;
      }
      plan.put(editor.get(), change.getValue());
    }
    plan.forEach(Edits::apply);
    if (before != null && plan.size() > 1) {
      Workbench.page().activate(before);
    }
  }

  /** Undone in one step. */
  public static void apply(GameEditor editor, List<? extends TextEdit> edits) {
    if (edits.isEmpty() || !isWritable(editor)) {
      return;
    }
    MultiTextEdit all = new MultiTextEdit();
    for (TextEdit edit : edits) {
      IRegion region = editor.game().region(edit.getRange());
      all.addChild(new ReplaceEdit(region.getOffset(), region.getLength(), edit.getNewText()));
    }
    IRewriteTarget target = editor.part().getAdapter(IRewriteTarget.class);
    target.beginCompoundChange();
    try {
      new RewriteSessionEditProcessor(editor.game().text(), all, MultiTextEdit.NONE).performEdits();
    } catch (BadLocationException impossible) {
      throw new IllegalStateException("the edits were fitted to this text", impossible);
    } finally {
      target.endCompoundChange();
    }
  }

  /** Asks the user about a file that is read-only. */
  private static boolean isWritable(GameEditor editor) {
    return editor.part() instanceof ITextEditorExtension2 part && part.validateEditorInputState();
  }
}
