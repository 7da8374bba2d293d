package org.fsmgen.dsl.ide.names;

import java.io.StringReader;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.parser.IParser;
import org.fsmgen.dsl.game.GamePackage;
import org.fsmgen.dsl.game.IsExpr;
import org.fsmgen.dsl.game.NameExpr;
import org.fsmgen.dsl.game.Subject;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.ide.text.Source;
import org.fsmgen.dsl.lowering.Expressions;
import org.fsmgen.dsl.scoping.Expected;
import org.fsmgen.dsl.scoping.GameScopeProvider;
import org.fsmgen.dsl.scoping.Symbols;
import org.fsmgen.dsl.syntax.Kind;
import org.fsmgen.dsl.syntax.Lexemes;
import org.fsmgen.runtime.model.Wording;

/**
 * Carries a rename into an {@code if} as a table stores it. It reads that text and not the game's
 * rows, which an error anywhere in the game takes away.
 */
record GuardRenaming(
    Symbol symbol,
    String name,
    IParser parser,
    Symbols symbols,
    Resource game,
    UnaryOperator<String> presentQuest) {
  private static final String OPENING = "victory ";

  String appliedTo(String guard) {
    if (!guard.contains(symbol.getName())) {
      return guard;
    }
    StringBuilder text = new StringBuilder(OPENING + guard);

    for (INode node :
        parser
            .parse(new StringReader(text.toString()))
            .getRootNode()
            .getAsTreeIterable()
            .reverse()) {
      if (node.getGrammarElement() instanceof CrossReference link
          && GrammarUtil.getReference(link).getEReferenceType().isInstance(symbol)
          && nameAt(node).equals(symbol.getName())
          && isMeant(NodeModelUtils.findActualSemanticObjectFor(node))) {
        boolean followsAt =
            GrammarUtil.getReference(link).equals(GamePackage.Literals.AT_EXPR__PLACE);
        text.replace(
            node.getOffset(),
            node.getEndOffset(),
            followsAt ? Wording.escapeAnyKeyword(name) : Wording.escape(name));
      }
    }
    return text.substring(OPENING.length());
  }

  /** Things of two kinds can have one name around {@code is}, and as a number and a condition. */
  private boolean isMeant(EObject user) {
    if (user instanceof NameExpr use) {
      return use.getOwner() != null
          ? belongsTo(use.getOwner())
          : Kind.of(symbol) != Kind.FLAG
              && Kind.of(symbol) != Kind.TRAIT
              && Expressions.isNumber(use) == (Kind.of(symbol).namespace() == Kind.COUNTER);
    } else if (user instanceof IsExpr is) {
      return Kind.of(symbol) == Kind.STATE
          ? questOf(is).isEmpty()
          : questOf(is).filter(quest -> quest.equals(Kind.ownerOf(symbol))).isPresent();
    }
    return !(user instanceof Subject)
        || (Kind.of(symbol) == Kind.QUEST)
            == (user.eContainer() instanceof IsExpr is && questOf(is).isPresent());
  }

  /** Items can have flags of one name, and a trait can have it too. */
  private boolean belongsTo(Subject owner) {
    String named = nameAt(NodeModelUtils.getNode(owner));
    return Kind.of(symbol) == Kind.FLAG
        ? !owner.isSelf() && named.equals(Symbols.nameOf((Symbol) Source.declarationOf(symbol)))
        : Kind.of(symbol) == Kind.TRAIT && (owner.isSelf() || !has(Kind.ITEM, named));
  }

  private Optional<Symbol> questOf(IsExpr is) {
    String subject = nameAt(NodeModelUtils.getNode(is.getSubject()));
    boolean isAgent = has(Kind.AGENT, subject) || has(Kind.GROUP, subject);
    return symbols
        .find(game, Kind.QUEST, presentQuest.apply(subject))
        .filter(
            quest ->
                !isAgent || GameScopeProvider.asksOfQuest(is, has(Kind.STATE, Expected.FAILED)));
  }

  private boolean has(Kind kind, String named) {
    return symbols.find(game, kind, named).isPresent();
  }

  private static String nameAt(INode node) {
    return Lexemes.name(NodeModelUtils.getTokenText(node));
  }
}
