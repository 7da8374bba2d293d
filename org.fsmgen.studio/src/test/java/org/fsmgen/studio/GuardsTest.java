package org.fsmgen.studio;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who gets an answer, and to what. */
class GuardsTest {
  @TempDir private Path folder;
  private Path game;
  private Visitor studio;

  @BeforeEach
  void start() throws Exception {
    game = StudioGames.write(folder, StudioGames.INN);
    studio = new Visitor(game);
  }

  @AfterEach
  void stop() {
    studio.close();
  }

  @Test
  void servesThePageAtItsAddressAndForbidsItOutsideRequests() throws IOException {
    Visitor.Response page = studio.get("");
    assertEquals("127.0.0.1", studio.address().getHost());
    assertEquals(200, page.status());
    assertTrue(page.head().contains("default-src 'none'"), page.head());
    assertFalse(page.head().toLowerCase(Locale.ROOT).contains("access-control-allow"), page.head());
    assertEquals(200, studio.get("lib/preact.js").status());
  }

  @Test
  void everyRequestNeedsTheTokenOfThisVeryStart() throws Exception {
    String root = studio.address().getPath();
    try (Visitor other = new Visitor(game)) {
      for (String wrong :
          List.of(
              "/",
              other.address().getPath(),
              root.substring(0, root.length() - 2) + "/",
              "/x" + root)) {
        for (String rest : List.of("", "main.js", "icon.svg", "api/status")) {
          Visitor.Response refused =
              studio.send(
                  rest.startsWith("api") ? "POST" : "GET",
                  wrong + rest,
                  "{}",
                  "Host: " + studio.host());
          assertEquals(403, refused.status(), wrong + rest);
          assertFalse(refused.body().contains(root));
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Host: other.example",
        "Host: 127.0.0.1.other.example",
        "Host: localhost.example:80",
        "Host: ",
        "Accept: */*"
      })
  void refusesAnotherHostOrNone(String header) throws IOException {
    // Some JDKs answer a request without a Host themselves.
    assertTrue(
        List.of(400, 403)
            .contains(studio.send("GET", studio.address().getPath(), "", header).status()));
  }

  @Test
  void answersThroughATunnel() throws IOException {
    String call = studio.address().getPath() + "api/status";
    assertEquals(
        200,
        studio
            .send("POST", call, "{}", "Host: localhost:9000", "Origin: http://localhost:9000")
            .status());
  }

  @ParameterizedTest
  @ValueSource(strings = {"http://other.example", "null", "http://127.0.0.1:1", "http://127.0.0.1"})
  void refusesAnotherOrigin(String origin) throws IOException {
    String call = studio.address().getPath() + "api/status";
    assertEquals(
        403,
        studio.send("POST", call, "{}", "Host: " + studio.host(), "Origin: " + origin).status());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.game",
        "../../rehearsal.game",
        "../page/main.js",
        "%2e%2e/page/main.js",
        "ui/..%2fmain.js",
        "ui%5c..%5cmain.js",
        "/main.js",
        "ui",
        "ui/",
        "main.js%00",
        "lib/package.json"
      })
  void servesNoFileBeyondItsOwn(String path) throws IOException {
    assertEquals(404, studio.get(path).status());
  }

  @Test
  void aLinkCannotMakeACall() throws IOException {
    assertEquals(405, studio.get("api/evolution/start").status());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "[",
        "[]",
        "{}",
        "{\"edition\":[]}",
        "{\"edition\":1,\"agent\":1}",
        "{\"edition\":1,\"agent\":-1}",
        "{\"edition\":1,\"agent\":0.5}"
      })
  void aMalformedCallGetsOneLine(String body) throws IOException {
    Visitor.Response refused = studio.post("agent", body);
    assertEquals(400, refused.status());
    assertEquals(1, refused.body().lines().count());
  }

  @Test
  void refusesAHugeCall() throws IOException {
    assertEquals(413, studio.post("status", " ".repeat((4 << 20) + 1)).status());
  }

  @Test
  void answersToTheOneOutsideOriginThatItWasGiven(@TempDir Path other) throws Exception {
    try (Visitor proxied =
        new Visitor(StudioGames.write(other, StudioGames.INN), URI.create("https://code.test"))) {
      String path = proxied.address().getPath() + "api/status";

      assertEquals(
          200,
          proxied
              .send("POST", path, "{}", "Host: code.test", "Origin: https://code.test")
              .status());
      assertEquals(
          403,
          proxied.send("POST", path, "{}", "Host: code.test", "Origin: http://code.test").status());
      assertEquals(
          403,
          proxied
              .send("POST", path, "{}", "Host: other.test", "Origin: https://code.test")
              .status());
      assertEquals(403, proxied.send("POST", "/api/status", "{}", "Host: code.test").status());
    }
  }
}
