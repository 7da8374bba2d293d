package org.fsmgen.dsl.scoping;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.resource.EObjectDescription;
import org.eclipse.xtext.resource.IEObjectDescription;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.scoping.impl.AbstractScope;
import org.fsmgen.dsl.game.Symbol;
import org.jspecify.annotations.Nullable;

/** A scope over tables of names, where an earlier table hides a later one. */
final class TableScope extends AbstractScope {
  private final List<Map<String, Symbol>> tables;

  TableScope(List<Map<String, Symbol>> tables) {
    super(IScope.NULLSCOPE, false);
    this.tables = tables;
  }

  @Override
  public @Nullable IEObjectDescription getSingleElement(QualifiedName name) {
    for (Map<String, Symbol> table : tables) {
      Symbol symbol = table.get(name.toString());
      if (symbol != null) {
        return EObjectDescription.create(name, symbol);
      }
    }
    return null;
  }

  @Override
  protected Iterable<IEObjectDescription> getLocalElementsByName(QualifiedName name) {
    return Stream.ofNullable(getSingleElement(name)).toList();
  }

  @Override
  protected Iterable<IEObjectDescription> getAllLocalElements() {
    Map<String, Symbol> visible = new LinkedHashMap<>();
    tables.forEach(table -> table.forEach(visible::putIfAbsent));
    return visible.values().stream()
        .map(symbol -> EObjectDescription.create(symbol.getName(), symbol))
        .toList();
  }
}
