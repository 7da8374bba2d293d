package org.fsmgen.runtime.cast;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.fsmgen.runtime.model.BodyPart;
import org.fsmgen.runtime.model.Game;

/** The type of each body part, by the part's name, so that it outlives changes to the game. */
public record Appearance(Map<String, Integer> parts) {
  public static final Appearance NONE = new Appearance(Map.of());

  public Appearance {
    parts.forEach(
        (part, type) -> {
          if (type < 1) {
            throw new IllegalArgumentException(part + " has type " + type + "; types start at 1");
          }
        });
    parts = Collections.unmodifiableMap(new LinkedHashMap<>(parts));
  }

  /** Its type of the part, if it has one that the game still has. */
  public OptionalInt typeOf(BodyPart part) {
    Integer type = parts.get(part.name());
    return type != null && type <= part.types() ? OptionalInt.of(type) : OptionalInt.empty();
  }

  /** The same with one part changed by hand. */
  public Appearance with(BodyPart part, int type) {
    if (type < 1 || type > part.types()) {
      throw new IllegalArgumentException(
          part.name() + " has the types 1 to " + part.types() + ", not " + type);
    }
    Map<String, Integer> changed = new LinkedHashMap<>(parts);
    changed.put(part.name(), type);
    return new Appearance(changed);
  }

  /** The same with the types of a stored appearance, as far as they fit the game. */
  public Appearance reusing(Appearance stored, Game game) {
    Map<String, Integer> changed = new LinkedHashMap<>(parts);
    for (BodyPart part : game.story().appearance()) {
      stored.typeOf(part).ifPresent(type -> changed.put(part.name(), type));
    }
    return new Appearance(changed);
  }

  Appearance renamed(UnaryOperator<String> names) {
    Map<String, Integer> renamed = new LinkedHashMap<>();
    parts.forEach((part, type) -> renamed.put(names.apply(part), type));
    return new Appearance(renamed);
  }
}
