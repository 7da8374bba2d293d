package org.fsmgen.runtime.io.compiled;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.fsmgen.runtime.model.Declared;
import org.jspecify.annotations.Nullable;

/** Builds JSON trees in few words. */
final class Json {
  private Json() {}

  /** An object from keys and values in turn. */
  static JsonObject object(@Nullable Object... keysAndValues) {
    JsonObject object = new JsonObject();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      object.add(String.valueOf(keysAndValues[i]), value(keysAndValues[i + 1]));
    }
    return object;
  }

  static <T> JsonArray array(Collection<T> things, Function<T, Object> each) {
    JsonArray array = new JsonArray(things.size());
    things.forEach(thing -> array.add(value(each.apply(thing))));
    return array;
  }

  static JsonArray names(List<? extends Declared> things, List<Integer> ids) {
    return array(ids, things::get);
  }

  static String keyword(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** A declared thing is written as its name, and an enum constant in lower case. */
  private static JsonElement value(@Nullable Object value) {
    if (value == null) {
      return JsonNull.INSTANCE;
    } else if (value instanceof JsonElement element) {
      return element;
    } else if (value instanceof Declared thing) {
      return new JsonPrimitive(thing.name());
    } else if (value instanceof Enum<?> constant) {
      return new JsonPrimitive(keyword(constant));
    } else if (value instanceof Number number) {
      return new JsonPrimitive(number);
    } else if (value instanceof Boolean truth) {
      return new JsonPrimitive(truth);
    }
    return new JsonPrimitive((String) value);
  }
}
