package org.fsmgen.cli.editor;

import static org.assertj.core.api.Assertions.assertThat;

import org.fsmgen.cli.Run;
import org.junit.jupiter.api.Test;

class LspCommandTest {
  @Test
  void itEndsWithItsInputAndPrintsNothingOfItsOwn() {
    Run run = Run.piped("", "lsp", "--stdio");
    assertThat(run.exit()).isZero();
    assertThat(run.out()).isEmpty();
  }

  @Test
  void exitWithoutShutdownIsAFault() {
    String exit = "{\"jsonrpc\":\"2.0\",\"method\":\"exit\"}";
    assertThat(Run.piped("Content-Length: " + exit.length() + "\r\n\r\n" + exit, "lsp").exit())
        .isEqualTo(1);
  }
}
