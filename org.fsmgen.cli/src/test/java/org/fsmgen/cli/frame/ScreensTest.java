package org.fsmgen.cli.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.fsmgen.cli.Run;
import org.fsmgen.cli.Samples;
import org.junit.jupiter.api.Test;

class ScreensTest {
  private static final String ESCAPE = "\033";

  @Test
  void coloursOnlyTheStreamsThatAreTerminals() {
    Run run = check(Screens.of("02", Map.of("TERM", "xterm")));

    assertThat(run.err()).contains(ESCAPE);
    assertThat(run.out()).doesNotContain(ESCAPE);
  }

  @Test
  void leavesColourOutWhereItIsNotWanted() {
    assertThat(check(Screens.of("012", Map.of("TERM", "xterm", "NO_COLOR", "1"))).out())
        .doesNotContain(ESCAPE);
    assertThat(check(Screens.of("012", Map.of("TERM", "dumb"))).out()).doesNotContain(ESCAPE);
    assertThat(check(Screens.of("012", Map.of("TERM", "xterm", "NO_COLOR", ""))).out())
        .contains(ESCAPE);
  }

  private static Run check(Screens screens) {
    return Run.on(screens, "", "check", Samples.PASSWORD);
  }

  @Test
  void aConsoleGetsItsOwnCharsetAndAPipeUtf8() {
    Charset dos = Charset.forName("IBM437");
    Charset utf8 = StandardCharsets.UTF_8;

    assertThat(Charsets.of("", Map.of("sun.stderr.encoding", "cp437")::get))
        .isEqualTo(new Charsets(utf8, utf8, dos));
    assertThat(
            Charsets.of("01", Map.of("stdout.encoding", "cp437", "stderr.encoding", "cp1252")::get))
        .isEqualTo(new Charsets(dos, dos, utf8));
  }
}
