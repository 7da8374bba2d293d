package org.fsmgen.dsl.syntax;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import org.antlr.runtime.Token;

/**
 * Explains characters that have no place in the language: other languages' habits, and word
 * processors'.
 */
final class StrayCharacters {
  private static final Map<String, String> MEANT =
      Map.of(
          "→", "->", "⇒", "->", "≥", ">=", "≤", "<=", "≠", "!=", "、", ",", "−", "-", "–", "-", "…",
          "..");
  private static final String QUOTES = "'“”„‘’«»「」`";

  private StrayCharacters() {}

  static Complaint explain(Token token, int index) {
    int codePoint = token.getText().codePointAt(index);
    String character = Character.toString(codePoint);
    // Full-width punctuation, as Chinese and Japanese keyboards type it, has a plain form.
    String plain =
        MEANT.getOrDefault(character, Normalizer.normalize(character, Normalizer.Form.NFKC));
    boolean mendable = !plain.equals(character) && plain.matches("\\p{Graph}+");
    String advice = mendable ? "write '" + plain + "'" : advice(character);
    Complaint complaint =
        Complaint.at(token, show(codePoint) + " cannot stand here; " + advice)
            .narrowedTo(index, character.length());
    return mendable ? complaint.mendedBy(plain) : complaint;
  }

  private static String advice(String character) {
    if (QUOTES.contains(character)) {
      return "text goes in straight double quotes, and a name has none";
    }
    return switch (character) {
      case ";" -> "remove it: a line needs no ending";
      case "#", "/" -> "a comment starts with //";
      case "+" -> "a counter goes up with +=, as in 'Coins += 1'";
      case "-" -> "the arrow is ->, a counter goes down with -=, and a name has no hyphens";
      case "[", "]" -> "a list needs no brackets, and a block has { }";
      default -> "a name starts with a letter, and has only letters, digits and _";
    };
  }

  /** By number as well, where it may be invisible or look like something else. */
  private static String show(int codePoint) {
    String number = String.format(Locale.ROOT, "U+%04X", codePoint);
    int type = Character.getType(codePoint);
    if (type == Character.CONTROL
        || type == Character.FORMAT
        || type == Character.SURROGATE
        || Character.isSpaceChar(codePoint)) {
      return "the invisible character " + number;
    }
    String quoted = codePoint == '\'' ? "\"'\"" : "'" + Character.toString(codePoint) + "'";
    return codePoint < 0x80 ? quoted : quoted + " (" + number + ")";
  }
}
