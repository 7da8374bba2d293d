package org.fsmgen.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.diagnostics.SourceText;
import org.fsmgen.jobs.report.Diagnostic;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Position;

/** Checks small programs. In their text, « and » stand around each range that must be reported. */
public final class Expect {
  /** Declarations for tests to build on. It is a part, so nothing in it counts as unused. */
  public static final String WORLD =
      """
      states Idle, Done
      final states Dead
      items Key, Rope
      facts Secret
      counter Coins 0..9 = 2
      action talk
      """;

  private Expect() {}

  /** Exactly the marked ranges are reported, all with this code. */
  public static List<Diagnostic> finds(Code code, String marked) {
    List<Diagnostic> diagnostics = compile(marked).diagnostics();
    assertThat(diagnostics).as(marked).allMatch(diagnostic -> diagnostic.code().equals(code.id()));
    assertRanges(diagnostics, marked);
    return diagnostics;
  }

  /** There is no error, and this warning stands on exactly the marked ranges, if any. */
  public static List<Diagnostic> warns(Code code, String marked) {
    Compilation compilation = compile(marked);
    assertThat(compilation.hasErrors()).as("%s", compilation.diagnostics()).isFalse();
    List<Diagnostic> found =
        compilation.diagnostics().stream()
            .filter(diagnostic -> diagnostic.code().equals(code.id()))
            .toList();
    assertRanges(found, marked);
    return found;
  }

  public static Game clean(String text) {
    Compilation compilation = compile(text);
    assertThat(compilation.diagnostics()).isEmpty();
    return compilation.game();
  }

  public static String unmarked(String marked) {
    return marked.replaceAll("[«»]", "");
  }

  private static Compilation compile(String marked) {
    return new GameLoader().parse(unmarked(marked));
  }

  private static void assertRanges(List<Diagnostic> diagnostics, String marked) {
    StringBuilder actual = new StringBuilder(unmarked(marked));
    SourceText text = new SourceText("", actual.toString());
    for (int index = diagnostics.size() - 1; index >= 0; index--) {
      Position position = diagnostics.get(index).position();
      actual
          .insert(text.start(position) + text.length(position), '»')
          .insert(text.start(position), '«');
    }
    assertThat(actual.toString()).as("%s", diagnostics).isEqualTo(marked);
  }
}
