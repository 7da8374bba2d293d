package org.fsmgen.dsl.validation;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.List;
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
  private final ListMultimap<Class<?>, EObject> byClass = ArrayListMultimap.create();

  Tree(GameSources sources, List<Symbol> symbols) {
    this.sources = sources;
    this.symbols = symbols;
    sources
        .resources()
        .forEach(resource -> resource.getAllContents().forEachRemaining(objects::add));
    objects.forEach(object -> byClass.put(object.getClass(), object));
  }

  GameSources sources() {
    return sources;
  }

  List<Symbol> symbols() {
    return symbols;
  }

  /** Every object of the type, at any depth, in the order of the source. */
  <T> List<T> every(Class<T> type) {
    List<Class<?>> classes = byClass.keySet().stream().filter(type::isAssignableFrom).toList();
    // Most types have one class, whose objects are in order already.
    List<EObject> candidates =
        classes.size() > 1 ? objects : classes.isEmpty() ? List.of() : byClass.get(classes.get(0));
    return candidates.stream().filter(type::isInstance).map(type::cast).toList();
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
