package org.fsmgen.dsl.scoping;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.fsmgen.dsl.game.DeedDecl;
import org.fsmgen.dsl.game.Expr;
import org.fsmgen.dsl.game.FlagDecl;
import org.fsmgen.dsl.game.ItemDecl;
import org.fsmgen.dsl.game.RuleDecl;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.resource.GameResource;

/** What one file declares. Where a name is declared twice, the first counts. */
final class FileSymbols {
  private final List<Symbol> inOrder = new ArrayList<>();
  private final Map<Kind, Map<String, Symbol>> byKind = new EnumMap<>(Kind.class);
  private final Map<ItemDecl, Map<String, Symbol>> flags = new HashMap<>();

  FileSymbols(GameResource resource) {
    resource.file().ifPresent(file -> file.getDeclarations().forEach(this::collect));
  }

  List<Symbol> inOrder() {
    return inOrder;
  }

  Map<String, Symbol> of(Kind kind) {
    return byKind.getOrDefault(kind, Map.of());
  }

  Map<String, Symbol> flagsOf(ItemDecl item) {
    return flags.getOrDefault(item, Map.of());
  }

  private void collect(EObject object) {
    if (object instanceof Symbol symbol) {
      add(symbol);
    }
    boolean mayDeclare = object instanceof ItemDecl || !(object instanceof Symbol);
    if (mayDeclare
        && !(object instanceof DeedDecl || object instanceof RuleDecl || object instanceof Expr)) {
      object.eContents().forEach(this::collect);
    }
  }

  private void add(Symbol symbol) {
    inOrder.add(symbol);
    String name = symbol.getName();
    if (name == null || name.isEmpty()) {
      return;
    }
    byKind
        .computeIfAbsent(Kind.of(symbol), kind -> new LinkedHashMap<>())
        .putIfAbsent(name, symbol);
    if (symbol instanceof FlagDecl) {
      ItemDecl item = EcoreUtil2.getContainerOfType(symbol, ItemDecl.class);
      flags.computeIfAbsent(item, key -> new LinkedHashMap<>()).putIfAbsent(name, symbol);
    }
  }
}
