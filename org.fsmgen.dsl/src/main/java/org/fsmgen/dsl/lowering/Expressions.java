package org.fsmgen.dsl.lowering;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.fsmgen.dsl.game.AndExpr;
import org.fsmgen.dsl.game.CompareExpr;
import org.fsmgen.dsl.game.ConditionDecl;
import org.fsmgen.dsl.game.CounterChange;
import org.fsmgen.dsl.game.CounterDecl;
import org.fsmgen.dsl.game.Expr;
import org.fsmgen.dsl.game.GamePackage;
import org.fsmgen.dsl.game.Goods;
import org.fsmgen.dsl.game.IsExpr;
import org.fsmgen.dsl.game.LiteralExpr;
import org.fsmgen.dsl.game.NameExpr;
import org.fsmgen.dsl.game.NotExpr;
import org.fsmgen.dsl.game.NumberDecl;
import org.fsmgen.dsl.game.ObjectiveDecl;
import org.fsmgen.dsl.game.OrExpr;
import org.fsmgen.dsl.game.ParenthesizedExpr;
import org.fsmgen.dsl.game.PaysChange;
import org.fsmgen.dsl.game.Subject;
import org.jspecify.annotations.Nullable;

/** Questions about conditions and numbers as they are written. */
public final class Expressions {
  private static final Set<EStructuralFeature> NUMBERS =
      Set.of(
          GamePackage.Literals.NUMBER_DECL__VALUE,
          GamePackage.Literals.LIMIT_DECL__BOUND,
          GamePackage.Literals.COMPARE_EXPR__LEFT,
          GamePackage.Literals.COMPARE_EXPR__RIGHT,
          GamePackage.Literals.SUM_EXPR__OPERANDS,
          GamePackage.Literals.PRODUCT_EXPR__OPERAND,
          GamePackage.Literals.PARENTHESIZED_EXPR__INNER,
          GamePackage.Literals.GOODS__AMOUNT,
          GamePackage.Literals.RULE_DECL__CHANCE,
          GamePackage.Literals.PAYS_CHANGE__AMOUNT,
          GamePackage.Literals.COUNTER_CHANGE__AMOUNT);

  private Expressions() {}

  /** What a name stands for, if it is that of a condition, a quest or a number. */
  public static Optional<Expr> bodyOf(EObject named) {
    if (named instanceof NumberDecl number) {
      return Optional.ofNullable(number.getValue());
    }
    if (named instanceof ConditionDecl condition) {
      return Optional.ofNullable(condition.getCondition());
    }
    return named instanceof ObjectiveDecl quest
        ? Optional.ofNullable(quest.getCondition())
        : Optional.empty();
  }

  /** What a leaf stands for: that of a name, or both of a quest that {@code is failed}. */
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

  /** Whether it stands where a number belongs, and not a condition. A lone name as a limit does. */
  public static boolean isNumber(Expr expr) {
    EObject outermost = expr;
    while (outermost.eContainer() instanceof ParenthesizedExpr brackets
        && brackets.getGuard() == null) {
      outermost = brackets;
    }
    return outermost.eContainer() != null && NUMBERS.contains(outermost.eContainingFeature());
  }

  /** The value of digits, also of those in mere brackets. */
  public static OptionalLong digitsOf(@Nullable Expr expr) {
    return unbracketed(expr) instanceof LiteralExpr digits
        ? OptionalLong.of(digits.getValue())
        : OptionalLong.empty();
  }

  /** Without the brackets round it, unless those have an {@code if}. */
  public static @Nullable Expr unbracketed(@Nullable Expr expr) {
    return expr instanceof ParenthesizedExpr brackets && brackets.getGuard() == null
        ? unbracketed(brackets.getInner())
        : expr;
  }

  /** The counter that it names, if it is no more than that name. */
  public static Optional<CounterDecl> counterOf(@Nullable Expr expr) {
    return expr instanceof NameExpr name
            && name.getTarget() instanceof CounterDecl counter
            && !counter.eIsProxy()
        ? Optional.of(counter)
        : Optional.empty();
  }

  /** The counter that an effect changes, or that goods are an amount of. */
  public static Optional<CounterDecl> counterIn(EObject changeOrGoods) {
    CounterDecl counter = null;
    if (changeOrGoods instanceof CounterChange change) {
      counter = change.getCounter();
    } else if (changeOrGoods instanceof PaysChange pays) {
      counter = pays.getCounter();
    } else if (changeOrGoods instanceof Goods goods) {
      counter = goods.getCounter();
    }
    return Optional.ofNullable(counter).filter(it -> !it.eIsProxy());
  }

  /** Whether it compares a counter with digits, as {@code Gold >= 3} does. */
  public static boolean isPlain(CompareExpr compare) {
    return counterOf(compare.getLeft()).isPresent() && compare.getRight() instanceof LiteralExpr;
  }

  /** The counters that these name, or read through named numbers. */
  public static Set<CounterDecl> countersIn(List<? extends Expr> exprs) {
    Set<CounterDecl> counters = new HashSet<>();
    Set<NumberDecl> seen = new HashSet<>();
    for (Deque<Expr> open = new ArrayDeque<>(exprs); !open.isEmpty(); ) {
      for (Expr leaf : leaves(open.pop())) {
        counterOf(leaf).ifPresent(counters::add);
        if (leaf instanceof NameExpr name
            && name.getTarget() instanceof NumberDecl number
            && seen.add(number)) {
          bodyOf(number).ifPresent(open::push);
        }
      }
    }
    return counters;
  }

  /** The conditions and numbers directly inside this one. */
  public static List<Expr> children(Expr expr) {
    List<Expr> children = new ArrayList<>();
    for (EObject child : expr.eContents()) {
      if (child instanceof Expr inside) {
        children.add(inside);
      }
    }
    return children;
  }

  /** The names, digits and simple conditions in it, also those within comparisons and sums. */
  public static List<Expr> leaves(Expr expr) {
    List<Expr> leaves = new ArrayList<>();
    collect(expr, Expressions::children, leaves);
    return leaves;
  }

  /** The conditions directly inside this one. A comparison has none. */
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
    collect(expr, Expressions::parts, terms);
    return terms;
  }

  private static void collect(Expr expr, Function<Expr, List<Expr>> inside, List<Expr> terms) {
    List<Expr> parts = inside.apply(expr);
    if (parts.isEmpty()) {
      terms.add(expr);
    }
    for (Expr part : parts) {
      collect(part, inside, terms);
    }
  }
}
