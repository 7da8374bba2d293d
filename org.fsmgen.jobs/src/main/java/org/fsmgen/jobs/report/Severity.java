package org.fsmgen.jobs.report;

import java.util.Locale;

/** How much a diagnostic matters. */
public enum Severity {
  ERROR,
  WARNING;

  public String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }
}
