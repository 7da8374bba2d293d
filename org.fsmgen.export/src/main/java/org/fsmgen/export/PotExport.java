package org.fsmgen.export;

import java.util.LinkedHashMap;
import java.util.Map;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.table.Table;

/**
 * Every text as a gettext template. Its name is its context, so that equal texts can be translated
 * apart.
 */
final class PotExport implements Export {
  /**
   * The placeholders are those that gettext's tools fill in. There is no date, so the same game
   * gives the same bytes.
   */
  private static final String HEADER =
      """
      #, fuzzy
      msgid ""
      msgstr ""
      "Project-Id-Version: %s\\n"
      "PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\\n"
      "Last-Translator: FULL NAME <EMAIL@ADDRESS>\\n"
      "Language-Team: LANGUAGE <LL@li.org>\\n"
      "Language: \\n"
      "MIME-Version: 1.0\\n"
      "Content-Type: text/plain; charset=UTF-8\\n"
      "Content-Transfer-Encoding: 8bit\\n"
      """;

  @Override
  public void write(Table table, ExportOptions options, ExportedFiles files)
      throws ExportException {
    Game game = table.game();
    Map<String, String> texts = new LinkedHashMap<>(Map.of("title", game.title()));
    for (Objective quest : game.objectives()) {
      texts.put("quest." + quest.name(), quest.title());
      quest
          .stages()
          .forEach(stage -> texts.put("stage." + quest.name() + "." + stage.name(), stage.text()));
    }
    game.lines().forEach(line -> texts.put("line." + line.name(), line.text()));
    texts.values().removeIf(String::isEmpty);
    StringBuilder template = new StringBuilder(HEADER.formatted(escaped(options.name())));
    for (Map.Entry<String, String> text : texts.entrySet()) {
      // One ends a message, and the other parts it from its context.
      if (text.getValue().contains("\0") || text.getValue().contains("\4")) {
        throw new ExportException(
            ExportException.Kind.WRONG_OPTION,
            "the text of "
                + text.getKey()
                + " has the character U+0000 or U+0004, which gettext cannot hold");
      }
      template.append(
          "\nmsgctxt \""
              + text.getKey()
              + "\"\nmsgid \""
              + escaped(text.getValue())
              + "\"\nmsgstr \"\"\n");
    }
    files.add(options.name() + ".pot", template);
  }

  private static String escaped(String text) {
    return text.replace("\\", "\\\\")
        .replace("\"", "\\\"")
        .replace("\n", "\\n")
        .replace("\r", "\\r")
        .replace("\t", "\\t");
  }
}
