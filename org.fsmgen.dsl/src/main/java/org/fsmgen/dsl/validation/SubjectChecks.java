package org.fsmgen.dsl.validation;

import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.game.AgentDecl;
import org.fsmgen.dsl.game.AllowDecl;
import org.fsmgen.dsl.game.AtExpr;
import org.fsmgen.dsl.game.BecomesChange;
import org.fsmgen.dsl.game.BuildDecl;
import org.fsmgen.dsl.game.Change;
import org.fsmgen.dsl.game.DeedDecl;
import org.fsmgen.dsl.game.Expr;
import org.fsmgen.dsl.game.FlagChange;
import org.fsmgen.dsl.game.GameFile;
import org.fsmgen.dsl.game.GamePackage;
import org.fsmgen.dsl.game.GroupDecl;
import org.fsmgen.dsl.game.HasExpr;
import org.fsmgen.dsl.game.IsExpr;
import org.fsmgen.dsl.game.ItemChange;
import org.fsmgen.dsl.game.ItemVerb;
import org.fsmgen.dsl.game.LimitDecl;
import org.fsmgen.dsl.game.MayDecl;
import org.fsmgen.dsl.game.MendDecl;
import org.fsmgen.dsl.game.NameExpr;
import org.fsmgen.dsl.game.NeverDecl;
import org.fsmgen.dsl.game.ObjectiveDecl;
import org.fsmgen.dsl.game.Operand;
import org.fsmgen.dsl.game.PaysChange;
import org.fsmgen.dsl.game.RoadDecl;
import org.fsmgen.dsl.game.Subject;
import org.fsmgen.dsl.game.WheneverDecl;
import org.fsmgen.dsl.lowering.Expressions;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.jobs.report.Prose;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.model.Wording;

/**
 * Checks that {@code self} and {@code gives} mean someone, and that a group is asked only for its
 * relation.
 */
record SubjectChecks(Tree tree, NamedConditions named, Findings findings) {
  private static final Map<Class<?>, String> WITHOUT_AGENT =
      Map.of(
          ObjectiveDecl.class,
          "an objective",
          NeverDecl.class,
          "a never",
          RoadDecl.class,
          "a road",
          WheneverDecl.class,
          "a whenever",
          MayDecl.class,
          "a may of the world",
          LimitDecl.class,
          "a limit",
          MendDecl.class,
          "a mend",
          BuildDecl.class,
          "a build",
          AllowDecl.class,
          "'allow softlocks'");

  private static final Map<Class<?>, String> OF_AN_AGENT =
      Map.of(WheneverDecl.class, "a whenever", MayDecl.class, "a may", DeedDecl.class, "a deed");

  void run() {
    tree.every(Subject.class).forEach(this::group);
    Map<Operand, Expr> withSelf = named.reaching(term -> selfIn(term).isPresent());
    for (Expr whole : tree.wholeExpressions()) {
      withoutAgent(Tree.ownerOf(whole))
          .ifPresent(
              place -> Expressions.leaves(whole).forEach(term -> self(term, place, withSelf)));
    }
    for (Change change : tree.every(Change.class)) {
      EObject owner = change.eContainer();
      EObject named = change instanceof FlagChange flag ? flag.getFlag() : change;
      withoutAgent(owner).ifPresent(place -> self(named, place, withSelf));
      // Deeds, and an agent's own events and moves, have a self, but the player does not act on it.
      withoutAgent(owner)
          .or(() -> Optional.ofNullable(OF_AN_AGENT.get(owner.eClass().getInstanceClass())))
          .ifPresent(place -> price(change, place));
    }
  }

  /** What the declaration is called, if no agent is acted on in it. */
  private static Optional<String> withoutAgent(EObject declaration) {
    return declaration.eContainer() instanceof GameFile
        ? Optional.ofNullable(WITHOUT_AGENT.get(declaration.eClass().getInstanceClass()))
        : Optional.empty();
  }

  private void price(Change change, String place) {
    if (change instanceof ItemChange item && item.getVerb() == ItemVerb.GIVES) {
      findings.add(Code.MISPLACED_EFFECT, Positions.of(change), insteadOfGiving(change, place));
    } else if (change instanceof PaysChange
        && !(change.eContainer() instanceof RoadDecl
            || change.eContainer() instanceof MayDecl
            || change.eContainer() instanceof DeedDecl)) {
      findings.add(
          Code.MISPLACED_EFFECT,
          Positions.of(change),
          "a price could not stop " + place + "; take it off with '-=' instead");
    }
  }

  private static String insteadOfGiving(Change gives, String place) {
    String item = Tree.textOf(gives).substring("gives ".length());
    if (gives.eContainer() instanceof DeedDecl deed) {
      String receiver =
          deed.getTarget() instanceof AgentDecl agent && !agent.eIsProxy()
              ? Wording.escape(agent.getName())
              : "self";
      return "only the player gives, by an action; in a deed, say who gets it, as in '%s gains %s'"
          .formatted(receiver, item);
    }
    return gives.eContainer().eContainer() instanceof GameFile
        ? "there is nobody to give it to in " + place + "; write 'loses' instead"
        : "nobody is acted on in " + place + "; write 'self gains " + item + "' instead";
  }

  private void self(EObject term, String place, Map<Operand, Expr> withSelf) {
    String nobody = "stands for nobody in " + place + "; name the agent instead";
    selfIn(term).ifPresent(self -> findings.add(Code.MISPLACED_SELF, self, "'self' " + nobody));
    Expr inside = term instanceof NameExpr use ? withSelf.get(use.getTarget()) : null;
    if (inside != null) {
      Position here = Positions.of(term);
      String where = Prose.line(Positions.of(inside), here);
      findings.add(
          Code.MISPLACED_SELF,
          here,
          Tree.textOf(term) + " uses 'self' on " + where + ", which " + nobody);
    }
  }

  /** Where a simple condition or an effect says {@code self}. */
  static Optional<Position> selfIn(EObject term) {
    return Expressions.subjectOf(term)
        .filter(Subject::isSelf)
        .map(Positions::of)
        .or(
            () ->
                term instanceof AtExpr at && at.isAtSelf()
                    ? Optional.of(Positions.of(at, GamePackage.Literals.AT_EXPR__AT_SELF))
                    : Optional.empty());
  }

  private void group(Subject subject) {
    if (!(subject.getEntity() instanceof GroupDecl group) || group.eIsProxy()) {
      return;
    }
    EObject use = subject.eContainer();
    boolean state =
        (use instanceof IsExpr is && is.getPhase() != null)
            || (use instanceof BecomesChange becomes && becomes.getPhase() != null);
    if (state || use instanceof HasExpr) {
      findings.add(
          Code.GROUP_AS_AGENT,
          Positions.of(subject),
          group.getName()
              + " is a group, which has a relation but no "
              + (state ? "state" : "items")
              + "; name one of its agents");
    }
  }
}
