package org.fsmgen.dsl.ide.workspace;

import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.util.ITextRegion;
import org.eclipse.xtext.util.TextRegion;
import org.fsmgen.dsl.diagnostics.SourceText;

/** A document that finds a place without counting lines from the top each time. */
final class IndexedDocument extends Document {
  private final SourceText text;

  IndexedDocument(SourceText text) {
    super(1, text.content(), false);
    this.text = text;
  }

  @Override
  public int getOffSet(Position place) {
    return Ranges.offset(text, place);
  }

  @Override
  public Position getPosition(int offset) {
    return Ranges.of(text, offset, offset).getStart();
  }

  @Override
  public ITextRegion getTextRegion(Range range) {
    int start = getOffSet(range.getStart());
    return new TextRegion(start, getOffSet(range.getEnd()) - start);
  }
}
