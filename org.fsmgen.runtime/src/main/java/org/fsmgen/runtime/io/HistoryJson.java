package org.fsmgen.runtime.io;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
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
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fsmgen.runtime.cast.Appearance;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.playtest.Names;

/** The text of a history file: one parent or finalised character on a line, so that it merges. */
final class HistoryJson {
  private static final String FORMAT = "fsmgen-history";
  private static final int VERSION = 1;
  private static final String RESTORE = "; restore it, or delete it to start a new history";
  private static final Pattern LINE = Pattern.compile(" at line (\\d+)");
  private static final Pattern TYPE = Pattern.compile("[1-9]\\d{0,9}");
  private static final Gson GSON =
      new GsonBuilder().setStrictness(Strictness.STRICT).disableHtmlEscaping().create();

  private HistoryJson() {}

  static String write(History history) {
    List<String> parents = new ArrayList<>();
    for (History.Parent parent : history.parents()) {
      JsonObject json = new JsonObject();
      json.addProperty("name", parent.name());
      json.add("appearance", GSON.toJsonTree(parent.appearance().parts()));
      parents.add(GSON.toJson(json));
    }
    List<String> finalised = new ArrayList<>();
    history
        .finalised()
        .forEach(
            (key, kept) -> {
              JsonObject json = new JsonObject();
              json.addProperty("name", key);
              json.addProperty("written", kept.written());
              json.add("abilities", GSON.toJsonTree(kept.abilities()));
              json.add("appearance", GSON.toJsonTree(kept.appearance().parts()));
              finalised.add(GSON.toJson(json));
            });
    return "{\"format\": \"%s\", \"version\": %s,\n \"parents\": [%s],\n \"finalised\": [%s]}\n"
        .formatted(FORMAT, VERSION, lines(parents), lines(finalised));
  }

  /** Throws a {@link JsonParseException} whose message can follow the file's name. */
  static History read(String text) {
    JsonObject root = root(text);
    List<History.Parent> parents = new ArrayList<>();
    for (JsonElement entry : array(root, "parents")) {
      parents.add(new History.Parent(text(field(entry, "name")), appearance(entry)));
    }
    Map<String, History.Finalised> finalised = new LinkedHashMap<>();
    for (JsonElement entry : array(root, "finalised")) {
      String name = text(field(entry, "name"));
      List<String> abilities = array(entry, "abilities").stream().map(HistoryJson::text).toList();
      History.Finalised kept =
          new History.Finalised(text(field(entry, "written")), abilities, appearance(entry));
      if (finalised.put(name, kept) != null) {
        throw damaged(name + " is finalised twice");
      }
    }
    return new History(parents, finalised);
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
    int version = positive(field(root, "version"), "its version");
    if (version > VERSION) {
      throw new JsonParseException(
          "it has version %s, from a newer fsmgen, and this one reads version %s; update fsmgen"
              .formatted(version, VERSION));
    }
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

  private static Appearance appearance(JsonElement entry) {
    if (!(field(entry, "appearance") instanceof JsonObject json)) {
      throw damaged("an appearance is not an object");
    }
    Map<String, Integer> parts = new LinkedHashMap<>();
    json.asMap()
        .forEach(
            (part, type) -> parts.put(Names.normal(part), positive(type, "a type of " + part)));
    return new Appearance(parts);
  }

  private static int positive(JsonElement json, String what) {
    String digits = json.isJsonPrimitive() ? json.toString() : "";
    if (!TYPE.matcher(digits).matches() || Long.parseLong(digits) > Integer.MAX_VALUE) {
      throw damaged(what + " is not a whole number from 1 up");
    }
    return Integer.parseInt(digits);
  }

  private static JsonElement field(JsonElement json, String name) {
    if (json instanceof JsonObject object && object.has(name)) {
      return object.get(name);
    }
    throw damaged("a field \"" + name + "\" is missing");
  }

  private static List<JsonElement> array(JsonElement json, String name) {
    if (field(json, name) instanceof JsonArray array) {
      return array.asList();
    }
    throw damaged("\"" + name + "\" is not a list");
  }

  private static String text(JsonElement json) {
    if (json instanceof JsonPrimitive primitive && primitive.isString()) {
      return Names.normal(primitive.getAsString());
    }
    throw damaged("a name is not text");
  }

  private static String lines(List<String> entries) {
    return entries.stream().map(entry -> "\n   " + entry).collect(Collectors.joining(","));
  }

  private static JsonParseException damaged(String cause) {
    return new JsonParseException(cause + RESTORE);
  }
}
