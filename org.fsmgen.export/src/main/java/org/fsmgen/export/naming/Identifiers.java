package org.fsmgen.export.naming;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Keeps names apart that a target's spelling would merge. */
public final class Identifiers {
  /** File systems allow 255 bytes, and a character takes up to four. */
  private static final int FILE_CHARACTERS = 40;

  private Identifiers() {}

  /** Spells each name. Where several come out alike, the later ones get a number, from 2. */
  public static List<String> distinct(
      List<String> names, UnaryOperator<String> spelling, String separator) {
    return number(names.stream().map(spelling).toList(), UnaryOperator.identity(), separator);
  }

  /** Parts of file names that stay apart where the file system ignores case. */
  public static List<String> forFiles(List<String> names) {
    return number(
        names.stream().map(Identifiers::shorten).toList(),
        name -> name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT),
        "-");
  }

  private static List<String> number(
      List<String> wanted, UnaryOperator<String> sameness, String separator) {
    Set<String> taken = new HashSet<>(wanted.stream().map(sameness).toList());
    Map<String, Integer> uses = new HashMap<>();
    List<String> given = new ArrayList<>();
    for (String name : wanted) {
      String key = sameness.apply(name);
      int number = uses.merge(key, 1, Integer::sum);
      while (number > 1 && !taken.add(key + separator + number)) {
        number = uses.merge(key, 1, Integer::sum);
      }
      given.add(number == 1 ? name : name + separator + number);
    }
    return given;
  }

  private static String shorten(String name) {
    int length = Math.min(FILE_CHARACTERS, name.codePointCount(0, name.length()));
    return name.substring(0, name.offsetByCodePoints(0, length));
  }
}
