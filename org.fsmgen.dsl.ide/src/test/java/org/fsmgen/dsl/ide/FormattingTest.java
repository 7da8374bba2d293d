package org.fsmgen.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.eclipse.lsp4j.DocumentRangeFormattingParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.Range;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormattingTest {
  @TempDir Path folder;

  @Test
  void theEditorGetsTheOneStyleWithItsLineEnds() {
    try (Session session = Session.in(folder)) {
      Buffer file = session.open("part.game", "states  A ,B\r\nagent X{\r\nstarts B // Here.\r\n}");
      file.apply(Requests.format(file));
      assertThat(file.text()).isEqualTo("states A, B\r\nagent X {\r\n  starts B // Here.\r\n}\r\n");
      assertThat(Requests.format(file)).isEmpty();
    }
  }

  @Test
  void aRangeIsFormattedAlone() {
    try (Session session = Session.in(folder)) {
      Buffer file = session.open("part.game", "states  A\nitems   B\nfacts  C\n");
      Range middle = new Range(file.at("items"), file.at("B§"));
      file.apply(
          Session.answer(
              file.service.rangeFormatting(
                  new DocumentRangeFormattingParams(
                      file.id, new FormattingOptions(2, true), middle))));
      assertThat(file.text()).isEqualTo("states  A\nitems B\nfacts  C\n");
    }
  }

  @Test
  void aHalfTypedFileIsLeftAlone() {
    try (Session session = Session.in(folder)) {
      assertThat(Requests.format(session.open("part.game", "states  A\non  ->\nfacts  C")))
          .isEmpty();
    }
  }
}
