package org.fsmgen.dsl.validation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.fsmgen.dsl.game.Expr;
import org.fsmgen.dsl.game.FlagChange;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.resource.GameSources;

/** The syntax trees of a game, walked once and then looked up by type. */
final class Tree {
  private final GameSources sources;
  private final List<Symbol> symbols;
  private final List<EObject> objects = new ArrayList<>();
  private final Map<Class<?>, List<?>> byType = new HashMap<>();

  Tree(GameSources sources, List<Symbol> symbols) {
    this.sources = sources;
    this.symbols = symbols;
    sources
        .resources()
        .forEach(resource -> resource.getAllContents().forEachRemaining(objects::add));
  }

  GameSources sources() {
    return sources;
  }

  List<Symbol> symbols() {
    return symbols;
  }

  /** Every object of the type, at any depth, in the order of the source. */
  <T> List<T> every(Class<T> type) {
    List<?> found =
        byType.computeIfAbsent(type, key -> objects.stream().filter(type::isInstance).toList());
    return found.stream().map(type::cast).toList();
  }

  /** The conditions that are no part of another. */
  List<Expr> wholeConditions() {
    return every(Expr.class).stream()
        .filter(
            expr -> !(expr.eContainer() instanceof Expr || expr.eContainer() instanceof FlagChange))
        .toList();
  }

  /** The text of an object, on one line. */
  static String textOf(EObject object) {
    return NodeModelUtils.getTokenText(NodeModelUtils.findActualNodeFor(object));
  }
}
