package org.fsmgen.dsl.resource;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.impl.AbstractNode;
import org.eclipse.xtext.nodemodel.impl.NodeModelBuilder;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.parser.IParser;
import org.fsmgen.dsl.game.Declaration;
import org.fsmgen.dsl.game.GameFile;
import org.jspecify.annotations.Nullable;

/**
 * The declarations around an edit, parsed anew as if they were a file.
 *
 * <p>The grammar is not ambiguous, so declarations that parse alone parse in the same way among
 * others, if their tokens are the same. A margin of untouched declarations sees to that.
 */
final class Passage {
  /** The lexer looks two tokens back and ahead, and a declaration has at least one. */
  private static final int MARGIN = 2;

  /** In characters. Lists of EMF move in quadratic time, so past this a whole parse is safer. */
  private static final int LONGEST = 50_000;

  private final GameFile file;
  private final int from;
  private final int to;
  private final IParseResult parsed;
  private final String wholeText;

  private Passage(GameFile file, int from, int to, IParseResult parsed, String wholeText) {
    this.file = file;
    this.from = from;
    this.to = to;
    this.parsed = parsed;
    this.wholeText = wholeText;
  }

  /**
   * Empty if only a whole parse can tell: for an edit near the top, a long one, or one that leaves
   * a syntax error.
   *
   * @param file has no syntax errors
   */
  static Optional<Passage> around(GameFile file, String before, String after, IParser parser) {
    int shorter = Math.min(before.length(), after.length());
    int growth = after.length() - before.length();
    int editStart = 0;
    while (editStart < shorter && before.charAt(editStart) == after.charAt(editStart)) {
      editStart++;
    }
    int editEnd = before.length();
    while (Math.min(editEnd, editEnd + growth) > editStart
        && before.charAt(editEnd - 1) == after.charAt(editEnd + growth - 1)) {
      editEnd--;
    }

    List<Declaration> all = file.getDeclarations();
    int from = countEndingBefore(editStart, all) - MARGIN;
    int to = Math.min(all.size(), countEndingBefore(editEnd + 1, all) + 1 + MARGIN);
    if (from < 0) {
      return Optional.empty();
    }
    boolean isLast = to == all.size();
    int start = nodeOf(all.get(from)).getTotalOffset();
    int end = isLast ? before.length() : nodeOf(all.get(to)).getTotalOffset();
    if (Math.max(end, end + growth) - start > LONGEST) {
      return Optional.empty();
    }
    IParseResult parsed = parser.parse(new StringReader(after.substring(start, end + growth)));
    // Space at the end is a comment that the edit opened, and that may go on.
    return parsed.hasSyntaxErrors()
            || !(isLast || parsed.getRootNode().getLastChild() instanceof ICompositeNode)
        ? Optional.empty()
        : Optional.of(new Passage(file, from, to, parsed, after));
  }

  /** Those that the passage replaces. */
  List<Declaration> former() {
    return List.copyOf(file.getDeclarations().subList(from, to));
  }

  /** Puts the new declarations and their nodes into the file, and returns them. */
  List<Declaration> splice() {
    List<Declaration> all = file.getDeclarations();
    List<Declaration> source = ((GameFile) parsed.getRootASTElement()).getDeclarations();
    List<Declaration> fresh = List.copyOf(source);
    INode first = nodeOf(all.get(from));
    INode newFirst = nodeOf(fresh.get(0));

    List<INode> nodes = new ArrayList<>();
    addSiblings(first.getParent().getFirstChild(), first.getNextSibling(), nodes);
    addSiblings(newFirst.getNextSibling(), null, nodes);
    if (to < all.size()) {
      addSiblings(nodeOf(all.get(to)), null, nodes);
    }
    new Splicer().rebuild(nodes, first, newFirst, wholeText);

    source.clear();
    all.subList(from, to).clear();
    all.addAll(from, fresh);
    return fresh;
  }

  /** With the space and comments before it. It is a child of the root. */
  static INode nodeOf(EObject declaration) {
    INode node = NodeModelUtils.getNode(declaration);
    while (node.getParent().getParent() != null) {
      node = node.getParent();
    }
    return node;
  }

  private static int countEndingBefore(int offset, List<Declaration> all) {
    int low = 0;
    for (int high = all.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (nodeOf(all.get(middle)).getTotalEndOffset() < offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private static void addSiblings(@Nullable INode first, @Nullable INode end, List<INode> nodes) {
    for (INode node = first; node != null && !node.equals(end); node = node.getNextSibling()) {
      nodes.add(node);
    }
  }

  /** Xtext replaces one node by one, but an edit can add and remove declarations. */
  private static final class Splicer extends NodeModelBuilder {
    /** Gives the root these children, and then exchanges one, which also renews all offsets. */
    void rebuild(List<INode> children, INode child, INode successor, String text) {
      ICompositeNode root = child.getParent();
      replaceChildren((AbstractNode) holding(children), (AbstractNode) root);
      replaceAndTransferLookAhead(child, holding(List.of(successor)));
      setCompleteContent(root, text);
    }

    @Override
    protected void checkValidNewChild(AbstractNode child) {
      // The nodes come from a tree, and so still have siblings.
    }

    private ICompositeNode holding(List<INode> children) {
      ICompositeNode holder = newRootNode("");
      children.forEach(child -> addChild(holder, (AbstractNode) child));
      return holder;
    }
  }
}
