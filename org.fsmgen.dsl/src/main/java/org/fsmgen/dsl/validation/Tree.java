package org.fsmgen.dsl.validation;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.fsmgen.dsl.game.Expr;
import org.fsmgen.dsl.game.FlagChange;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.resource.ByType;
import org.fsmgen.dsl.resource.GameSources;

/** The syntax trees of a game, walked once and then looked up by type. */
final class Tree {
  private final GameSources sources;
  private final List<Symbol> symbols;
  private final ByType objects;
  private final List<Expr> wholeConditions;

  Tree(GameSources sources, List<Symbol> symbols) {
    this.sources = sources;
    this.symbols = symbols;
    List<EObject> all = new ArrayList<>();
    sources.resources().forEach(resource -> resource.getAllContents().forEachRemaining(all::add));
    this.objects = new ByType(all);
    this.wholeConditions =
        objects.every(Expr.class).stream()
            .filter(
                it -> !(it.eContainer() instanceof Expr || it.eContainer() instanceof FlagChange))
            .toList();
  }

  GameSources sources() {
    return sources;
  }

  List<Symbol> symbols() {
    return symbols;
  }

  /** Every object of the type, at any depth, in the order of the source. */
  <T> List<T> every(Class<T> type) {
    return objects.every(type);
  }

  /** The conditions that are no part of another. */
  List<Expr> wholeConditions() {
    return wholeConditions;
  }

  /** The text of an object, on one line. */
  static String textOf(EObject object) {
    return NodeModelUtils.getTokenText(NodeModelUtils.findActualNodeFor(object));
  }
}
