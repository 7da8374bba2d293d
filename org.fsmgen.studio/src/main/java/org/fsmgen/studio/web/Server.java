package org.fsmgen.studio.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.fsmgen.studio.web.PageFiles.Reply;
import org.jspecify.annotations.Nullable;

/** Serves the page by GET and its calls by POST, on 127.0.0.1 alone. */
public final class Server implements AutoCloseable {
  /** Answers one kind of call, with a record that becomes JSON. Calls come on many threads. */
  @FunctionalInterface
  public interface Route {
    Object answer(Call call) throws Rejection;
  }

  private static final String CALLS = "api/";
  private static final int MOST_BYTES = 4 << 20;
  private static final Gson GSON = new GsonBuilder().serializeNulls().create();

  private final Gate gate;
  private final PageFiles files = new PageFiles();
  private final String policy = files.policy();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<String, Route> routes;
  private final HttpServer http;

  static {
    // Headers and body are written apart, and each answer would wait 40 ms between them.
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  /** Starts at once. Port 0 is any free one. */
  public Server(int port, @Nullable URI origin, Map<String, Route> routes) throws IOException {
    this.gate = new Gate(origin);
    this.routes = Map.copyOf(routes);
    InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
    this.http = HttpServer.create(new InetSocketAddress(loopback, port), 0);
    http.createContext("/", this::handle);
    http.setExecutor(threads);
    http.start();
  }

  /** Whoever has this address may use the studio. */
  public URI address() {
    return URI.create("http://127.0.0.1:" + http.getAddress().getPort() + gate.root());
  }

  @Override
  public void close() {
    http.stop(0);
    threads.shutdown();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Reply reply = reply(exchange);
      Headers headers = exchange.getResponseHeaders();
      headers.set("Content-Type", reply.type());
      headers.set("Content-Security-Policy", policy);
      headers.set("X-Content-Type-Options", "nosniff");
      headers.set("Referrer-Policy", "same-origin");
      headers.set("Cache-Control", "no-store");
      if (exchange.getRequestMethod().equals("HEAD")) {
        exchange.sendResponseHeaders(reply.status(), -1);
      } else {
        exchange.sendResponseHeaders(reply.status(), reply.body().length);
        exchange.getResponseBody().write(reply.body());
      }
    }
  }

  private Reply reply(HttpExchange exchange) throws IOException {
    try {
      String path = gate.admit(exchange);
      boolean isCall = path.startsWith(CALLS);
      if (!exchange.getRequestMethod().equals(isCall ? "POST" : "GET")) {
        exchange.getResponseHeaders().set("Allow", isCall ? "POST" : "GET");
        throw new Rejection(405, "files are asked for by GET, and calls are made by POST");
      }
      return isCall ? call(path.substring(CALLS.length()), exchange) : files.get(path);
    } catch (Rejection rejection) {
      return Reply.of(rejection.status(), "text/plain", rejection.getMessage());
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError crash) {
      Thread thread = Thread.currentThread();
      thread.getUncaughtExceptionHandler().uncaughtException(thread, crash);
      return Reply.of(500, "text/plain", "the studio could not answer; its terminal says why");
    }
  }

  private Reply call(String name, HttpExchange exchange) throws Rejection, IOException {
    Route route = routes.get(name);
    if (route == null) {
      throw new Rejection(404, "the studio has no such call");
    }
    byte[] body = exchange.getRequestBody().readNBytes(MOST_BYTES + 1);
    if (body.length > MOST_BYTES) {
      throw new Rejection(413, "a call holds at most " + (MOST_BYTES >> 20) + " MB");
    }
    Object answer = route.answer(Call.parse(new String(body, UTF_8)));
    return Reply.of(200, "application/json", GSON.toJson(answer));
  }
}
