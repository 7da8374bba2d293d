package org.fsmgen.jobs.report;

import java.util.regex.Pattern;

/** Colours text by what it means, or leaves it plain. */
public record Style(boolean isColoured) {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t\\n]]");

  /** A user's text without the characters that a terminal would take for commands. */
  public static String harmless(String text) {
    return CONTROL.matcher(text).replaceAll("\uFFFD");
  }

  public String strong(String text) {
    return paint("1", text);
  }

  public String faint(String text) {
    return paint("2", text);
  }

  public String good(String text) {
    return paint("32", text);
  }

  public String doubtful(String text) {
    return paint("33", text);
  }

  public String bad(String text) {
    return paint("31", text);
  }

  private String paint(String code, String text) {
    return isColoured && !text.isEmpty() ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
