package org.fsmgen.dsl.validation;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EObject;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.game.BuildDecl;
import org.fsmgen.dsl.game.Change;
import org.fsmgen.dsl.game.CompareExpr;
import org.fsmgen.dsl.game.DeedDecl;
import org.fsmgen.dsl.game.ExchangeDecl;
import org.fsmgen.dsl.game.Expr;
import org.fsmgen.dsl.game.FlagChange;
import org.fsmgen.dsl.game.FlagsClause;
import org.fsmgen.dsl.game.IsExpr;
import org.fsmgen.dsl.game.ItemChange;
import org.fsmgen.dsl.game.ItemDecl;
import org.fsmgen.dsl.game.LiteralExpr;
import org.fsmgen.dsl.game.MayDecl;
import org.fsmgen.dsl.game.NameExpr;
import org.fsmgen.dsl.game.NotExpr;
import org.fsmgen.dsl.game.ObjectiveDecl;
import org.fsmgen.dsl.game.Operand;
import org.fsmgen.dsl.game.PaysChange;
import org.fsmgen.dsl.game.RequiresClause;
import org.fsmgen.dsl.game.RoadDecl;
import org.fsmgen.dsl.game.RuleDecl;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.game.TraitsClause;
import org.fsmgen.dsl.game.WheneverDecl;
import org.fsmgen.dsl.lowering.Expressions;
import org.fsmgen.dsl.lowering.Origins;
import org.fsmgen.dsl.prospects.Advice;
import org.fsmgen.dsl.prospects.SizeEstimate;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.jobs.report.Prose;
import org.fsmgen.runtime.author.analysis.slice.Prospects;
import org.fsmgen.runtime.fold.Folded;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Linear;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;

/** Warns of what a step or a deed requires and nothing provides, once for each such thing. */
final class ProvisionChecks {
  private record Use(Expr expr, boolean positive) {}

  private final Tree tree;
  private final Origins origins;
  private final Prospects prospects;
  private final Variables variables;
  private final Findings findings;
  private final Set<Integer> explained;
  private final Set<Operand> withSelf;
  private final Predicate<Condition> isCheap;
  private final Set<Formula.Test> settled = new HashSet<>();
  private final Set<Use> visited = new HashSet<>();
  private final Set<Symbol> setByStory = new HashSet<>();

  /** For each price, what it asks of the world in each move that has it. */
  private final SetMultimap<Position, Folded.Need> prices = LinkedHashMultimap.create();

  ProvisionChecks(
      Tree tree,
      NamedConditions named,
      Origins origins,
      Prospects prospects,
      Set<Integer> explained,
      Findings findings) {
    this.withSelf = named.reaching(term -> SubjectChecks.selfIn(term).isPresent()).keySet();
    this.tree = tree;
    this.origins = origins;
    this.prospects = prospects;
    this.variables = prospects.variables();
    this.explained = explained;
    this.isCheap = SizeEstimate.ration(prospects.game());
    this.findings = findings;
  }

  void run() {
    noteStory();
    for (Expr whole : tree.wholeExpressions()) {
      EObject owner = whole.eContainer();
      boolean wins =
          owner instanceof ObjectiveDecl objective && whole.equals(objective.getCondition());
      if (wins
          || owner instanceof RequiresClause
          || (owner instanceof RuleDecl && !Expressions.isNumber(whole))
          || owner instanceof MayDecl
          || owner instanceof RoadDecl
          || owner instanceof WheneverDecl
          || owner instanceof DeedDecl) {
        visit(whole, true);
      }
    }
    notePrices();
    tree.every(ItemChange.class).forEach(this::price);
    tree.every(PaysChange.class).forEach(this::price);
    tree.every(ExchangeDecl.class).forEach(this::exchange);
  }

  private void notePrices() {
    for (Move move : prospects.moves()) {
      for (Folded.Part part : move.parts()) {
        if (part instanceof Folded.Need need) {
          if (need.origin() instanceof Origin.Written written) {
            prices.put(Positions.of(origins.of(written.effect())), need);
          } else if (need.origin() instanceof Origin.Asked asked) {
            prices.put(asked.exchange().position(), need);
          }
        }
      }
    }
  }

  private void noteStory() {
    tree.every(FlagsClause.class).forEach(clause -> setByStory.addAll(clause.getFlags()));
    tree.every(TraitsClause.class).forEach(clause -> setByStory.addAll(clause.getTraits()));
    for (DeedDecl deed : tree.every(DeedDecl.class)) {
      for (Change change : deed.getEffects()) {
        if (change instanceof FlagChange flag && !flag.isCleared()) {
          setByStory.add(flag.getFlag().getTarget());
        }
        HalfChecks.counterOf(change).ifPresent(setByStory::add);
      }
    }
  }

  private void visit(Expr expr, boolean positive) {
    List<Expr> parts = Expressions.parts(expr);
    parts.forEach(part -> visit(part, positive != (expr instanceof NotExpr)));
    if (expr instanceof NameExpr name) {
      name(name, positive);
    } else if (parts.isEmpty() && positive && isAboutQuestHalf(expr)) {
      Condition meaning = origins.meaningOf(expr);
      boolean weighs = meaning instanceof Condition.CompareAmounts;
      // A sum that no agent has, as in an unused kind, has no tally, however large it is.
      if (weighs && !isCheap.test(meaning)) {
        return;
      }
      Formula term = Formulas.of(meaning, variables, Player.ID);
      if (weighs && term.isFalse()) {
        outOfRange((CompareExpr) expr);
      }
      require(term, expr);
    }
  }

  private void outOfRange(CompareExpr compare) {
    List<String> ranges = new ArrayList<>();
    for (Expr side : List.of(compare.getLeft(), compare.getRight())) {
      Linear.Range range = Linear.of(origins.amountOf(side)).range(prospects.game().counters());
      if (!(side instanceof LiteralExpr)) {
        ranges.add(
            "'%s' stays within %s..%s".formatted(Tree.briefly(side), range.min(), range.max()));
      }
    }
    findings.add(
        Code.NEVER_PROVIDED,
        Positions.of(compare),
        "this never holds, whatever its counters are"
            + (ranges.isEmpty() ? "" : ": " + Prose.all(ranges))
            + "; change the numbers or the ranges");
  }

  private void name(NameExpr name, boolean positive) {
    Operand target = name.getTarget();
    Optional<Expr> body = Expressions.bodyOf(target);
    if (body.isPresent()) {
      if (visited.add(new Use(body.get(), positive))) {
        visit(body.get(), positive);
      }
    } else if (positive && !(target instanceof BuildDecl) && setByStory.add(target)) {
      findings.add(
          Code.NEVER_PROVIDED,
          Positions.of(name),
          "this never holds: nothing sets "
              + target.getName()
              + "; set it in a deed, or list it after 'with'");
    }
  }

  /** What {@code self} has or is differs from agent to agent, so it is left alone. */
  private boolean isAboutQuestHalf(Expr term) {
    return Expressions.leaves(term).stream().noneMatch(this::readsSelf)
        && !(term instanceof IsExpr is && is.isNegated())
        && Expressions.leaves(term).stream()
            .flatMap(it -> Expressions.counterOf(it).stream())
            .noneMatch(setByStory::contains);
  }

  private boolean readsSelf(Expr leaf) {
    return SubjectChecks.selfIn(leaf).isPresent()
        || (leaf instanceof NameExpr use && withSelf.contains(use.getTarget()));
  }

  private void exchange(ExchangeDecl exchange) {
    price(exchange);
    ItemDecl offered = exchange.getGoods().getItem();
    if (offered == null) {
      return;
    }
    Formula.Test onOffer =
        new Formula.Test(
            variables.holder(origins.idOf(offered)), Values.range(0, Integer.MAX_VALUE));
    if (isUnprovided(onOffer)) {
      String item = offered.getName();
      findings.add(
          Code.NEVER_PROVIDED,
          Positions.of(exchange),
          "this never happens: no agent ever has " + item + " to offer; let one hold it");
    }
  }

  /** What a step gets before a price is due counts toward it. */
  private void price(EObject place) {
    Set<Folded.Need> needs = prices.isEmpty() ? Set.of() : prices.get(Positions.of(place));
    if (!needs.isEmpty() && needs.stream().noneMatch(need -> prospects.allows(need.beforehand()))) {
      Folded.Need need = needs.iterator().next();
      require(
          needs.size() == 1 && !need.beforehand().isFalse() ? need.beforehand() : need.asked(),
          place);
    }
  }

  private void require(Formula term, EObject place) {
    if (term instanceof Formula.Test test && isUnprovided(test)) {
      String lead = place instanceof Expr ? "this never holds: " : "this never happens: ";
      findings.add(
          Code.NEVER_PROVIDED, Positions.of(place), lead + Advice.nothingProvides(test, prospects));
    }
  }

  /** True only the first time that it is asked of a test. */
  private boolean isUnprovided(Formula.Test test) {
    return !prospects.allows(test)
        && !explained.contains(test.variable())
        && settled.add(test)
        && prospects.providers(test).findAny().isEmpty();
  }
}
