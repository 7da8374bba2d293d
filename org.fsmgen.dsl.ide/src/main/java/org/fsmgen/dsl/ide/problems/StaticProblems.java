package org.fsmgen.dsl.ide.problems;

import com.google.inject.Inject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.xtext.validation.CheckMode;
import org.eclipse.xtext.validation.IResourceValidator;
import org.eclipse.xtext.validation.Issue;
import org.fsmgen.dsl.diagnostics.Finding;
import org.fsmgen.dsl.diagnostics.IssueData;
import org.fsmgen.dsl.diagnostics.SourceText;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.validation.CheckedGame;
import org.fsmgen.dsl.validation.GameChecker;

/** What the language's checks find in a file and its imports. */
public class StaticProblems {
  @Inject private IResourceValidator validator;
  @Inject private GameChecker checker;
  @Inject private ClientUris uris;

  /** What is wrong in an imported file stands there; its first error also marks the import. */
  public List<Problem> of(GameResource resource) {
    // Asked for first, because Xtext's validator would hide an exception from the checks.
    CheckedGame checked = checker.check(resource);
    List<Problem> problems = new ArrayList<>();
    Set<Integer> markedImports = new HashSet<>();
    for (Issue issue : validator.validate(resource, CheckMode.NORMAL_AND_FAST, null)) {
      Problem problem = problem(issue, resource.text());
      var origin = problem.data().origin();
      if (origin.isEmpty()) {
        problems.add(problem);
      } else if (isError(issue) && markedImports.add(issue.getOffset())) {
        String message = problem.data().originalMessage().orElseThrow();
        problem
            .diagnostic()
            .setRelatedInformation(
                List.of(new DiagnosticRelatedInformation(uris.location(origin.get()), message)));
        problems.add(problem);
      }
    }
    for (Finding finding : checked.findings()) {
      if (!finding.position().file().equals(resource.text().name())) {
        problems.add(
            Problem.at(
                    finding.position(), finding.isError(), finding.code().id(), finding.message())
                .with(finding.data()));
      }
    }
    return problems;
  }

  private static Problem problem(Issue issue, SourceText text) {
    return Problem.at(
            text.position(issue.getOffset(), issue.getLength()),
            isError(issue),
            issue.getCode(),
            issue.getMessage())
        .with(IssueData.of(issue.getData()));
  }

  private static boolean isError(Issue issue) {
    return issue.getSeverity() == org.eclipse.xtext.diagnostics.Severity.ERROR;
  }
}
