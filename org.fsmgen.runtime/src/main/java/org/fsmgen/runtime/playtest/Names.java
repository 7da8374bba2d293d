package org.fsmgen.runtime.playtest;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fsmgen.runtime.model.Declared;

/** Finds one kind of thing by a name that was typed or stored. */
public final class Names {
  public static final int UNKNOWN = -1;

  private final List<String> names;
  private final Map<String, Integer> ids = new HashMap<>();

  public Names(List<? extends Declared> things) {
    this.names = things.stream().map(Declared::name).toList();
    for (int id = 0; id < names.size(); id++) {
      ids.putIfAbsent(names.get(id), id);
    }
  }

  /** The id of the thing with this name, or {@link #UNKNOWN}. */
  public int idOf(String name) {
    Integer id = ids.get(name);
    return id != null ? id : ids.getOrDefault(normal(name), UNKNOWN);
  }

  /** Words to end a complaint with, such as {@code "; did you mean Smith?"}, or none. */
  public String hint(String typed) {
    return Spelling.hint(typed, names);
  }

  /** Text in the Unicode form that a game keeps its names in. */
  public static String normal(String text) {
    return text.isEmpty() ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
  }
}
