package org.fsmgen.cli.frame;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How the standard streams hold text: a console as Java reports it, and a file or a pipe as UTF-8.
 */
public record Charsets(Charset in, Charset out, Charset err) {
  static final Charsets UTF_8 =
      new Charsets(StandardCharsets.UTF_8, StandardCharsets.UTF_8, StandardCharsets.UTF_8);

  public static Charsets ofThisProcess() {
    return of(Screens.terminals(), System::getProperty);
  }

  /**
   * The terminals are listed by their numbers. Up to Java 18, only a terminal has a {@code sun}
   * property.
   */
  static Charsets of(String terminals, Function<String, @Nullable String> properties) {
    Charset out = of("stdout", terminals.contains("1"), properties);
    Charset err = of("stderr", terminals.contains("2"), properties);
    return new Charsets(
        !terminals.contains("0") ? StandardCharsets.UTF_8 : terminals.contains("1") ? out : err,
        out,
        err);
  }

  private static Charset of(
      String stream, boolean isTerminal, Function<String, @Nullable String> properties) {
    String name = isTerminal ? properties.apply(stream + ".encoding") : null;
    name = name == null ? properties.apply("sun." + stream + ".encoding") : name;
    return name != null && Charset.isSupported(name)
        ? Charset.forName(name)
        : StandardCharsets.UTF_8;
  }
}
