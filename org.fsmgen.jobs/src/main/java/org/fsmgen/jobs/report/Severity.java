package org.fsmgen.jobs.report;

/** How much a diagnostic matters. */
public enum Severity {
  ERROR,
  WARNING
}
