package org.fsmgen.runtime.io.compiled;

import com.google.gson.JsonElement;

/** Lays out a JSON array with one element on a line. */
final class Lines {
  private Lines() {}

  static void append(StringBuilder text, Iterable<? extends JsonElement> elements) {
    boolean first = true;
    text.append('[');
    for (JsonElement element : elements) {
      text.append(first ? "\n   " : ",\n   ").append(element);
      first = false;
    }
    text.append(']');
  }
}
