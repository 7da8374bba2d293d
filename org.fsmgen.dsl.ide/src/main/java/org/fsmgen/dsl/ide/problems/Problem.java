package org.fsmgen.dsl.ide.problems;

import java.util.List;
import java.util.Set;
import org.eclipse.emf.common.util.URI;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DiagnosticTag;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.diagnostics.IssueData;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.ide.workspace.Ranges;

/** A diagnostic, the file that it is shown in, and what its quick fixes need. */
public record Problem(URI file, Diagnostic diagnostic, IssueData data, Offers offers) {
  /** The code for a failure of the server's own. */
  public static final String NOT_CHECKED = "not-checked";

  private static final Set<String> FADED =
      Set.of(Code.UNUSED.id(), Code.HIDDEN_RULE.id(), Code.RULE_MATCHES_NOTHING.id());

  public static Problem at(
      org.fsmgen.runtime.model.Position position, boolean error, String code, String message) {
    DiagnosticSeverity severity = error ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning;
    Diagnostic diagnostic = new Diagnostic(Ranges.of(position), message, severity, "fsmgen", code);
    if (FADED.contains(code)) {
      diagnostic.setTags(List.of(DiagnosticTag.Unnecessary));
    }
    return new Problem(ClientUris.of(position), diagnostic, IssueData.NONE, Offers.NONE);
  }

  static Problem atTop(URI file, String code, String message) {
    Range top = new Range(new Position(0, 0), new Position(0, 0));
    return new Problem(
        file,
        new Diagnostic(top, message, DiagnosticSeverity.Error, "fsmgen", code),
        IssueData.NONE,
        Offers.NONE);
  }

  public String code() {
    return diagnostic.getCode().getLeft();
  }

  Problem with(IssueData fixes) {
    return new Problem(file, diagnostic, fixes, offers);
  }

  public Problem with(Offers repairs) {
    return new Problem(file, diagnostic, data, repairs);
  }
}
