package org.fsmgen.dsl.validation;

import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.game.BecomesChange;
import org.fsmgen.dsl.game.Expr;
import org.fsmgen.dsl.game.GroupDecl;
import org.fsmgen.dsl.game.HasExpr;
import org.fsmgen.dsl.game.IsExpr;
import org.fsmgen.dsl.game.NameExpr;
import org.fsmgen.dsl.game.NeverDecl;
import org.fsmgen.dsl.game.ObjectiveDecl;
import org.fsmgen.dsl.game.Proposition;
import org.fsmgen.dsl.game.Subject;
import org.fsmgen.dsl.lowering.Expressions;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.jobs.report.Prose;
import org.fsmgen.runtime.model.Position;

/** Checks that {@code self} stands for someone, and that a group is asked only for its relation. */
final class SubjectChecks {
  private final Tree tree;
  private final NamedConditions named;
  private final Findings findings;

  SubjectChecks(Tree tree, NamedConditions named, Findings findings) {
    this.tree = tree;
    this.named = named;
    this.findings = findings;
  }

  void run() {
    tree.every(Subject.class).forEach(this::group);
    Map<Proposition, Expr> withSelf = named.reaching(term -> selfIn(term).isPresent());
    for (Expr whole : tree.wholeConditions()) {
      if (whole.eContainer() instanceof ObjectiveDecl || whole.eContainer() instanceof NeverDecl) {
        String place = whole.eContainer() instanceof NeverDecl ? "a never" : "an objective";
        Expressions.terms(whole).forEach(term -> self(term, place, withSelf));
      }
    }
  }

  private void self(Expr term, String place, Map<Proposition, Expr> withSelf) {
    String nobody = "stands for nobody in " + place + "; name the agent instead";
    selfIn(term)
        .ifPresent(
            self -> findings.add(Code.MISPLACED_SELF, Positions.of(self), "'self' " + nobody));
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

  static Optional<EObject> selfIn(Expr term) {
    return term.eContents().stream()
        .filter(part -> part instanceof Subject subject && subject.isSelf())
        .findFirst();
  }

  private void group(Subject subject) {
    if (!(subject.getEntity() instanceof GroupDecl group) || group.eIsProxy()) {
      return;
    }
    EObject use = subject.eContainer();
    boolean state =
        (use instanceof IsExpr is && is.getState() != null)
            || (use instanceof BecomesChange becomes && becomes.getState() != null);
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
