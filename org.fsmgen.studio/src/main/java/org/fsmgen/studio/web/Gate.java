package org.fsmgen.studio.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.net.URI;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Lets in only the page at the printed address.
 *
 * <p>The token is the first part of the path, so that every relative address carries it, those of
 * modules too. A cookie would go to every other port of this machine, and not into an editor's
 * frame.
 */
final class Gate {
  /** Any port, since a tunnel may change it. It is the name that a rebound site cannot forge. */
  private static final Pattern HOST = Pattern.compile("(127\\.0\\.0\\.1|localhost)(:\\d{1,5})?");

  private final String root;
  private final @Nullable URI outside;

  /** A proxy may also bring the page to one outside origin. */
  Gate(@Nullable URI outside) {
    this.outside = outside;
    byte[] token = new byte[16];
    new SecureRandom().nextBytes(token);
    this.root = "/" + HexFormat.of().formatHex(token) + "/";
  }

  String root() {
    return root;
  }

  /** The rest of the path, after the token. */
  String admit(HttpExchange exchange) throws Rejection {
    Headers headers = exchange.getRequestHeaders();
    List<String> hosts = headers.getOrDefault("Host", List.of());
    String host = hosts.size() == 1 ? hosts.get(0) : "";
    boolean isLocal = HOST.matcher(host).matches();
    if (!isLocal && (outside == null || !host.equalsIgnoreCase(outside.getRawAuthority()))) {
      throw new Rejection(403, "the studio answers only to 127.0.0.1, localhost and its --origin");
    }
    for (String origin : headers.getOrDefault("Origin", List.of())) {
      if (!(isLocal && origin.equals("http://" + host))
          && (outside == null || !origin.equalsIgnoreCase(outside.toString()))) {
        throw new Rejection(403, "the studio answers only its own page");
      }
    }
    String path = String.valueOf(exchange.getRequestURI().getRawPath());
    String head = path.substring(0, Math.min(path.length(), root.length()));
    if (!MessageDigest.isEqual(root.getBytes(UTF_8), head.getBytes(UTF_8))) {
      throw new Rejection(
          403, "open the whole address that 'fsmgen studio' printed; it is new at each start");
    }
    return path.substring(root.length());
  }
}
