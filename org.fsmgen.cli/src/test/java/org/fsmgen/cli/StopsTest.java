package org.fsmgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.fsmgen.cli.frame.Screens;
import org.fsmgen.cli.frame.Terminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ctrl-C and closed pipes. */
class StopsTest {
  @TempDir Path folder;
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  @Test
  void checkNamesTheFilesThatItSkips() throws Exception {
    Terminal terminal = terminal("");
    String large = Files.writeString(folder.resolve("a.game"), Samples.errands(3_000)).toString();

    assertThat(
            pressingCtrlC(
                terminal::interrupt, terminal, "check", large, Samples.TWO_PATHS.toString()))
        .isEqualTo(3);
    assertThat(out.toString(StandardCharsets.UTF_8)).contains("two-paths.game: not checked");
  }

  @Test
  void simulateSaysThatItWasStopped() throws Exception {
    Terminal terminal = terminal("");
    Path game =
        Files.writeString(
            folder.resolve("a.game"),
            "game \"Long\" counter N 0..2000000000 ability push item Rock { to push then N += 1 } agent A { can push wants N == 2000000000 }");

    assertThat(pressingCtrlC(terminal::interrupt, terminal, "simulate", game.toString()))
        .isEqualTo(3);
    assertThat(out.toString(StandardCharsets.UTF_8))
        .contains("was stopped")
        .doesNotContain("memory");
  }

  @Test
  void playGoesOnWhenItsLookAheadIsStopped() throws Exception {
    Terminal terminal = terminal("ask Left1\n");
    Path game = Files.writeString(folder.resolve("a.game"), Samples.chain(1_000));

    pressingCtrlC(terminal::skip, terminal, "play", game.toString());

    assertThat(out.toString(StandardCharsets.UTF_8))
        .contains("the search was stopped", "1. ask Left1");
  }

  @Test
  void playEndsWhenNobodyReadsIt() throws IOException {
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return '\n';
          }
        };
    OutputStream closed =
        new OutputStream() {
          @Override
          public void write(int letter) throws IOException {
            throw new IOException("Broken pipe");
          }
        };

    assertThat(
            CompletableFuture.supplyAsync(
                () ->
                    Fsmgen.run(
                        new Terminal(endless, closed, out, Screens.NONE),
                        "play",
                        Samples.TWO_PATHS.toString())))
        .succeedsWithin(Duration.ofMinutes(1))
        .isEqualTo(0);
  }

  private Terminal terminal(String input) {
    return new Terminal(
        new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), out, out, Screens.NONE);
  }

  /** Presses as soon as the command listens. */
  private static int pressingCtrlC(BooleanSupplier press, Terminal terminal, String... args) {
    CompletableFuture<Integer> exit =
        CompletableFuture.supplyAsync(() -> Fsmgen.run(terminal, args));
    while (!exit.isDone() && !press.getAsBoolean()) {
      Thread.onSpinWait();
    }
    return exit.join();
  }
}
