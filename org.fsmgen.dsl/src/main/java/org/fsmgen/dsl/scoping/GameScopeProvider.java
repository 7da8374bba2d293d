package org.fsmgen.dsl.scoping;

import com.google.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.scoping.IScope;
import org.fsmgen.dsl.game.Symbol;

/** Gives each reference the names of the kinds that may stand there. */
public class GameScopeProvider extends AbstractGameScopeProvider {
  @Inject private Symbols symbols;

  @Override
  public IScope getScope(EObject context, EReference reference) {
    Expected expected = Expected.at(context, reference);
    List<Map<String, Symbol>> tables = new ArrayList<>();
    for (Kind kind : expected.kinds()) {
      if (kind != Kind.FLAG) {
        tables.addAll(symbols.tables(context.eResource(), kind));
      } else if (expected.item() != null) {
        tables.add(symbols.flagsOf(expected.item()));
      }
    }
    return new TableScope(tables);
  }
}
