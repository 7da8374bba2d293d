package org.fsmgen.studio.project;

import java.nio.file.Path;
import org.fsmgen.dsl.Compilation;
import org.fsmgen.jobs.report.Diagnostic;
import org.fsmgen.jobs.report.Severity;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.model.Position;

/**
 * An error or a warning about the files.
 *
 * @param line 0 for one about a whole file
 * @param source that line's text
 */
public record Problem(
    String severity,
    String code,
    String message,
    String file,
    int line,
    int column,
    int endColumn,
    String source) {
  private static final int LONGEST_SOURCE = 300;

  static Problem of(Diagnostic diagnostic, Compilation compilation) {
    Position at = diagnostic.position();
    String source =
        compilation.sourceLine(at).filter(line -> line.length() <= LONGEST_SOURCE).orElse("");
    int end = at.endLine() == at.line() ? at.endColumn() : source.length() + 1;
    return new Problem(
        Keywords.of(diagnostic.severity()),
        diagnostic.code(),
        diagnostic.message(),
        at.file(),
        at.line(),
        at.column(),
        end,
        source);
  }

  static Problem about(Path file, String message) {
    return new Problem(Keywords.of(Severity.ERROR), "", message, file.toString(), 0, 0, 0, "");
  }

  boolean isError() {
    return severity.equals(Keywords.of(Severity.ERROR));
  }
}
