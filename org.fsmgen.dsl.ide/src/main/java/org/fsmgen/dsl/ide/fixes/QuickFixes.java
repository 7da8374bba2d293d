package org.fsmgen.dsl.ide.fixes;

import com.google.inject.Inject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.ide.server.codeActions.ICodeActionService2;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.diagnostics.IssueData;
import org.fsmgen.dsl.game.ObjectiveDecl;
import org.fsmgen.dsl.game.RuleDecl;
import org.fsmgen.dsl.ide.commands.Commands;
import org.fsmgen.dsl.ide.completion.NamedPattern;
import org.fsmgen.dsl.ide.completion.ValidStates;
import org.fsmgen.dsl.ide.problems.Checks;
import org.fsmgen.dsl.ide.problems.Offers;
import org.fsmgen.dsl.ide.problems.Problem;
import org.fsmgen.dsl.ide.problems.ProblemList;
import org.fsmgen.dsl.ide.proof.Proofs;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.ide.workspace.Editor;
import org.fsmgen.dsl.ide.workspace.Fix;
import org.fsmgen.dsl.ide.workspace.GameFiles;
import org.fsmgen.dsl.ide.workspace.KnownFiles;
import org.fsmgen.dsl.ide.workspace.Ranges;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.resource.Imports;
import org.fsmgen.dsl.scoping.Symbols;
import org.fsmgen.dsl.syntax.Kind;
import org.fsmgen.dsl.syntax.Lexemes;
import org.fsmgen.dsl.validation.Silences;
import org.fsmgen.jobs.report.ReportDiagnostics;
import org.fsmgen.runtime.author.tablefile.TableException;
import org.fsmgen.runtime.author.tablefile.TableFile;
import org.fsmgen.runtime.model.Wording;

/** Offers fixes for the problems on the lines asked about. */
public class QuickFixes implements ICodeActionService2 {
  private static final long MOST_SECONDS_FOR_REPAIRS = 15;
  private static final Set<String> CURED_BY_EVOLVING =
      Set.of(TableException.Kind.MISSING.code(), TableException.Kind.OUTDATED.code());
  private static final Set<String> FOUND_BY_ANALYSIS =
      Set.of("softlock", "never-broken", "stuck-save", "unmet-desire", Code.UNWINNABLE.id());

  /** By the code of a problem, the word after {@code allow} that lets it pass. */
  private static final Map<String, String> ALLOWABLE =
      Map.of("softlock", "softlocks", ReportDiagnostics.UNDECIDED, "unknown");

  /** Any warning can be silenced; these are about things that an author may well mean. */
  private static final Set<String> SILENCEABLE =
      Set.of(
          Code.UNCHECKED_SPENDING.id(),
          Code.TAKES_BACK.id(),
          Code.LEAVES_FINAL_STATE.id(),
          Code.UNREACHABLE_PLACE.id(),
          Code.CONSTANT_COUNTER.id(),
          Code.REPEATABLE_REWARD.id(),
          Code.STAGE_GOES_BACK.id(),
          Code.MONEY_FROM_NOTHING.id(),
          Code.NEVER_SAID.id());

  @Inject private Checks checks;
  @Inject private ProblemList problems;
  @Inject private Proofs proofs;
  @Inject private GameFiles files;
  @Inject private KnownFiles known;
  @Inject private Imports imports;
  @Inject private ClientUris uris;
  @Inject private Editor editor;

  /** An editor that is about to save asks for other kinds, and waits for the answer. */
  public static boolean areWanted(CodeActionParams params) {
    List<String> only = params.getContext().getOnly();
    return only == null
        || only.contains(CodeActionKind.QuickFix)
        || only.contains(CodeActionKind.Empty);
  }

  /** From the server's own problems, since not every editor sends a diagnostic back whole. */
  @Override
  public List<Either<Command, CodeAction>> getCodeActions(Options options) {
    URI file = uris.toUri(options.getURI());
    CodeActionParams params = options.getCodeActionParams();
    Optional<GameResource> resource = files.get(file);
    if (resource.isEmpty()) {
      return List.of();
    }
    checks.catchUp(file);
    FixMenu menu = new FixMenu();
    for (Problem problem : problems.in(file)) {
      if (Ranges.shareLine(problem.diagnostic().getRange(), params.getRange())) {
        Diagnostic shown = editor.fitting(problem.diagnostic());
        actions(problem, resource.get()).forEach(action -> menu.add(action, shown));
      }
    }
    return menu.actions().stream().flatMap(action -> offer(action).stream()).toList();
  }

  /**
   * Completes once the repairs for the lines asked about are proved, or that has taken too long.
   */
  public CompletableFuture<?> whenProved(CodeActionParams params) {
    URI file = uris.toUri(params.getTextDocument().getUri());
    return CompletableFuture.allOf(
            problems.in(file).stream()
                .filter(
                    problem -> Ranges.shareLine(problem.diagnostic().getRange(), params.getRange()))
                .map(problem -> problem.offers().ask())
                .toArray(CompletableFuture[]::new))
        .completeOnTimeout(null, MOST_SECONDS_FOR_REPAIRS, TimeUnit.SECONDS);
  }

  /** An editor that knows only commands sends the edit back, for the server to ask it to apply. */
  private Optional<Either<Command, CodeAction>> offer(CodeAction action) {
    if (editor.takesCodeActions()) {
      return Optional.of(Either.forRight(action));
    }
    Command command =
        action.getEdit() == null
            ? action.getCommand()
            : editor.appliesEdits()
                ? new Command(action.getTitle(), Commands.APPLY_EDIT, List.of(action.getEdit()))
                : null;
    return Optional.ofNullable(command).map(Either::forLeft);
  }

  private List<CodeAction> actions(Problem problem, GameResource resource) {
    List<CodeAction> actions = new ArrayList<>();
    if (problem.data().origin().isPresent()) {
      return actions;
    }
    for (Offers.Offer repair : problem.offers().ask().getNow(List.of())) {
      Map<String, List<TextEdit>> edits = new LinkedHashMap<>();
      repair.edits().forEach((file, each) -> edits.put(uris.toUriString(file), each));
      CodeAction action = new CodeAction(repair.title());
      action.setEdit(new WorkspaceEdit(edits));
      actions.add(action);
    }
    for (Fix fix : fixes(problem, resource)) {
      CodeAction action = new CodeAction(fix.title());
      action.setEdit(
          new WorkspaceEdit(Map.of(uris.toUriString(fix.file().getURI()), List.of(fix.edit()))));
      actions.add(action);
    }
    if (mayEvolve(problem)) {
      CodeAction evolve = new CodeAction("Evolve a table");
      evolve.setCommand(
          new Command(
              evolve.getTitle(), Commands.EVOLVE, List.of(uris.toUriString(problem.file()))));
      actions.add(evolve);
    }
    return actions;
  }

  private boolean mayEvolve(Problem problem) {
    return CURED_BY_EVOLVING.contains(problem.code())
        || (FOUND_BY_ANALYSIS.contains(problem.code())
            && proofs.gamesOf(problem.file()).stream()
                .flatMap(game -> proofs.of(game.getURI()).stream())
                .anyMatch(proof -> TableFile.isNeeded(proof.rows())));
  }

  private List<Fix> fixes(Problem problem, GameResource resource) {
    Range range = problem.diagnostic().getRange();
    int start = Ranges.offset(resource.text(), range.getStart());
    int end = Ranges.offset(resource.text(), range.getEnd());
    EObject marked =
        NodeModelUtils.findActualSemanticObjectFor(
            NodeModelUtils.findLeafNodeAtOffset(resource.getParseResult().getRootNode(), start));
    RuleDecl rule = EcoreUtil2.getContainerOfType(marked, RuleDecl.class);
    List<Fix> fixes = new ArrayList<>();
    String code = problem.code();
    Replacements name = new Replacements(resource, start, end, marked);
    if (code.equals(Code.INVALID_TRANSITION.id()) && rule != null) {
      return name.by(validForAllCells(rule, problem.data().replacements()), "Use the valid state");
    }
    fixes.addAll(name.by(problem.data().replacements(), "Change to"));
    if (marked != null) {
      fixes.addAll(declarations(problem.data(), marked));
      Code.withId(code)
          .flatMap(new Corrections(resource, start, end, marked)::of)
          .ifPresent(fixes::add);
    }
    if (SILENCEABLE.contains(code) && marked != null) {
      fixes.add(
          Fix.lineAbove(
              "Silence this warning here", resource, start, "// " + Silences.MARK + " " + code));
    }
    String allowed = ALLOWABLE.get(code);
    if (allowed != null && marked instanceof ObjectiveDecl objective) {
      String line = Wording.allowing(allowed, Symbols.nameOf(objective));
      fixes.add(Fix.lineAfter("A" + line.substring(1), objective, line));
    }
    return fixes;
  }

  /** The check names the states for the first cell that is wrong; they may not suit the others. */
  private List<String> validForAllCells(RuleDecl rule, List<String> states) {
    ValidStates valid =
        new ValidStates(
            NamedPattern.of(rule.getPattern()),
            known.around(rule.eResource().getURI()),
            rule.eContainer());
    List<String> everywhere =
        states.stream().filter(state -> valid.allows(Lexemes.name(state))).toList();
    return everywhere.isEmpty() ? states : everywhere;
  }

  private List<Fix> declarations(IssueData data, EObject use) {
    return data.missingName().stream()
        .map(name -> new Declarations(imports.sourcesOf(use.eResource()), use, name))
        .flatMap(
            declare ->
                Arrays.stream(Kind.values())
                    .filter(kind -> data.missingKinds().contains(kind.word()))
                    .flatMap(kind -> declare.as(kind).stream()))
        .toList();
  }
}
