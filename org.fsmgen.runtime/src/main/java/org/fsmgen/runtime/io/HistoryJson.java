package org.fsmgen.runtime.io;

import static org.fsmgen.runtime.io.json.Json.object;
import static org.fsmgen.runtime.io.json.Json.with;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fsmgen.runtime.cast.Appearance;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.io.json.Json;
import org.fsmgen.runtime.io.json.Node;
import org.fsmgen.runtime.playtest.Names;

/** The text of a history file: one parent or finalised character on a line, so that it merges. */
final class HistoryJson {
  private static final String FORMAT = "fsmgen-history";
  private static final int VERSION = 3;

  /** Enough for a history without held founders, which older versions then still read. */
  private static final int PLAIN_VERSION = 2;

  private static final String RESTORE = "; restore it, or delete it to start a new history";
  private static final Pattern LINE = Pattern.compile(" at line (\\d+)");

  private static final Gson GSON =
      new GsonBuilder().setStrictness(Strictness.STRICT).disableHtmlEscaping().create();

  private HistoryJson() {}

  static String write(History history) {

    List<JsonObject> finalised = new ArrayList<>();
    history
        .finalised()
        .forEach(
            (name, it) ->
                finalised.add(
                    with(
                        object("name", name, "written", it.written()),
                        "abilities",
                        it.abilities(),
                        "appearance",
                        json(it.appearance()))));
    String held =
        history
            .held()
            .map(
                it ->
                    ",\n \"held\": {\"seed\": %s, \"parents\": %s}"
                        .formatted(it.seed(), lines(it.parents())))
            .orElse("");
    return "{\"format\": \"%s\", \"version\": %s,\n \"parents\": %s,\n \"finalised\": %s%s}\n"
        .formatted(
            FORMAT,
            held.isEmpty() ? PLAIN_VERSION : VERSION,
            lines(history.parents()),
            Json.lines(finalised),
            held);
  }

  private static String lines(List<History.Parent> parents) {
    return Json.lines(parents.stream().map(HistoryJson::json).toList());
  }

  /** Throws a {@link JsonParseException} whose message can follow the file's name. */
  static History read(String text) {
    Node root = new Node(root(text), "$");
    int version = intact(() -> positive(root.get("version")));
    if (version > VERSION) {
      throw new JsonParseException(
          "it has version %s, from a newer fsmgen, and this one reads version %s; update fsmgen"
              .formatted(version, VERSION));
    }
    return intact(() -> history(root));
  }

  private static List<History.Parent> parents(Node owner) {
    return owner
        .get("parents")
        .list(
            it ->
                new History.Parent(
                    name(it.get("name")),
                    appearance(it),
                    it.has("seed")
                        ? OptionalLong.of(it.get("seed").whole())
                        : OptionalLong.empty()));
  }

  private static History history(Node root) {
    List<History.Parent> parents = parents(root);
    Map<String, History.Finalised> finalised = new LinkedHashMap<>();
    for (Node entry : root.get("finalised").list(it -> it)) {
      String name = name(entry.get("name"));
      List<String> abilities = entry.get("abilities").list(HistoryJson::name);
      if (finalised.put(
              name, new History.Finalised(name(entry.get("written")), abilities, appearance(entry)))
          != null) {
        throw new JsonParseException(name + " is finalised twice");
      }
    }
    Optional<Node> held = root.has("held") ? Optional.of(root.get("held")) : Optional.empty();
    return new History(
        parents,
        finalised,
        held.map(it -> new History.Founders(it.get("seed").whole(), parents(it))));
  }

  private static JsonObject root(String text) {
    if (text.isBlank()) {
      throw damaged("it is empty");
    }
    JsonElement json;
    try {
      json = GSON.fromJson(text, JsonElement.class);
    } catch (JsonParseException broken) {
      Matcher line = LINE.matcher(String.valueOf(broken.getMessage()));
      throw damaged("it is damaged" + (line.find() ? " at line " + line.group(1) : ""));
    }
    if (!(json instanceof JsonObject root)
        || !new JsonPrimitive(FORMAT).equals(root.get("format"))) {
      throw new JsonParseException("it is not an fsmgen history");
    }
    requireDistinctFields(text);
    return root;
  }

  /** A bad merge can double a field, and a tree keeps only the last, which would lose the rest. */
  private static void requireDistinctFields(String text) {
    Deque<Set<String>> objects = new ArrayDeque<>();
    try (JsonReader json = new JsonReader(new StringReader(text))) {
      while (json.peek() != JsonToken.END_DOCUMENT) {
        switch (json.peek()) {
          case BEGIN_OBJECT -> {
            json.beginObject();
            objects.push(new HashSet<>());
          }
          case END_OBJECT -> {
            json.endObject();
            objects.pop();
          }
          case BEGIN_ARRAY -> json.beginArray();
          case END_ARRAY -> json.endArray();
          case NAME -> {
            String name = json.nextName();
            if (!objects.element().add(name)) {
              throw damaged("the field \"" + name + "\" is there twice");
            }
          }
          default -> json.skipValue();
        }
      }
    } catch (IOException broken) {
      throw damaged("it is damaged");
    }
  }

  private static Appearance appearance(Node entry) {
    Node stored = entry.get("appearance");
    Map<String, Integer> parts = new LinkedHashMap<>();
    stored.keys().forEach(part -> parts.put(Names.normal(part), positive(stored.get(part))));
    return new Appearance(parts);
  }

  private static JsonObject json(History.Parent parent) {
    JsonObject json = object("name", parent.name(), "appearance", json(parent.appearance()));
    parent.seed().ifPresent(seed -> json.addProperty("seed", seed));
    return json;
  }

  private static JsonElement json(Appearance appearance) {
    return GSON.toJsonTree(appearance.parts());
  }

  private static int positive(Node number) {
    return (int) number.within(1, Integer.MAX_VALUE);
  }

  private static String name(Node name) {
    return Names.normal(name.text());
  }

  private static <T> T intact(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (JsonParseException damage) {
      throw damaged(String.valueOf(damage.getMessage()));
    }
  }

  private static JsonParseException damaged(String cause) {
    return new JsonParseException(cause + RESTORE);
  }
}
