package org.fsmgen.dsl.ide.workspace;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.fsmgen.dsl.diagnostics.SourceText;

/** Edits for a file that fsmgen stores, which the editor can undo with the rest. */
public final class FileEdits {
  private FileEdits() {}

  /** Whole lines, which stay sound even in an editor that holds an earlier change unsaved. */
  public static List<TextEdit> between(String before, String after) {
    SourceText text = new SourceText("", before);
    String end = text.newline();
    List<String> old = before.replace("\uFEFF", "").lines().toList();
    List<String> now = after.lines().toList();
    if (old.size() != now.size() || !before.endsWith("\n")) {
      return List.of(new TextEdit(Ranges.of(text, 0, before.length()), after.replace("\n", end)));
    }
    return IntStream.range(0, old.size())
        .filter(line -> !old.get(line).equals(now.get(line)))
        .mapToObj(
            line ->
                new TextEdit(
                    new Range(new Position(line, 0), new Position(line + 1, 0)),
                    now.get(line) + end))
        .toList();
  }
}
