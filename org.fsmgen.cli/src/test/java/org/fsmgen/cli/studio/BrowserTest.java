package org.fsmgen.cli.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class BrowserTest {
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theTokenReachesTheBrowserOnlyThroughAPrivateFile() throws IOException {
    Path page = Browser.forwardingPage(URI.create("http://127.0.0.1:8000/?token=secret&seed=2"));

    assertThat(page.toString()).doesNotContain("secret");
    assertThat(page).content().contains("url=http://127.0.0.1:8000/?token=secret&amp;seed=2");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(page)))
        .isEqualTo("rw-------");
  }
}
