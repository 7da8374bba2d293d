package org.fsmgen.dsl.ide.hover;

import java.util.StringJoiner;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;

/** The text of a hover, as Markdown or plain. What the author wrote stays text in either. */
final class Card {
  private final boolean markdown;
  private final StringJoiner paragraphs = new StringJoiner("\n\n");

  Card(boolean markdown) {
    this.markdown = markdown;
  }

  void code(String source) {
    paragraphs.add(markdown ? "```game\n" + source + "\n```" : source);
  }

  void text(String text) {
    if (!text.isEmpty()) {
      paragraphs.add(escape(text));
    }
  }

  void entry(String label, String text) {
    paragraphs.add((markdown ? "**" + escape(label) + "**" : label) + " " + escape(text));
  }

  MarkupContent content() {
    return new MarkupContent(
        markdown ? MarkupKind.MARKDOWN : MarkupKind.PLAINTEXT, paragraphs.toString());
  }

  private String escape(String text) {
    return markdown ? text.replaceAll("(?m)[\\\\`*_\\[\\]<>&|~#]|^[-+=]", "\\\\$0") : text;
  }
}
