package org.fsmgen.studio.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The page's own files, from the class path. No request ever names a file on disk. */
final class PageFiles {
  /** What goes back to the browser. */
  record Reply(int status, String type, byte[] body) {
    static Reply of(int status, String type, String text) {
      return new Reply(status, type + "; charset=utf-8", text.getBytes(UTF_8));
    }
  }

  private static final String FOLDER = "/org/fsmgen/studio/page/";
  private static final Pattern NAME = Pattern.compile("(?:[a-z-]+/){0,3}[a-z-]+\\.([a-z]+)");
  private static final Pattern IMPORT_MAP =
      Pattern.compile("<script type=\"importmap\">(.*?)</script>", Pattern.DOTALL);
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

  private final Map<String, String> libraries;

  PageFiles() throws IOException {
    Properties preact = new Properties();
    try (InputStream in =
        PageFiles.class.getResourceAsStream(
            "/META-INF/maven/org.webjars.npm/preact/pom.properties")) {
      preact.load(in);
    }
    String jar = "/META-INF/resources/webjars/preact/" + preact.getProperty("version");
    this.libraries =
        Map.of(
            "lib/preact.js", jar + "/dist/preact.module.js",
            "lib/hooks.js", jar + "/hooks/dist/hooks.module.js");
  }

  Reply get(String path) throws Rejection, IOException {
    String name = path.isEmpty() ? "index.html" : path;
    Matcher matcher = NAME.matcher(name);
    String type = matcher.matches() ? TYPES.get(matcher.group(1)) : null;
    String text = type == null ? null : read(libraries.getOrDefault(name, FOLDER + name));
    if (type == null || text == null) {
      throw new Rejection(404, "the studio has no such file");
    }
    return Reply.of(200, type, text);
  }

  /** Has the browser refuse outside requests, and any script but the page's own. */
  String policy() throws IOException {
    String page = Objects.requireNonNull(read(FOLDER + "index.html"));
    String importMap = IMPORT_MAP.matcher(page).results().findFirst().orElseThrow().group(1);
    // A browser hashes the text after it has made all line ends alike.
    byte[] hash = Hashing.sha256().hashString(importMap.replace("\r\n", "\n"), UTF_8).asBytes();
    return "default-src 'none'; script-src 'self' 'sha256-%s'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'"
        .formatted(Base64.getEncoder().encodeToString(hash));
  }

  private static @Nullable String read(String resource) throws IOException {
    try (InputStream in = PageFiles.class.getResourceAsStream(resource)) {
      return in == null ? null : new String(in.readAllBytes(), UTF_8);
    }
  }
}
