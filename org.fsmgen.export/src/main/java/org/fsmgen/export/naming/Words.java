package org.fsmgen.export.naming;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** A name as words, to be joined in a target's own style. */
public final class Words {
  private static final Pattern BREAK =
      Pattern.compile(
          "[\\p{Punct}\\s]+|(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");
  private static final Pattern ACCENTS = Pattern.compile("(?<=[A-Za-z])\\p{Mn}+");

  private final List<String> words = new ArrayList<>();

  /** A character that may not stand in an identifier becomes a word that gives its code point. */
  private Words(String name, IntPredicate allowed) {
    for (String word : BREAK.split(name)) {
      StringBuilder run = new StringBuilder();
      for (int c : word.codePoints().toArray()) {
        if (allowed.test(c)) {
          run.appendCodePoint(c);
        } else {
          add(run.toString());
          add("U%04X".formatted(c));
          run.setLength(0);
        }
      }
      add(run.toString());
    }
    if (words.isEmpty() || !Character.isLetter(words.get(0).codePointAt(0))) {
      words.add(0, "the");
    }
  }

  /** Keeps the letters, digits and marks that both Java and C# take. */
  public static Words of(String name) {
    return new Words(name, c -> Character.isBmpCodePoint(c) && isLetterDigitOrMark(c));
  }

  /** Keeps only ASCII; Latin letters lose their accents. */
  public static Words ascii(String name) {
    String bare = ACCENTS.matcher(Normalizer.normalize(name, Normalizer.Form.NFD)).replaceAll("");
    return new Words(
        Normalizer.normalize(bare, Normalizer.Form.NFC),
        c -> c < 0x80 && Character.isLetterOrDigit(c));
  }

  public String upperSnake() {
    return String.join("_", words).toUpperCase(Locale.ROOT);
  }

  public String lower(String separator) {
    return String.join(separator, words).toLowerCase(Locale.ROOT);
  }

  public String pascal() {
    return words.stream()
        .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
        .collect(joining());
  }

  private void add(String word) {
    if (!word.isEmpty()) {
      words.add(word);
    }
  }

  private static boolean isLetterDigitOrMark(int c) {
    int type = Character.getType(c);
    return Character.isLetterOrDigit(c)
        || type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK;
  }
}
