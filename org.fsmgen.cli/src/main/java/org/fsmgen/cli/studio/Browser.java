package org.fsmgen.cli.studio;

import com.google.common.html.HtmlEscapers;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Opens an address in the person's browser. */
final class Browser {
  private Browser() {}

  static void open(URI address, Runnable otherwise) {
    try {
      new ProcessBuilder(command(forwardingPage(address).toUri().toString()))
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException noOpener) {
      otherwise.run();
    }
  }

  /**
   * A page that only its owner can read, and that leads on to the address. The address holds the
   * token, and any user of the machine can read the arguments of a process.
   */
  static Path forwardingPage(URI address) throws IOException {
    Path page = Files.createTempFile("fsmgen-studio-", ".html");
    page.toFile().deleteOnExit();
    String target = HtmlEscapers.htmlEscaper().escape(address.toString());
    return Files.writeString(
        page, "<!doctype html><meta http-equiv=\"refresh\" content=\"0; url=" + target + "\">\n");
  }

  /** Java's own Desktop needs a window system's libraries, which a headless JDK leaves out. */
  private static List<String> command(String address) {
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    if (system.startsWith("windows")) {
      return List.of("rundll32", "url.dll,FileProtocolHandler", address);
    }
    return List.of(system.startsWith("mac") ? "open" : "xdg-open", address);
  }
}
