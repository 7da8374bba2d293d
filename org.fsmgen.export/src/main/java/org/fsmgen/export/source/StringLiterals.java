package org.fsmgen.export.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.function.IntFunction;

/**
 * Text as a string literal, in the languages that quote with {@code "} and escape with a backslash.
 */
final class StringLiterals {
  private StringLiterals() {}

  /** Quotes the text. Characters that would break a line or not show go through {@code escape}. */
  static String quote(String text, IntFunction<String> escape) {
    StringBuilder literal = new StringBuilder("\"");
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      switch (c) {
        case '"', '\\' -> literal.append('\\').append(c);
        case '\n' -> literal.append("\\n");
        case '\r' -> literal.append("\\r");
        default -> literal.append(isHidden(c) ? escape.apply(c) : String.valueOf(c));
      }
    }
    return literal.append('"').toString();
  }

  /** Each byte of the character in UTF-8, by a format. */
  static String byteEscapes(int c, String format) {
    StringBuilder escapes = new StringBuilder();
    for (byte each : Character.toString(c).getBytes(UTF_8)) {
      escapes.append(String.format(Locale.ROOT, format, Byte.toUnsignedInt(each)));
    }
    return escapes.toString();
  }

  static String unicodeEscape(int c) {
    return "\\u%04x".formatted(c);
  }

  private static boolean isHidden(char c) {
    int type = Character.getType(c);
    return type == Character.CONTROL
        || type == Character.FORMAT
        || type == Character.LINE_SEPARATOR
        || type == Character.PARAGRAPH_SEPARATOR;
  }
}
