package org.fsmgen.dsl.ide.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.fsmgen.dsl.game.GameFile;
import org.fsmgen.dsl.game.Symbol;

/** Finds the comments that belong to a declaration. */
public final class Comments {
  private Comments() {}

  /** What the author wrote about it: above it, else after it on its line, else above its list. */
  public static String about(Symbol symbol) {
    List<ILeafNode> comments = above(symbol);
    if (comments.isEmpty()) {
      comments = after(symbol).stream().toList();
    }
    if (comments.isEmpty() && !(symbol.eContainer() instanceof GameFile)) {
      comments = above(symbol.eContainer());
    }
    return comments.stream()
        .flatMap(comment -> comment.getText().replaceAll("^/(\\*+|/+)|\\*/$", "").lines())
        .map(line -> line.replaceFirst("^\\s*\\*?", "").strip())
        .collect(Collectors.joining("\n"))
        .strip();
  }

  /** The comments right before it, back to a blank line or to a line with code. */
  public static List<ILeafNode> above(EObject object) {
    ICompositeNode node = NodeModelUtils.findActualNodeFor(object);
    List<ILeafNode> comments = new ArrayList<>();
    boolean onOwnLine = node.getTotalOffset() == 0;
    for (ILeafNode leaf : node.getLeafNodes()) {
      if (!leaf.isHidden()) {
        break;
      } else if (!isComment(leaf)) {
        long lines = (leaf.getText() + " ").lines().count();
        onOwnLine |= lines > 1;
        if (lines > 2) {
          comments.clear();
        }
      } else if (onOwnLine || leaf.getText().startsWith("/**")) {
        comments.add(leaf);
      }
    }
    return comments;
  }

  public static boolean isComment(ILeafNode leaf) {
    return leaf.isHidden() && leaf.getText().startsWith("/");
  }

  private static Optional<ILeafNode> after(Symbol symbol) {
    ICompositeNode node = NodeModelUtils.findActualNodeFor(symbol);
    ILeafNode leaf = NodeModelUtils.findLeafNodeAtOffset(node.getRootNode(), node.getEndOffset());
    while (leaf != null && leaf.getText().matches("[ \t]+|,")) {
      leaf = NodeModelUtils.findLeafNodeAtOffset(node.getRootNode(), leaf.getTotalEndOffset());
    }
    return Optional.ofNullable(leaf).filter(it -> it.getText().startsWith("//"));
  }
}
