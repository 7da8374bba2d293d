package org.fsmgen.dsl.validation;

import java.util.ArrayList;
import java.util.List;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.diagnostics.Finding;
import org.fsmgen.runtime.model.Position;

/** Collects what the checks find. */
public final class Findings {
  private final List<Finding> found = new ArrayList<>();
  private boolean errors;

  public void add(Code code, Position position, String message) {
    add(new Finding(code, position, message));
  }

  public void add(Finding finding) {
    found.add(finding);
    errors |= finding.isError();
  }

  boolean hasErrors() {
    return errors;
  }

  List<Finding> toList() {
    return List.copyOf(found);
  }
}
