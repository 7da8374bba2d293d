package org.fsmgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudioCallTest {
  @TempDir private Path folder;

  @Test
  void aPortInUseIsNamed() throws IOException {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      Run run = Run.fsmgen("studio", game(), "--no-open", "--port", taken.getLocalPort());
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.out()).isEmpty();
      assertThat(run.err()).contains("port " + taken.getLocalPort() + " is in use");
    }
  }

  @Test
  void aWrongCallEndsAtOnce() throws IOException {
    assertThat(Run.fsmgen("studio", game(), "--no-open", "--port", 65_536).exit()).isEqualTo(2);
    assertThat(Run.fsmgen("studio", folder.resolve("absent.game"), "--no-open").exit())
        .isEqualTo(2);
  }

  private Path game() throws IOException {
    return Files.writeString(folder.resolve("a.game"), "game \"A\"");
  }
}
