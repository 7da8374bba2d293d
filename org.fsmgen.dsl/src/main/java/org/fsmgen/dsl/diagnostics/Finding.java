package org.fsmgen.dsl.diagnostics;

import org.fsmgen.jobs.report.Severity;
import org.fsmgen.runtime.model.Position;

/** What a check found, in any file of the game. */
public record Finding(Code code, Position position, String message, IssueData data) {
  public Finding(Code code, Position position, String message) {
    this(code, position, message, IssueData.NONE);
  }

  public boolean isError() {
    return code.severity() == Severity.ERROR;
  }
}
