package org.fsmgen.cli.story;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** What the story commands' documents have in common. */
final class Json {
  private Json() {}

  static JsonArray texts(List<String> texts) {
    return array(texts, JsonPrimitive::new);
  }

  static <T> JsonArray array(List<T> things, Function<T, JsonElement> each) {
    JsonArray array = new JsonArray();
    things.forEach(thing -> array.add(each.apply(thing)));
    return array;
  }

  /** {@code NO_PLAN} is "no-plan". */
  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
