package org.fsmgen.dsl.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.fsmgen.dsl.game.AndExpr;
import org.fsmgen.dsl.game.ConditionDecl;
import org.fsmgen.dsl.game.Expr;
import org.fsmgen.dsl.game.NotExpr;
import org.fsmgen.dsl.game.ObjectiveDecl;
import org.fsmgen.dsl.game.OrExpr;
import org.fsmgen.dsl.game.ParenthesizedExpr;

/** Questions about conditions as they are written. */
public final class Expressions {
  private Expressions() {}

  /** What a name stands for, if it is that of a condition or a quest. */
  public static Optional<Expr> bodyOf(EObject named) {
    if (named instanceof ConditionDecl condition) {
      return Optional.ofNullable(condition.getCondition());
    }
    return named instanceof ObjectiveDecl quest
        ? Optional.ofNullable(quest.getCondition())
        : Optional.empty();
  }

  /** The conditions directly inside this one. */
  public static List<Expr> parts(Expr expr) {
    if (expr instanceof AndExpr and) {
      return and.getOperands();
    } else if (expr instanceof OrExpr or) {
      return or.getOperands();
    } else if (expr instanceof NotExpr not) {
      return List.of(not.getOperand());
    }
    return expr instanceof ParenthesizedExpr brackets ? List.of(brackets.getInner()) : List.of();
  }

  /** The simple conditions in this one, left to right. Names are not expanded. */
  public static List<Expr> terms(Expr expr) {
    List<Expr> terms = new ArrayList<>();
    collectTerms(expr, terms);
    return terms;
  }

  private static void collectTerms(Expr expr, List<Expr> terms) {
    List<Expr> parts = parts(expr);
    if (parts.isEmpty()) {
      terms.add(expr);
    }
    for (Expr part : parts) {
      collectTerms(part, terms);
    }
  }
}
