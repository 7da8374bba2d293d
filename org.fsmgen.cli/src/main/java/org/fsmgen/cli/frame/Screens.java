package org.fsmgen.cli.frame;

import java.util.Map;

/** Which standard streams have a person at the other end, and whether that person wants colour. */
public record Screens(boolean in, boolean out, boolean err, boolean colour) {
  public static final Screens NONE = new Screens(false, false, false, false);

  public static Screens ofThisProcess() {
    return of(terminals(), System.getenv());
  }

  /** Java cannot tell the streams apart, so the launcher lists those that are terminals. */
  static String terminals() {
    String listed = System.getProperty("fsmgen.terminals");
    return listed != null ? listed : hasConsole() ? "012" : "";
  }

  static Screens of(String listed, Map<String, String> environment) {
    String term = environment.getOrDefault("TERM", "dumb");
    boolean escapes = !term.equals("dumb") || environment.containsKey("WT_SESSION");

    return new Screens(
        listed.contains("0"),
        escapes && listed.contains("1"),
        escapes && listed.contains("2"),
        environment.getOrDefault("NO_COLOR", "").isEmpty());
  }

  /** Java 22 to 24 have a console even behind a pipe. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean hasConsole() {
    int java = Runtime.version().feature();
    return (java < 22 || java > 24) && System.console() != null;
  }
}
