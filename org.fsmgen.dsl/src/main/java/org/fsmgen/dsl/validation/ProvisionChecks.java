package org.fsmgen.dsl.validation;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EObject;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.game.BuildDecl;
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
  private record Use(Expr expr, boolean positive, boolean inDeed) {}

  private final Tree tree;
  private final Origins origins;
  private final Prospects prospects;
  private final Advice advice;
  private final Variables variables;
  private final Findings findings;
  private final Set<Integer> explained;
  private final Set<Operand> withSelf;
  private final Predicate<Condition> isCheap;
  private final Set<Formula.Test> settled = new HashSet<>();
  private final Map<Formula.Test, Boolean> awaitingDeeds = new HashMap<>();
  private final Set<Use> visited = new HashSet<>();

  /** The flags and traits that start set, or that some effect sets. */
  private final Set<Symbol> everSet = new HashSet<>();

  private final Set<Symbol> neverSet = new HashSet<>();

  /** For each price, what it asks of the world in each move that has it. */
  private final SetMultimap<Position, Folded.Need> prices = LinkedHashMultimap.create();

  ProvisionChecks(
      Tree tree,
      NamedConditions named,
      Origins origins,
      Advice advice,
      Set<Integer> explained,
      Findings findings) {
    this.withSelf = named.reaching(term -> SubjectChecks.selfIn(term).isPresent()).keySet();
    this.tree = tree;
    this.origins = origins;
    this.prospects = advice.prospects();
    this.advice = advice;
    this.variables = prospects.variables();
    this.explained = explained;
    this.isCheap = SizeEstimate.ration(prospects.game());
    this.findings = findings;
  }

  void run() {
    noteFlags();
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
        visit(whole, true, owner instanceof DeedDecl);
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

  private void noteFlags() {
    tree.every(FlagsClause.class).forEach(clause -> everSet.addAll(clause.getFlags()));
    tree.every(TraitsClause.class).forEach(clause -> everSet.addAll(clause.getTraits()));
    tree.every(FlagChange.class).stream()
        .filter(change -> !change.isCleared())
        .forEach(change -> everSet.add(change.getFlag().getTarget()));
  }

  private void visit(Expr expr, boolean positive, boolean inDeed) {
    List<Expr> parts = Expressions.parts(expr);
    parts.forEach(part -> visit(part, positive != (expr instanceof NotExpr), inDeed));
    if (expr instanceof NameExpr name) {
      name(name, positive, inDeed);
    } else if (parts.isEmpty() && positive && isAlikeForAll(expr)) {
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
      require(term, expr, inDeed);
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

  private void name(NameExpr name, boolean positive, boolean inDeed) {
    Optional<Expr> body = Expressions.bodyOf(name.getTarget());
    if (body.isPresent()) {
      if (visited.add(new Use(body.get(), positive, inDeed))) {
        visit(body.get(), positive, inDeed);
      }
    } else if (positive && !(name.getTarget() instanceof BuildDecl)) {
      flag(name, inDeed);
    }
  }

  private void flag(NameExpr name, boolean inDeed) {
    Operand target = name.getTarget();
    boolean isSet = everSet.contains(target);
    if (isSet && inDeed) {
      return;
    }
    Formula term = Formulas.of(origins.meaningOf(name), variables, Player.ID);
    if (isSet) {
      if (isAlikeForAll(name)) {
        require(term, name, false);
      }
    } else if (term.tests().stream().noneMatch(test -> explained.contains(test.variable()))
        && neverSet.add(target)) {
      findings.add(
          Code.NEVER_PROVIDED,
          Positions.of(name),
          "this never holds: nothing sets "
              + target.getName()
              + "; set it after a 'then', or list it after 'with'");
    }
  }

  /** What {@code self} has or is differs from agent to agent, so it is left alone. */
  private boolean isAlikeForAll(Expr term) {
    return Expressions.leaves(term).stream().noneMatch(this::readsSelf)
        && !(term instanceof IsExpr is && is.isNegated());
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
          place,
          place.eContainer() instanceof DeedDecl);
    }
  }

  /** That one deed waits for another, which nobody does yet, is for a goal's warning to tell. */
  private void require(Formula term, EObject place, boolean inDeed) {
    if (term instanceof Formula.Test test
        && !prospects.allows(test)
        && !(inDeed && awaitingDeeds.computeIfAbsent(test, it -> advice.idleDeed(it).isPresent()))
        && isUnprovided(test)) {
      String lead = place instanceof Expr ? "this never holds: " : "this never happens: ";
      findings.add(Code.NEVER_PROVIDED, Positions.of(place), lead + advice.nothingProvides(test));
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
