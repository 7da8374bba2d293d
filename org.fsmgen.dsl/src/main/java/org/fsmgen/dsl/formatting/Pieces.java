package org.fsmgen.dsl.formatting;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.parser.IParseResult;
import org.fsmgen.dsl.game.BodyPartDecl;
import org.fsmgen.dsl.game.Member;

/** Reads a syntax tree as the row of its tokens and comments. */
final class Pieces {
  /** A block with several members is put on several lines if it is wider than this. */
  private static final int WIDEST_FLAT_BLOCK = 100;

  private Pieces() {}

  static List<Piece> of(IParseResult parsed) {
    Map<Integer, EObject> statements = statementsByOffset(parsed.getRootASTElement());
    List<Piece> pieces = new ArrayList<>();
    int breaks = 0;
    int brace = 0;
    for (ILeafNode leaf : parsed.getRootNode().getLeafNodes()) {
      if (leaf.isHidden() && !leaf.getText().startsWith("/")) {
        breaks += breaksIn(leaf.getText());
      } else if (leaf.getTotalLength() > 0) {
        Piece piece = new Piece(leaf, breaks);
        piece.opens = statements.get(piece.start);
        pieces.add(piece);
        breaks = 0;
        if (piece.is("{")) {
          brace = pieces.size() - 1;
        } else if (piece.is("}")) {
          List<Piece> block = pieces.subList(brace, pieces.size());
          boolean tall = isTall(block);
          block.forEach(each -> each.inTallBlock = tall);
        }
      }
    }
    return pieces;
  }

  private static Map<Integer, EObject> statementsByOffset(EObject file) {
    Map<Integer, EObject> statements = new HashMap<>();
    for (EObject declaration : file.eContents()) {
      statements.put(offset(declaration), declaration);
      for (EObject part : declaration.eContents()) {
        if (part instanceof Member || part instanceof BodyPartDecl) {
          statements.put(offset(part), part);
        }
      }
    }
    return statements;
  }

  private static int offset(EObject object) {
    return NodeModelUtils.findActualNodeFor(object).getOffset();
  }

  private static boolean isTall(List<Piece> block) {
    boolean empty = block.size() == 2;
    boolean broken =
        block.stream().skip(1).anyMatch(piece -> piece.typedBreaks + breaksIn(piece.text) > 0);
    boolean crowded =
        block.stream().filter(piece -> piece.opens instanceof Member).count() > 1
            && block.stream().mapToInt(piece -> piece.text.length() + 1).sum() > WIDEST_FLAT_BLOCK;
    return !empty && (broken || crowded);
  }

  private static int breaksIn(String text) {
    return (int) (text + " ").lines().count() - 1;
  }
}
