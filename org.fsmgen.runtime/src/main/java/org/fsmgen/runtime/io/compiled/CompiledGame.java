package org.fsmgen.runtime.io.compiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.fsmgen.runtime.io.json.Json;
import org.fsmgen.runtime.io.json.Node;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.table.TooManyRowsException;

/** Writes and loads {@code NAME.game.json}. A {@link Table} knows its game. */
public final class CompiledGame {
  private static final String FORMAT = "fsmgen-game";
  public static final int VERSION = 5;

  /** The language allows 200 brackets around a condition, and each takes up to four levels here. */
  private static final int NESTING = 1024;

  /** What could open a tag in a text, as opposed to a comparison. */
  private static final Pattern MARKUP = Pattern.compile("<(?![\"=])");

  private static final Gson GSON = new Gson();

  private CompiledGame() {}

  /** The game with one declaration or row on a line, so that version control shows what changed. */
  public static String text(Table table) {
    GameWriter game = new GameWriter(table.game());
    StringBuilder text = new StringBuilder();
    text.append("{\"format\":\"" + FORMAT + "\",\"version\":" + VERSION + ",\n \"game\":{");
    // Markup is escaped, so that the text may stand inside a web page.
    text.append("\n  \"title\":").append(GSON.toJson(table.game().title()));
    for (Map.Entry<String, JsonElement> part : game.write().entrySet()) {
      text.append(",\n  \"").append(part.getKey()).append("\":");
      if (part.getValue().isJsonArray()) {
        text.append(
            MARKUP
                .matcher(Json.lines(part.getValue().getAsJsonArray().asList()))
                .replaceAll("\\\\u003c"));
      } else {
        text.append(part.getValue());
      }
    }
    text.append("\n },\n \"table\":{");
    StoredRows.append(text, table, game::numberOf);
    return text.append("\n }}\n").toString();
  }

  /** The JSON Schema of that text. */
  public static String schema() {
    try (InputStream in = CompiledGame.class.getResourceAsStream("game.schema.json")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
    } catch (IOException trouble) {
      throw new UncheckedIOException(trouble);
    }
  }

  /** The version of the format, which also tells how the source that was exported with it saves. */
  public static int versionOf(Path file) throws IOException {
    try (JsonReader json = new JsonReader(Files.newBufferedReader(file))) {
      json.beginObject();
      while (!json.nextName().equals("version")) {
        json.skipValue();
      }
      return json.nextInt();
    }
  }

  public static Table load(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return load(in);
    }
  }

  /**
   * Reads a game from UTF-8, such as a resource, and leaves the stream open.
   *
   * @throws CompiledGameException if it is something else, damaged, or from a newer version
   */
  public static Table load(InputStream in) throws IOException {
    JsonReader json = new JsonReader(new InputStreamReader(in, UTF_8.newDecoder()));
    json.setStrictness(Strictness.STRICT);
    json.setNestingLimit(NESTING);
    try {
      return read(json);
    } catch (JsonParseException | TooManyRowsException damage) {
      throw refusal(String.valueOf(damage.getMessage()), damage);
    } catch (EOFException end) {
      throw refusal("it is cut off", end);
    } catch (CharacterCodingException coding) {
      throw refusal("it is not UTF-8 text", coding);
    } catch (MalformedJsonException | IllegalStateException | NumberFormatException broken) {
      throw refusal("it is damaged at " + json.getPath(), broken);
    }
  }

  /** The table can be far larger than the game, so it is streamed. */
  private static Table read(JsonReader json) throws IOException {
    JsonObject head = new JsonObject();
    StoredRows stored = new StoredRows();
    json.beginObject();
    while (json.hasNext()) {
      String key = json.nextName();
      if (key.equals("table")) {
        stored.read(json);
      } else {
        head.add(key, GSON.getAdapter(JsonElement.class).read(json));
        checkHead(new Node(head, "$"), false);
      }
    }
    json.endObject();
    if (json.peek() != JsonToken.END_DOCUMENT) {
      throw new JsonParseException("it goes on after its end");
    }
    Node root = new Node(head, "$");
    checkHead(root, true);
    GameReader reader = new GameReader(root.get("game"));
    Game game = reader.read();
    return stored.tableFor(Rows.of(game), reader::numberOf);
  }

  private static void checkHead(Node root, boolean whole) {
    if (root.has("format") ? !root.get("format").text().equals(FORMAT) : whole) {
      throw new JsonParseException("it is not a compiled game");
    }
    if ((whole || root.has("version")) && root.get("version").integer() > VERSION) {
      throw new JsonParseException(
          "it has version %s, and this runtime reads version %s; update org.fsmgen.runtime"
              .formatted(root.get("version").integer(), VERSION));
    }
  }

  private static CompiledGameException refusal(String reason, Exception cause) {
    return new CompiledGameException("cannot load the game: " + reason, cause);
  }
}
