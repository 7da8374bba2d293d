package org.fsmgen.dsl.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.fsmgen.dsl.game.AndExpr;
import org.fsmgen.dsl.game.ConditionDecl;
import org.fsmgen.dsl.game.Expr;
import org.fsmgen.dsl.game.IsExpr;
import org.fsmgen.dsl.game.NameExpr;
import org.fsmgen.dsl.game.NotExpr;
import org.fsmgen.dsl.game.ObjectiveDecl;
import org.fsmgen.dsl.game.OrExpr;
import org.fsmgen.dsl.game.ParenthesizedExpr;
import org.fsmgen.dsl.game.Subject;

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

  /**
   * The conditions that a term stands for: that of a name, or both of a quest that {@code is
   * failed}.
   */
  public static List<Expr> usedBy(Expr term) {
    if (term instanceof IsExpr is && is.getPhase() instanceof ObjectiveDecl quest) {
      return Stream.of(quest.getCondition(), quest.getUnless()).filter(Objects::nonNull).toList();
    }
    return term instanceof NameExpr use ? bodyOf(use.getTarget()).stream().toList() : List.of();
  }

  /** Who or what a term or an effect is about, where that is written. */
  public static Optional<Subject> subjectOf(EObject use) {
    return use.eContents().stream()
        .filter(Subject.class::isInstance)
        .map(Subject.class::cast)
        .findFirst();
  }

  /** The quest before an {@code is} or a {@code becomes}. */
  public static Optional<ObjectiveDecl> questOf(EObject use) {
    return subjectOf(use)
        .map(Subject::getEntity)
        .filter(it -> it instanceof ObjectiveDecl && !it.eIsProxy())
        .map(ObjectiveDecl.class::cast);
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
