package org.fsmgen.jobs.report;

import org.fsmgen.runtime.model.Keywords;

/** How much a diagnostic matters. */
public enum Severity {
  ERROR,
  WARNING;

  public String keyword() {
    return Keywords.of(this);
  }
}
