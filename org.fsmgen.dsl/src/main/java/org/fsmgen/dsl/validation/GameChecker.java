package org.fsmgen.dsl.validation;

import com.google.common.collect.Sets;
import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.diagnostics.AbstractDiagnostic;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.util.IResourceScopeCache;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.diagnostics.Finding;
import org.fsmgen.dsl.game.CounterChange;
import org.fsmgen.dsl.game.RuleDecl;
import org.fsmgen.dsl.lowering.Lowering;
import org.fsmgen.dsl.lowering.Origins;
import org.fsmgen.dsl.prospects.Advice;
import org.fsmgen.dsl.prospects.DeedMoves;
import org.fsmgen.dsl.prospects.SizeEstimate;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.resource.GameSources;
import org.fsmgen.dsl.resource.Imports;
import org.fsmgen.dsl.scoping.Symbols;
import org.fsmgen.runtime.author.analysis.slice.Prospects;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.TooManyRowsException;

/**
 * Checks a file together with its imports, and lowers it.
 *
 * <p>The checks run in stages, and each stage only on what the one before has shown to be sound, so
 * that one mistake gives one message.
 */
@Singleton
public class GameChecker {
  /**
   * What the checks made of a file and its imports.
   *
   * @param findings all but the file's own syntax errors and unknown names, which its resource
   *     holds
   * @param rows empty if there is an error of any kind
   */
  public record CheckedGame(GameSources sources, List<Finding> findings, Optional<Rows> rows) {}

  /** After one of these errors, the text has no meaning that could be lowered. */
  private static final Set<Code> MEANINGLESS =
      EnumSet.of(
          Code.TOO_DEEP,
          Code.TOO_MANY_TERMS,
          Code.TOO_MANY_CASES,
          Code.CIRCULAR_CONDITION,
          Code.CIRCULAR_NUMBER,
          Code.NUMBER_AS_CONDITION,
          Code.CONDITION_AS_NUMBER,
          Code.NUMBER_TOO_LARGE,
          Code.INVALID_LIMIT,
          Code.INVALID_WRAP,
          Code.MISPLACED_AMOUNT);

  @Inject private IResourceScopeCache cache;
  @Inject private Imports imports;
  @Inject private Symbols symbols;

  /** A game after the early checks, and the rest of them, still to be run. */
  private record Draft(CheckedGame early, Consumer<Findings> rest) {}

  private record Meaning(Rows rows, RowsInUse used, Origins origins) {}

  /** Kept until the file changes. */
  public CheckedGame check(Resource resource) {
    return cache.get(CheckedGame.class, resource, () -> finish(draft(resource)));
  }

  /**
   * The first findings of {@link #check}, for an editor to show while the rest are sought. They
   * hold every error but {@code unwinnable}.
   */
  public CheckedGame checkEarly(Resource resource) {
    return draft(resource).early();
  }

  /** The rows of the file's game, unless it has errors. They may be used on any thread. */
  public Optional<Rows> rowsOf(Resource resource) {
    return check(resource).rows();
  }

  private Draft draft(Resource resource) {
    return cache.get(Draft.class, resource, () -> draft(imports.sourcesOf(resource)));
  }

  private Draft draft(GameSources sources) {
    Findings findings = new Findings(sources);
    sources.faults().forEach(findings::add);
    boolean linked = link(sources, findings);
    if (sources.isWhole()) {
      Tree tree = new Tree(sources, symbols.all(sources.root()));
      NamedConditions named = new NamedConditions(tree);
      new ExpansionChecks(tree, named, findings).run();
      checkSource(tree, named, findings);
      Optional<Meaning> meaning =
          linked && !findings.hasAny(MEANINGLESS)
              ? checkMeaning(tree, named, findings)
              : Optional.empty();
      if (meaning.isPresent() && !findings.hasErrors()) {
        return new Draft(
            new CheckedGame(sources, findings.toList(), meaning.map(Meaning::rows)),
            later -> checkPurpose(tree, named, meaning.get(), later));
      }
    }
    return new Draft(new CheckedGame(sources, findings.toList(), Optional.empty()), later -> {});
  }

  private static CheckedGame finish(Draft draft) {
    CheckedGame early = draft.early();
    Findings findings = new Findings(early.sources());
    early.findings().forEach(findings::add);
    draft.rest().accept(findings);
    return new CheckedGame(
        early.sources(), findings.toList(), early.rows().filter(it -> !findings.hasErrors()));
  }

  /** These read the syntax tree, in which some names may be unknown. */
  private static void checkSource(Tree tree, NamedConditions named, Findings findings) {
    new DuplicateChecks(tree, findings).run();
    new ExpressionChecks(tree, findings).run();
    new NumberChecks(tree, findings).run();
    new WrapChecks(tree, findings).run();
    new CharacterChecks(tree, findings).run();
    new SubjectChecks(tree, named, findings).run();
    new StageChecks(tree, findings).run();
    new RenameChecks(tree, findings).run();
    new PlaceChecks(tree, findings).start();
  }

  /** These read the lowered game, so that what its rows and steps mean is written only once. */
  private static Optional<Meaning> checkMeaning(
      Tree tree, NamedConditions named, Findings findings) {
    Lowering lowering = new Lowering(tree.sources(), tree.symbols());
    new AmountChecks(tree, named, lowering, findings).run();
    if (findings.hasAny(MEANINGLESS)) {
      return Optional.empty();
    }
    Rows rows;
    try {
      rows = Rows.of(lowering.game());
    } catch (TooManyRowsException tooMany) {
      String advice =
          ", counting up to this agent; narrow the 'generate' lines, or give actions a 'from'";
      findings.add(Code.TOO_MANY_ROWS, tooMany.position(), tooMany.getMessage() + advice);
      return Optional.empty();
    }
    RowsInUse used = new RowsInUse(rows);
    new TransitionChecks(used, lowering.origins(), findings).run();
    if (tree.every(RuleDecl.class).stream().anyMatch(rule -> rule.getChance() != null)) {
      ChanceChecks chances = new ChanceChecks(rows.game(), tree.sources().isPart(), findings);
      used.samples().forEach(agent -> chances.run(agent, used.rows().ofAgent(agent)));
    }
    return Optional.of(new Meaning(rows, used, lowering.origins()));
  }

  /** These ask what, in a game without errors, can come to nothing. */
  private static void checkPurpose(
      Tree tree, NamedConditions named, Meaning meaning, Findings findings) {
    Rows rows = meaning.rows();
    Origins origins = meaning.origins();
    new RuleChecks(tree, meaning.used(), origins, findings).run();
    new OutcomeChecks(tree, meaning.used(), origins, findings).run();
    // What a part leaves unused or unprovided, a game that imports it may supply.
    if (!tree.sources().isPart()) {
      new PlaceChecks(tree, findings).reach(rows.game(), origins);
      new RoamingChecks(tree, rows.game(), findings).run();
      new UsageChecks(tree, meaning.used(), origins, findings).run();
      SizeEstimate.prospectsIfSmall(rows)
          .ifPresent(prospects -> checkProspects(tree, named, rows, origins, prospects, findings));
    }
  }

  private static void checkProspects(
      Tree tree,
      NamedConditions named,
      Rows rows,
      Origins origins,
      Prospects prospects,
      Findings findings) {
    DeedMoves deeds = new DeedMoves(prospects.variables());
    Advice advice = new Advice(prospects, deeds);
    Set<Integer> explained = new ObjectiveChecks(rows, advice, findings).run();
    new ProvisionChecks(tree, named, origins, advice, explained, findings).run();
    new RoutineChecks(advice, findings).run();
    Prices prices = new Prices(tree);
    Prospects likely = likely(prospects, deeds);
    new HazardChecks(prices, origins, likely, findings).run();
    if (tree.every(CounterChange.class).stream()
        .anyMatch(it -> it.eContainer() instanceof RuleDecl)) {
      new RewardChecks(prices, rows, origins, likely, findings).run();
    }
    new GoalChecks(advice, findings).run();
  }

  /**
   * A warning that something can happen must not rest on a move whose sum is not followed, nor on a
   * deed that serves no goal of its doer.
   */
  private static Prospects likely(Prospects prospects, DeedMoves deeds) {
    Set<Move> doubtful = Sets.newIdentityHashSet();
    prospects.moves().stream()
        .filter(move -> move.unfollowed().isPresent() || deeds.isPointless(move))
        .forEach(doubtful::add);
    return doubtful.isEmpty() ? prospects : prospects.without(doubtful);
  }

  /** Resolves every name, and passes on the errors that imported files hold. */
  private static boolean link(GameSources sources, Findings findings) {
    boolean linked = true;
    for (GameResource resource : sources.resources()) {
      if (sources.isWhole()) {
        resource.resolveLazyCrossReferences(CancelIndicator.NullImpl);
      }
      linked &= resource.getErrors().isEmpty();
      // Unless all is linked here, a part has unknown names only if it was checked first.
      if (!resource.equals(sources.root()) && (sources.isWhole() || !resource.isWellFormed())) {
        resource
            .getErrors()
            .forEach(error -> findings.add(finding(resource, (AbstractDiagnostic) error)));
      }
    }
    return linked;
  }

  private static Finding finding(GameResource resource, AbstractDiagnostic error) {
    return new Finding(
        Code.withId(error.getCode()).orElse(Code.SYNTAX),
        resource.text().position(error.getOffset(), error.getLength()),
        error.getMessage());
  }
}
