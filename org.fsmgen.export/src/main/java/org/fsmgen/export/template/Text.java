package org.fsmgen.export.template;

/** Finishes a template's text. */
public final class Text {
  private Text() {}

  /** Xtend ends lines as the machine does; an export is the same bytes everywhere. */
  public static String of(CharSequence rendered) {
    return rendered.toString().replace(System.lineSeparator(), "\n");
  }
}
