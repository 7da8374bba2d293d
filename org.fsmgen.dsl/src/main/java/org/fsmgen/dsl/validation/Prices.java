package org.fsmgen.dsl.validation;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.fsmgen.dsl.game.BecomesChange;
import org.fsmgen.dsl.game.BuildDecl;
import org.fsmgen.dsl.game.Change;
import org.fsmgen.dsl.game.CompareExpr;
import org.fsmgen.dsl.game.CounterChange;
import org.fsmgen.dsl.game.CounterDecl;
import org.fsmgen.dsl.game.CounterOperator;
import org.fsmgen.dsl.game.ExchangeDecl;
import org.fsmgen.dsl.game.Expr;
import org.fsmgen.dsl.game.GamePackage;
import org.fsmgen.dsl.game.ItemChange;
import org.fsmgen.dsl.game.ItemVerb;
import org.fsmgen.dsl.game.MayDecl;
import org.fsmgen.dsl.game.MendDecl;
import org.fsmgen.dsl.game.NameExpr;
import org.fsmgen.dsl.game.NeverDecl;
import org.fsmgen.dsl.game.PaysChange;
import org.fsmgen.dsl.game.ReceivesChange;
import org.fsmgen.dsl.game.RelationKind;
import org.fsmgen.dsl.game.RoutineDecl;
import org.fsmgen.dsl.game.RuleDecl;
import org.fsmgen.dsl.game.ThenClause;
import org.fsmgen.dsl.game.WheneverDecl;
import org.fsmgen.dsl.lowering.Expressions;

/**
 * Tells a {@code -=} that is meant as a price, and a {@code +=} that is a reward, from penalties,
 * clocks and bookkeeping.
 */
final class Prices {
  private final Set<CounterDecl> paid = new HashSet<>();
  private final Set<CounterDecl> tested = new HashSet<>();
  private final Set<CounterDecl> feared = new HashSet<>();

  Prices(Tree tree) {
    tree.every(PaysChange.class).forEach(pays -> paid.add(pays.getCounter()));
    tree.every(ExchangeDecl.class)
        .forEach(exchange -> Expressions.counterIn(exchange.getPrice()).ifPresent(paid::add));
    tree.every(NameExpr.class).forEach(name -> Expressions.counterOf(name).ifPresent(tested::add));
    feared.addAll(
        Expressions.countersIn(
            tree.every(CompareExpr.class).stream().filter(Prices::isFeared).toList()));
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
                      Expressions.counterOf(it.getLeft()).equals(Optional.of(change.getCounter()))
                          && Expressions.digitsOf(it.getRight())
                              .equals(Expressions.digitsOf(change.getAmount())))) {
        paid.add(change.getCounter());
      }
    }
  }

  boolean looksLikeOne(CounterChange change) {
    CounterDecl counter = change.getCounter();
    List<EObject> beside = change.eContainer().eContents();
    // A standing is compared and never paid, and often goes below zero.
    boolean isPurse =
        counter.getMin() >= 0
            && !counter.isWraps()
            && (paid.contains(counter) || !tested.contains(counter));
    return change.getOperator() == CounterOperator.SUBTRACT
        && !(change.eContainer() instanceof WheneverDecl
            || change.eContainer() instanceof MayDecl
            || change.eContainer() instanceof MendDecl
            || change.eContainer() instanceof BuildDecl)
        && isPurse
        && beside.stream().noneMatch(PaysChange.class::isInstance)
        && beside.stream().noneMatch(Prices::makesAnEnemy);
  }

  /**
   * Where the rule raises a counter that the player wants, for nothing, and without a look at it.
   */
  Optional<CounterChange> rewardIn(RuleDecl rule) {
    Set<CounterDecl> counted =
        Expressions.countersIn(EcoreUtil2.getAllContentsOfType(rule, CompareExpr.class));
    return rule.getEffects().stream().anyMatch(Prices::costs)
        ? Optional.empty()
        : rule.getEffects().stream()
            .filter(CounterChange.class::isInstance)
            .map(CounterChange.class::cast)
            .filter(
                it ->
                    it.getOperator() == CounterOperator.ADD
                        && Expressions.digitsOf(it.getAmount()).orElse(0) > 0
                        && !(it.getCounter().isClock() || it.getCounter().isWraps())
                        && !counted.contains(it.getCounter()))
            .filter(it -> paid.contains(it.getCounter()) || !feared.contains(it.getCounter()))
            .findFirst();
  }

  /** An amount that is worked out may well be below 0. */
  private static boolean costs(Change change) {
    return change instanceof PaysChange
        || change instanceof ReceivesChange
        || makesAnEnemy(change)
        || (change instanceof CounterChange count
            && (count.getOperator() == CounterOperator.SUBTRACT
                || Expressions.digitsOf(count.getAmount()).isEmpty()))
        || (change instanceof ItemChange item && item.getVerb() != ItemVerb.GAINS);
  }

  /** A clock or an alarm: reaching the number sets something off, or fails a quest. */
  private static boolean isFeared(CompareExpr compare) {
    EObject whole = compare;
    while (whole.eContainer() instanceof Expr) {
      whole = whole.eContainer();
    }
    return whole.eContainer() instanceof WheneverDecl
        || whole.eContainer() instanceof RoutineDecl
        || whole.eContainer() instanceof NeverDecl
        || whole.eContainingFeature().equals(GamePackage.Literals.OBJECTIVE_DECL__UNLESS);
  }

  private static boolean makesAnEnemy(EObject effect) {
    return effect instanceof BecomesChange becomes
        && becomes.getPhase() == null
        && becomes.getRelation() == RelationKind.HOSTILE;
  }
}
