package org.fsmgen.cli.frame;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.Stream;
import org.fsmgen.dsl.Compilation;
import org.fsmgen.jobs.report.Diagnostic;
import org.fsmgen.jobs.report.Severity;
import org.fsmgen.jobs.report.Style;
import org.fsmgen.jobs.report.Words;
import org.fsmgen.runtime.model.Position;

/** Prints errors and warnings, for a person or as JSON. */
public final class Diagnostics {
  /** More than this helps nobody who has to read them. */
  public static final int MOST_SHOWN = 100;

  private Diagnostics() {}

  /** Prints all that the compiler had to say, as the result of the command. */
  public static void report(Terminal terminal, Compilation compilation, boolean json) {
    if (json) {
      terminal.json(json(compilation.diagnostics()));
    } else {
      print(terminal, compilation, compilation.diagnostics(), MOST_SHOWN);
    }
  }

  /** Prints them on standard error. Where there are too many, warnings give way to errors. */
  public static void print(
      Terminal terminal, Compilation source, List<Diagnostic> diagnostics, int most) {
    List<Diagnostic> shown =
        diagnostics.size() <= most
            ? diagnostics
            : Stream.of(Severity.ERROR, Severity.WARNING)
                .flatMap(kind -> diagnostics.stream().filter(each -> each.severity() == kind))
                .limit(most)
                .toList();
    shown.forEach(diagnostic -> print(terminal, source, diagnostic));
    if (shown.size() < diagnostics.size()) {
      terminal.note(
          "... and %s more; 'fsmgen check --all' lists them"
              .formatted(Words.number(diagnostics.size() - shown.size())));
    }
  }

  public static JsonObject json(List<Diagnostic> diagnostics) {
    JsonArray list = new JsonArray();
    for (Diagnostic diagnostic : diagnostics) {
      Position position = diagnostic.position();
      JsonObject entry = new JsonObject();
      entry.addProperty("file", position.file());
      entry.addProperty("line", position.line());
      entry.addProperty("column", position.column());
      entry.addProperty("endLine", position.endLine());
      entry.addProperty("endColumn", position.endColumn());
      entry.addProperty("severity", diagnostic.severity().keyword());
      entry.addProperty("code", diagnostic.code());
      entry.addProperty("message", diagnostic.message());
      list.add(entry);
    }
    JsonObject document = new JsonObject();
    document.add("diagnostics", list);
    return document;
  }

  private static void print(Terminal terminal, Compilation source, Diagnostic diagnostic) {
    Style style = terminal.errStyle();
    Position at = diagnostic.position();
    boolean error = diagnostic.severity() == Severity.ERROR;
    String severity = diagnostic.severity().keyword();
    terminal.note(
        "%s %s: %s %s"
            .formatted(
                style.strong(Style.harmless(at.file()) + ":" + at.line() + ":" + at.column() + ":"),
                error ? style.bad(severity) : style.doubtful(severity),
                Style.harmless(diagnostic.message()),
                style.faint("[" + diagnostic.code() + "]")));
    source
        .sourceLine(at)
        .filter(line -> !line.isBlank())
        .map(line -> Excerpt.of(line, at))
        .ifPresent(
            excerpt -> {
              terminal.note(excerpt.text());
              terminal.note(error ? style.bad(excerpt.caret()) : style.doubtful(excerpt.caret()));
            });
  }
}
