package org.fsmgen.export.source;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.fsmgen.export.naming.Identifiers;
import org.fsmgen.export.naming.Words;
import org.fsmgen.export.template.JavaTemplate;
import org.fsmgen.export.template.SourceTemplate;

/** Java 8, in ASCII: before 18, javac reads a file in whatever encoding its machine has. */
public final class JavaDialect implements Dialect {
  /** A string constant holds 65,535 bytes, and javac joins literals with a plus into one. */
  private static final int CONSTANT_BYTES = 60_000;

  /** Fills neither a constant, at three bytes a character, nor what is left of a full one. */
  private static final Splitter PIECES = Splitter.fixedLength(5_000);

  @Override
  public String literal(String text) {
    List<String> pieces = PIECES.splitToStream(text).map(Dialect.super::literal).toList();
    return pieces.size() == 1
        ? pieces.get(0)
        : "String.join(\"\", " + String.join(", ", pieces) + ")";
  }

  @Override
  public String path(String type, String namespace) {
    return (namespace.isEmpty() ? "" : namespace.replace('.', '/') + "/") + type + ".java";
  }

  @Override
  public List<String> members(List<String> phrases) {
    return Identifiers.distinct(phrases, phrase -> Words.of(phrase).upperSnake(), "_");
  }

  @Override
  public List<String> lines(List<DataLine> lines) {
    List<String> source =
        joined(lines.stream().map(line -> line.join(" ") + (line.closes() ? ";" : " ")).toList());
    return IntStream.range(0, lines.size())
        .mapToObj(at -> source.get(at) + lines.get(at).comment("//"))
        .toList();
  }

  @Override
  public boolean storesNumbers() {
    return false;
  }

  @Override
  public List<String> words(List<List<String>> lines) {
    return joined(
        lines.stream()
            .map(line -> String.join(" ", line) + " ")
            .flatMap(PIECES::splitToStream)
            .toList());
  }

  private static List<String> joined(List<String> texts) {
    List<String> source = new ArrayList<>();
    int bytes = 0;
    for (String text : texts) {
      bytes += text.length();
      boolean full = bytes > CONSTANT_BYTES;
      source.add('"' + text + '"' + (full ? "," : " +"));
      bytes = full ? 0 : bytes;
    }
    return source;
  }

  @Override
  public String folder() {
    return "java";
  }

  @Override
  public String mainFile() {
    return "GameWorld.java";
  }

  @Override
  public String nested(String name, String source) {
    return source
        .replaceFirst("(?m)^(final|abstract) class ", "private static $0")
        .replaceFirst("(?m)^public final class ", "public static final class ");
  }

  @Override
  public SourceTemplate template() {
    return new JavaTemplate();
  }

  @Override
  public String finish(String source) {
    StringBuilder ascii = new StringBuilder();
    for (int at = 0; at < source.length(); at++) {
      char c = source.charAt(at);
      if (c < 0x80) {
        ascii.append(c);
      } else {
        ascii.append(StringLiterals.unicodeEscape(c));
      }
    }
    return ascii.toString();
  }
}
