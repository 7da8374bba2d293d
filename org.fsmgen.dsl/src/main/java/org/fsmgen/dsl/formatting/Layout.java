package org.fsmgen.dsl.formatting;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.xtext.util.ReplaceRegion;
import org.fsmgen.dsl.resource.GameResource;

/** The changes that lay out a file. */
final class Layout {
  private static final Pattern LINE_BREAK = Pattern.compile("\r\n?|\n");

  private Layout() {}

  /** In order, and none for a file with a syntax error. Lines end as the file's first one does. */
  static List<ReplaceRegion> of(GameResource resource) {
    if (!resource.isWellFormed()) {
      return List.of();
    }
    List<Piece> pieces = Pieces.of(resource.getParseResult());
    Spacing.apply(pieces);
    Columns.align(pieces);

    String text = resource.text().content();
    Matcher firstBreak = LINE_BREAK.matcher(text);
    String newline = firstBreak.find() ? firstBreak.group() : "\n";
    List<ReplaceRegion> gaps = new ArrayList<>();
    int end = text.startsWith(GameResource.BYTE_ORDER_MARK) ? 1 : 0;
    for (Piece piece : pieces) {
      String gap = newline.repeat(piece.breaks) + " ".repeat(piece.spaces);
      gaps.add(new ReplaceRegion(end, piece.start - end, gap));
      end = piece.end();
    }
    gaps.add(new ReplaceRegion(end, text.length() - end, pieces.isEmpty() ? "" : newline));
    gaps.removeIf(gap -> text.substring(gap.getOffset(), gap.getEndOffset()).equals(gap.getText()));
    return gaps;
  }
}
