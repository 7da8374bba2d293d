package org.fsmgen.dsl.scoping;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.EcoreUtil2;
import org.fsmgen.dsl.game.AgentDecl;
import org.fsmgen.dsl.game.AtExpr;
import org.fsmgen.dsl.game.BecomesChange;
import org.fsmgen.dsl.game.DeedDecl;
import org.fsmgen.dsl.game.FlagChange;
import org.fsmgen.dsl.game.GamePackage;
import org.fsmgen.dsl.game.HasExpr;
import org.fsmgen.dsl.game.IsExpr;
import org.fsmgen.dsl.game.ItemDecl;
import org.fsmgen.dsl.game.NameExpr;
import org.fsmgen.dsl.game.Subject;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.lowering.Expressions;
import org.fsmgen.dsl.syntax.Kind;
import org.jspecify.annotations.Nullable;

/**
 * What a name may stand for at one place.
 *
 * @param owner whose flags or stages are meant, where such are among the kinds
 */
public record Expected(List<Kind> kinds, @Nullable Symbol owner) {

  /** What a quest is when its {@code unless} holds and its condition does not. */
  public static final String FAILED = "failed";

  /** While a line is being typed, the context may be an object around the reference's own. */
  public static Expected at(EObject context, EReference reference) {
    if (reference.equals(GamePackage.Literals.NAME_EXPR__TARGET)) {
      if (context instanceof NameExpr name
          && name.getOwner() == null
          && Expressions.isNumber(name)) {
        return of(Kind.COUNTER, Kind.NUMBER);
      }
      Subject owner = context instanceof NameExpr name ? name.getOwner() : null;
      return owner == null ? bareName(context) : afterDot(owner);
    }
    if (reference.equals(GamePackage.Literals.AT_EXPR__PLACE)) {
      return context instanceof AtExpr at && at.getSubject() != null
          ? of(Kind.PLACE, Kind.AGENT)
          : of(Kind.PLACE);
    }
    if (reference.equals(GamePackage.Literals.FLAGS_CLAUSE__FLAGS)) {
      return new Expected(
          List.of(Kind.FLAG), EcoreUtil2.getContainerOfType(context, ItemDecl.class));
    }
    if (reference.equals(GamePackage.Literals.DEED_DECL__TARGET)) {
      return of(Kind.ITEM, Kind.AGENT);
    }
    if (context instanceof Subject && reference.equals(GamePackage.Literals.SUBJECT__ENTITY)) {
      return subject(context.eContainer());
    }
    if (reference.getEReferenceType().equals(GamePackage.Literals.PHASE)) {
      return Expressions.questOf(context)
          .map(quest -> new Expected(List.of(Kind.STAGE), quest))
          .orElseGet(() -> of(Kind.STATE));
    }
    return new Expected(Kind.within(reference.getEReferenceType()), null);
  }

  private static Expected subject(EObject use) {
    if (use instanceof NameExpr) {
      return of(Kind.ITEM, Kind.AGENT);
    } else if (use instanceof IsExpr || use instanceof BecomesChange) {
      return of(Kind.AGENT, Kind.GROUP, Kind.QUEST);
    }
    return use instanceof HasExpr ? of(Kind.AGENT, Kind.GROUP) : of(Kind.AGENT);
  }

  private static Expected bareName(EObject context) {
    ItemDecl item = itemAround(context);
    if (context instanceof FlagChange || context.eContainer() instanceof FlagChange) {
      return new Expected(List.of(Kind.FLAG), item);
    }
    return item == null
        ? of(Kind.CONDITION, Kind.QUEST, Kind.BUILD)
        : new Expected(List.of(Kind.FLAG, Kind.CONDITION, Kind.QUEST, Kind.BUILD), item);
  }

  /** The item whose flags need no owner here: that of the block, or the target of the deed. */
  private static @Nullable ItemDecl itemAround(EObject context) {
    DeedDecl deed = EcoreUtil2.getContainerOfType(context, DeedDecl.class);
    return deed != null && deed.getTarget() instanceof ItemDecl target && !target.eIsProxy()
        ? target
        : EcoreUtil2.getContainerOfType(context, ItemDecl.class);
  }

  private static Expected afterDot(Subject owner) {
    if (owner.getEntity() instanceof ItemDecl item && !item.eIsProxy()) {
      return new Expected(List.of(Kind.FLAG), item);
    }
    return owner.isSelf() || owner.getEntity() instanceof AgentDecl ? of(Kind.TRAIT) : of();
  }

  private static Expected of(Kind... kinds) {
    return new Expected(List.of(kinds), null);
  }
}
