package org.fsmgen.dsl.lowering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fsmgen.dsl.game.AndExpr;
import org.fsmgen.dsl.game.AtExpr;
import org.fsmgen.dsl.game.BuildDecl;
import org.fsmgen.dsl.game.CompareExpr;
import org.fsmgen.dsl.game.Entity;
import org.fsmgen.dsl.game.Expr;
import org.fsmgen.dsl.game.FlagDecl;
import org.fsmgen.dsl.game.GroupDecl;
import org.fsmgen.dsl.game.HasExpr;
import org.fsmgen.dsl.game.IsExpr;
import org.fsmgen.dsl.game.KnowsExpr;
import org.fsmgen.dsl.game.Member;
import org.fsmgen.dsl.game.NameExpr;
import org.fsmgen.dsl.game.NotExpr;
import org.fsmgen.dsl.game.ObjectiveDecl;
import org.fsmgen.dsl.game.Operand;
import org.fsmgen.dsl.game.OrExpr;
import org.fsmgen.dsl.game.ParenthesizedExpr;
import org.fsmgen.dsl.game.PlaceDecl;
import org.fsmgen.dsl.game.RelationKind;
import org.fsmgen.dsl.game.RequiresClause;
import org.fsmgen.dsl.game.Subject;
import org.fsmgen.dsl.game.TraitDecl;
import org.fsmgen.runtime.model.Amount;
import org.fsmgen.runtime.model.Comparison;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.model.Stage;
import org.fsmgen.runtime.model.Who;
import org.jspecify.annotations.Nullable;

/** Lowers conditions. Every use of a named one shares its body. */
final class ConditionLowering {
  private final Ids ids;
  private final AmountLowering amounts;
  private final Map<Operand, Condition> named = new HashMap<>();
  private final Map<ObjectiveDecl, Condition> failures = new HashMap<>();

  ConditionLowering(Ids ids) {
    this.ids = ids;
    this.amounts = new AmountLowering(ids, this::lower);
  }

  Amount amount(Expr number) {
    return amounts.lower(number);
  }

  /** All the {@code requires} of a block. */
  Condition required(List<Member> members) {
    List<Expr> parts = Members.lowered(members, RequiresClause.class, RequiresClause::getCondition);
    return parts.size() == 1 ? lower(parts.get(0)) : and(parts);
  }

  Condition lowerOr(@Nullable Expr expr, Condition leftOut) {
    return expr == null ? leftOut : lower(expr);
  }

  Condition lower(Expr expr) {
    if (expr instanceof NameExpr name) {
      return name(name);
    } else if (expr instanceof AndExpr and) {
      return and(and.getOperands());
    } else if (expr instanceof OrExpr or) {
      return or(or.getOperands());
    } else if (expr instanceof NotExpr not) {
      return new Condition.Not(lower(not.getOperand()));
    } else if (expr instanceof ParenthesizedExpr brackets) {
      return lower(brackets.getInner());
    } else if (expr instanceof HasExpr has) {
      return new Condition.Has(who(has.getSubject()), ids.of(has.getItem()));
    } else if (expr instanceof KnowsExpr knows) {
      return new Condition.Knows(ids.of(knows.getFact()));
    } else if (expr instanceof AtExpr at) {
      return at(at);
    } else if (expr instanceof IsExpr is) {
      return is.isNegated() ? new Condition.Not(is(is)) : is(is);
    }
    CompareExpr compare = (CompareExpr) expr;
    Comparison comparison = Comparison.valueOf(compare.getComparison().name());
    Amount left = amount(compare.getLeft());
    Amount right = amount(compare.getRight());
    return left instanceof Amount.OfCounter counter && right instanceof Amount.Literal digits
        ? new Condition.Compare(counter.counter(), comparison, Math.toIntExact(digits.value()))
        : new Condition.CompareAmounts(left, comparison, right);
  }

  private Condition at(AtExpr at) {
    Who who = who(at.getSubject());
    if (at.getPlace() instanceof PlaceDecl place) {
      return new Condition.At(who, ids.of(place));
    }
    return new Condition.Together(
        who,
        at.isAtPlayer() ? Who.PLAYER : at.isAtSelf() ? Who.SELF : Who.agent(ids.of(at.getPlace())));
  }

  Who who(@Nullable Subject subject) {
    if (subject == null) {
      return Who.PLAYER;
    }
    if (subject.isSelf()) {
      return Who.SELF;
    }
    Entity entity = subject.getEntity();
    return entity instanceof GroupDecl ? Who.group(ids.of(entity)) : Who.agent(ids.of(entity));
  }

  static Relation relation(RelationKind kind) {
    return Relation.valueOf(kind.name());
  }

  private Condition and(List<Expr> operands) {
    List<Condition> parts = new ArrayList<>();
    for (Expr operand : operands) {
      Condition part = lower(operand);
      parts.addAll(part instanceof Condition.And inner ? inner.parts() : List.of(part));
    }
    return parts.isEmpty() ? Condition.ALWAYS : new Condition.And(parts);
  }

  private Condition or(List<Expr> operands) {
    List<Condition> parts = new ArrayList<>();
    for (Expr operand : operands) {
      Condition part = lower(operand);
      parts.addAll(part instanceof Condition.Or inner ? inner.parts() : List.of(part));
    }
    return new Condition.Or(parts);
  }

  private Condition is(IsExpr is) {
    if (is.getSubject().getEntity() instanceof ObjectiveDecl quest) {
      return quest.equals(is.getPhase())
          ? failed(quest)
          : new Condition.AtStage(
              ids.of(quest), is.getPhase() == null ? Stage.NONE : ids.of(is.getPhase()));
    }
    return is.getPhase() == null
        ? new Condition.Related(who(is.getSubject()), relation(is.getRelation()))
        : new Condition.InState(who(is.getSubject()), ids.of(is.getPhase()));
  }

  private Condition failed(ObjectiveDecl quest) {
    Condition use = failures.get(quest);
    if (use == null) {
      use =
          new Condition.Failed(
              ids.of(quest),
              new Condition.And(
                  List.of(
                      lowerOr(quest.getUnless(), Condition.NEVER),
                      new Condition.Not(lower(quest.getCondition())))));
      failures.put(quest, use);
    }
    return use;
  }

  private Condition name(NameExpr name) {
    Operand target = name.getTarget();
    if (target instanceof FlagDecl) {
      return new Condition.FlagSet(ids.of(target));
    }
    if (target instanceof BuildDecl) {
      return new Condition.Chosen(ids.of(target));
    }
    if (target instanceof TraitDecl) {
      return new Condition.TraitSet(who(name.getOwner()), ids.of(target));
    }
    Condition use = named.get(target);
    if (use == null) {
      use = new Condition.Named(target.getName(), lower(Expressions.bodyOf(target).orElseThrow()));
      named.put(target, use);
    }
    return use;
  }
}
