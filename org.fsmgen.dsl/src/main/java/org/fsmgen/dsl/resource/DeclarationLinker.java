package org.fsmgen.dsl.resource;

import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.InternalEList;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.linking.lazy.LazyLinker;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.resource.impl.ListBasedDiagnosticConsumer;
import org.fsmgen.dsl.game.Declaration;
import org.fsmgen.dsl.game.GameFile;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.syntax.Lexemes;

/**
 * Xtext's linker, which can also link just the declarations that an edit bears on. What a name
 * stands for depends only on its own declaration, and on the things whose names that spells.
 */
public class DeclarationLinker extends LazyLinker {
  /**
   * Makes lazy again the links of each declaration that is new, that spells a name which has come
   * or gone, or that still has a lazy or broken link. Returns those, in order.
   *
   * @param lazy those whose links were made lazy last time
   */
  List<Declaration> relink(
      GameFile file,
      String text,
      List<Declaration> gone,
      List<Declaration> fresh,
      List<Declaration> lazy) {
    Set<String> names = new HashSet<>();
    for (List<Declaration> changed : List.of(gone, fresh)) {
      for (Declaration declaration : changed) {
        EcoreUtil2.eAllOfType(declaration, Symbol.class).forEach(it -> names.add(it.getName()));
      }
    }
    Set<Declaration> due = new HashSet<>(fresh);
    lazy.stream().filter(DeclarationLinker::hasProxy).forEach(due::add);

    List<Declaration> touched =
        file.getDeclarations().stream()
            .filter(it -> due.contains(it) || spells(Passage.nodeOf(it), names, text))
            .toList();

    ListBasedDiagnosticConsumer none = new ListBasedDiagnosticConsumer();
    beforeModelLinked(file, none);
    touched.forEach(declaration -> doLinkModel(declaration, none));
    return touched;
  }

  private static boolean spells(INode node, Set<String> names, String text) {
    if (node instanceof ILeafNode leaf) {
      return !leaf.isHidden()
          && names.contains(
              Lexemes.name(text.substring(leaf.getTotalOffset(), leaf.getTotalEndOffset())));
    }
    INode child = ((ICompositeNode) node).getFirstChild();
    while (child != null && !spells(child, names, text)) {
      child = child.getNextSibling();
    }
    return child != null;
  }

  private static boolean hasProxy(Declaration declaration) {
    for (EObject object : EcoreUtil2.eAllContents(declaration)) {
      Iterator<EObject> links =
          ((InternalEList<EObject>) object.eCrossReferences()).basicIterator();
      while (links.hasNext()) {
        if (links.next().eIsProxy()) {
          return true;
        }
      }
    }
    return false;
  }
}
