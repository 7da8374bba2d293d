package org.fsmgen.dsl.validation;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.fsmgen.dsl.game.BecomesChange;
import org.fsmgen.dsl.game.CompareExpr;
import org.fsmgen.dsl.game.CounterChange;
import org.fsmgen.dsl.game.CounterDecl;
import org.fsmgen.dsl.game.CounterOperator;
import org.fsmgen.dsl.game.ExchangeDecl;
import org.fsmgen.dsl.game.PaysChange;
import org.fsmgen.dsl.game.RelationKind;
import org.fsmgen.dsl.game.ThenClause;

/** Tells a {@code -=} that is meant as a price from a penalty, a wound or bookkeeping. */
final class Prices {
  private final Set<CounterDecl> paid = new HashSet<>();
  private final Set<CounterDecl> tested = new HashSet<>();

  Prices(Tree tree) {
    tree.every(PaysChange.class).forEach(pays -> paid.add(pays.getCounter()));
    tree.every(ExchangeDecl.class)
        .forEach(exchange -> HalfChecks.counterOf(exchange).ifPresent(paid::add));
    tree.every(CompareExpr.class).forEach(compare -> tested.add(compare.getCounter()));
    // A sum that is tested for right where it is taken off is paid, too.
    for (CounterChange change : tree.every(CounterChange.class)) {
      if (change.getOperator() == CounterOperator.SUBTRACT
          && EcoreUtil2.getAllContentsOfType(
                  change.eContainer() instanceof ThenClause
                      ? change.eContainer().eContainer()
                      : change.eContainer(),
                  CompareExpr.class)
              .stream()
              .anyMatch(
                  it ->
                      it.getCounter().equals(change.getCounter())
                          && it.getValue().equals(change.getAmount()))) {
        paid.add(change.getCounter());
      }
    }
  }

  boolean looksLikeOne(CounterChange change) {
    CounterDecl counter = change.getCounter();
    List<EObject> beside = change.eContainer().eContents();
    // A standing is compared and never paid, and often goes below zero.
    boolean isPurse =
        counter.getMin() >= 0 && (paid.contains(counter) || !tested.contains(counter));
    return change.getOperator() == CounterOperator.SUBTRACT
        && isPurse
        && beside.stream().noneMatch(PaysChange.class::isInstance)
        && beside.stream().noneMatch(Prices::makesAnEnemy);
  }

  private static boolean makesAnEnemy(EObject effect) {
    return effect instanceof BecomesChange becomes
        && becomes.getState() == null
        && becomes.getRelation() == RelationKind.HOSTILE;
  }
}
