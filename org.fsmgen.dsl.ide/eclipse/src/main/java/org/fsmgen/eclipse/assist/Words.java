package org.fsmgen.eclipse.assist;

import java.util.regex.Pattern;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;

/** Finds the stretch of text that a link or a hover belongs to. */
final class Words {
  private static final Pattern WORD =
      Pattern.compile("\"[^\"]*\"|\\^?\\w+", Pattern.UNICODE_CHARACTER_CLASS);

  private Words() {}

  /** The word or string that touches the offset, or else nothing, at the offset. */
  static IRegion at(IDocument text, int offset) {
    try {
      IRegion line = text.getLineInformationOfOffset(offset);
      int column = offset - line.getOffset();
      return WORD.matcher(text.get(line.getOffset(), line.getLength()))
          .results()
          .filter(word -> word.start() <= column && column <= word.end())
          .map(word -> new Region(line.getOffset() + word.start(), word.end() - word.start()))
          .findFirst()
          .orElse(new Region(offset, 0));
    } catch (BadLocationException pastTheEnd) {
      return new Region(offset, 0);
    }
  }
}
