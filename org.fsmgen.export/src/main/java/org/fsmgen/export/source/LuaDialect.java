package org.fsmgen.export.source;

import java.util.List;
import org.fsmgen.export.naming.Words;
import org.fsmgen.export.template.LuaTemplate;
import org.fsmgen.export.template.SourceView;

/**
 * Lua, where a name is a string and needs no identifier. Data is text, since LuaJIT allows 65,536
 * tables in a function.
 */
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
    return phrase.replace(' ', '_');
  }

  @Override
  public String literal(String text) {
    return StringLiterals.quote(text, c -> StringLiterals.byteEscapes(c, "\\%03d"));
  }

  @Override
  public int firstIndex() {
    return 1;
  }

  @Override
  public List<String> lines(List<DataLine> lines) {
    return lines.stream()
        .map(line -> line.join(" ") + (line.closes() ? ";" : "") + line.comment("--"))
        .toList();
  }

  @Override
  public boolean usesNames() {
    return true;
  }

  @Override
  public boolean storesNumbers() {
    return false;
  }

  @Override
  public List<String> words(List<List<String>> lines) {
    return lines.stream().map(line -> String.join(" ", line)).toList();
  }

  @Override
  public CharSequence render(SourceView view) {
    return LuaTemplate.render(view);
  }
}
