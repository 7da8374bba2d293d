package org.fsmgen.export.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.fsmgen.export.naming.Words;
import org.fsmgen.export.template.LuaTemplate;
import org.fsmgen.export.template.SourceView;

/** Lua, where a name is a string and needs no identifier. */
public final class LuaDialect implements Dialect {
  @Override
  public String path(String type, String namespace) {
    return Words.of(type).lower("_") + ".lua";
  }

  @Override
  public List<String> members(List<String> phrases) {
    return phrases;
  }

  @Override
  public String block(String phrase) {
    return phrase;
  }

  @Override
  public String literal(String text) {
    return StringLiterals.quote(text, LuaDialect::byteEscapes);
  }

  @Override
  public int firstIndex() {
    return 1;
  }

  @Override
  public List<String> lines(List<DataLine> lines) {
    List<String> source = new ArrayList<>();
    for (DataLine line : lines) {
      source.add(
          (source.isEmpty() ? "[0] = " : "") + line.bracketed("{", "}") + line.comment("--"));
    }
    return source;
  }

  @Override
  public CharSequence render(SourceView view) {
    return LuaTemplate.render(view);
  }

  private static String byteEscapes(int c) {
    StringBuilder escapes = new StringBuilder();
    for (byte each : Character.toString(c).getBytes(UTF_8)) {
      escapes.append(String.format(Locale.ROOT, "\\%03d", Byte.toUnsignedInt(each)));
    }
    return escapes.toString();
  }
}
