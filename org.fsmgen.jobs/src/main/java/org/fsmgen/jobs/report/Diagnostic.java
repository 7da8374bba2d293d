package org.fsmgen.jobs.report;

import org.fsmgen.runtime.model.Position;

/** An error or a warning about a place in the source. Its code stays the same between versions. */
public record Diagnostic(Position position, Severity severity, String code, String message) {}
