package org.fsmgen.studio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.studio.project.Project;

/** Starts a studio on a free port of this machine, and asks it as a browser would. */
final class Visitor implements AutoCloseable {
  record Response(int status, String head, String body) {}

  private final Studio studio;

  Visitor(Path game) throws Exception {
    this(game, null);
  }

  Visitor(Path game, URI origin) throws Exception {
    studio = new Studio(new Project(game, null, 60), 0, origin, 1);
  }

  URI address() {
    return studio.address();
  }

  String host() {
    return address().getAuthority();
  }

  /** A socket, since Java's HTTP clients will not send another Host or an odd path. */
  Response send(String method, String path, String body, String... headers) throws IOException {
    try (Socket socket = new Socket(address().getHost(), address().getPort())) {
      byte[] bytes = body.getBytes(UTF_8);
      String head =
          Stream.concat(
                  Stream.of(
                      method + " " + path + " HTTP/1.1",
                      "Connection: close",
                      "Content-Length: " + bytes.length),
                  Stream.of(headers))
              .collect(Collectors.joining("\r\n", "", "\r\n\r\n"));
      socket.getOutputStream().write(head.getBytes(UTF_8));
      socket.getOutputStream().write(bytes);
      String[] parts =
          new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
      return new Response(Integer.parseInt(parts[0].split(" ")[1]), parts[0], parts[1]);
    }
  }

  Response get(String file) throws IOException {
    return send("GET", address().getPath() + file, "", "Host: " + host());
  }

  Response post(String call, String body) throws IOException {
    return send(
        "POST",
        address().getPath() + "api/" + call,
        body,
        "Host: " + host(),
        "Origin: http://" + host());
  }

  /** A call about the present edition, with seed 1, and with these names and values in turn. */
  Response call(String name, Object... fields) throws IOException {
    Map<Object, Object> all =
        new HashMap<>(Map.of("edition", status().get("edition"), "seed", "1"));
    for (int at = 0; at < fields.length; at += 2) {
      all.put(fields[at], fields[at + 1]);
    }
    return post(name, new Gson().toJson(all));
  }

  JsonElement ask(String name, Object... fields) throws IOException {
    Response response = call(name, fields);
    assertEquals(200, response.status(), response.body());
    return JsonParser.parseString(response.body());
  }

  JsonObject status() throws IOException {
    return JsonParser.parseString(post("status", "{}").body()).getAsJsonObject();
  }

  /** Runs an evolution to its end, and gives its result. */
  JsonElement evolve() throws Exception {
    ask("evolution/start");
    while (at(ask("evolution"), "run.result").isJsonNull()) {
      Thread.sleep(20);
    }
    return at(ask("evolution"), "run.result");
  }

  /** What stands at a path such as {@code ways.0.steps}. */
  static JsonElement at(JsonElement json, String path) {
    JsonElement found = json;
    for (String key : path.split("\\.")) {
      found =
          found.isJsonArray()
              ? found.getAsJsonArray().get(Integer.parseInt(key))
              : found.getAsJsonObject().get(key);
    }
    return found;
  }

  /** The same as JSON text, with single quotes. */
  static String text(JsonElement json, String path) {
    return at(json, path).toString().replace('"', '\'');
  }

  @Override
  public void close() {
    studio.close();
  }
}
