package org.fsmgen.export.source;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fsmgen.export.naming.Identifiers;
import org.fsmgen.export.naming.Words;
import org.fsmgen.export.template.GdScriptTemplate;
import org.fsmgen.export.template.SourceTemplate;

/** GDScript. Godot 3 takes only ASCII identifiers. */
public final class GdScriptDialect implements Dialect {
  /** The keywords and built-in types that are written in capitals. */
  private static final Set<String> RESERVED = Set.of("PI", "TAU", "INF", "NAN", "AABB", "RID");

  private static final Pattern FOR = Pattern.compile("(?m)^(\t+)for (\\w+: \\w+) in (.*):$");
  private static final Pattern RANGE = Pattern.compile("range\\((?:([^,]+), )?(.*)\\)");

  @Override
  public String path(String type, String namespace) {
    return Words.of(type).lower("_") + ".gd";
  }

  @Override
  public List<String> members(List<String> phrases) {
    return Identifiers.distinct(phrases, GdScriptDialect::member, "_");
  }

  @Override
  public List<String> lines(List<DataLine> lines) {
    return lines.stream().map(line -> line.bracketed("[", "]") + line.comment("#")).toList();
  }

  @Override
  public List<String> words(List<List<String>> lines) {
    return lines.stream().map(line -> "\"" + String.join("\", \"", line) + "\",").toList();
  }

  @Override
  public String folder() {
    return "gdscript";
  }

  @Override
  public String mainFile() {
    return "world.gd";
  }

  @Override
  public String nested(String name, String source) {
    String inner =
        source
            .replace("extends \"frame.gd\"", "extends _Frame")
            .replace("const _Machine = preload(\"machine.gd\")\n\n", "");
    return "class _" + name + ":\n" + PlainSource.indented(inner, "\t");
  }

  /**
   * Godot 3 has no type for the variable of a {@code for}, and a strict Godot 4 demands one. Both
   * take a {@code while}.
   */
  @Override
  public String body(String source) {
    AtomicInteger loops = new AtomicInteger();
    return FOR.matcher(source)
        .replaceAll(loop -> Matcher.quoteReplacement(asWhile(loop, loops.incrementAndGet())));
  }

  private static String asWhile(MatchResult loop, int number) {
    String next = "next_" + number;
    Matcher range = RANGE.matcher(loop.group(3));
    String lines =
        range.matches()
            ? """
              var %1$s: int = %2$s
              var end_%3$s: int = %4$s
              while %1$s < end_%3$s:
              \tvar %5$s = %1$s
              """
                .formatted(
                    next,
                    Objects.requireNonNullElse(range.group(1), "0"),
                    number,
                    range.group(2),
                    loop.group(2))
            : """
              var %1$s: int = 0
              var all_%2$s: Array = %3$s
              while %1$s < all_%2$s.size():
              \tvar %4$s = all_%2$s[%1$s]
              """
                .formatted(next, number, loop.group(3), loop.group(2));
    return PlainSource.indented(lines + "\t" + next + " += 1", loop.group(1));
  }

  @Override
  public SourceTemplate template() {
    return new GdScriptTemplate();
  }

  private static String member(String phrase) {
    String name = Words.ascii(phrase).upperSnake();
    return RESERVED.contains(name) ? name + "_" : name;
  }
}
