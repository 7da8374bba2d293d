package org.fsmgen.eclipse.text;

import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Turns offsets into lines and columns, and back. The text may have shrunk meanwhile. */
public final class Ranges {
  private Ranges() {}

  public static Position position(IDocument text, int offset) {
    try {
      int line = text.getLineOfOffset(offset);
      return new Position(line, offset - text.getLineOffset(line));
    } catch (BadLocationException pastTheEnd) {
      return new Position(text.getNumberOfLines(), 0);
    }
  }

  public static int offset(IDocument text, Position position) {
    try {
      IRegion line = text.getLineInformation(position.getLine());
      return line.getOffset() + Math.min(position.getCharacter(), line.getLength());
    } catch (BadLocationException pastTheEnd) {
      return text.getLength();
    }
  }

  public static IRegion region(IDocument text, Range range) {
    int start = offset(text, range.getStart());
    return new Region(start, offset(text, range.getEnd()) - start);
  }
}
