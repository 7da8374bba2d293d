package org.fsmgen.dsl.ide;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Edits a text at random, and takes edits back often enough that it is sound now and then. */
final class RandomEdits {
  private static final Pattern NAME = Pattern.compile("\\p{Lu}\\p{L}*");
  private static final List<String> DECLARATIONS =
      List.of(
          "items Spare",
          "items Stone",
          "items at",
          "clock Hour 0..3",
          "facts Rumour, Cafe\u0301",
          "player",
          "states failed",
          "agent Errand",
          "group Miller : hostile",
          "condition open: has Stone",
          "item Chest { flags shut }",
          "quest Rat: knows Rumour",
          "never Hoard: Gold > 9",
          "counter Load 0..3",
          "on attack -> same then Gold += 1",
          "// fsmgen-ignore unused",
          "/* aside */");
  private static final List<String> KEYS =
      List.of(" ", "\n", "\r\n", "//", "/*", "*/", "\"", "{", "}", ",", "^", "x", "1", " at ");

  private final SplittableRandom random;
  private final Deque<String> earlier = new ArrayDeque<>();
  private String text;

  RandomEdits(String text, long seed) {
    this.text = text;
    this.random = new SplittableRandom(seed);
  }

  String next() {
    if (random.nextInt(4) < earlier.size() + 1 && !earlier.isEmpty()) {
      text = earlier.pop();
    } else {
      earlier.push(text);
      text = edited();
    }
    return text;
  }

  private String edited() {
    List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
    int line = random.nextInt(lines.size());
    int at = random.nextInt(text.length());
    List<MatchResult> names = NAME.matcher(text).results().toList();
    MatchResult name = oneOf(names);
    switch (random.nextInt(9)) {
      case 0, 1 -> lines.add(line, oneOf(DECLARATIONS));
      case 2 -> lines.remove(line);
      case 3 -> Collections.swap(lines, line, random.nextInt(lines.size()));
      case 4 -> {
        return text.replace(name.group(), name.group() + "s");
      }
      case 5 -> {
        return replaced(name.start(), name.end(), oneOf(names).group());
      }
      case 6 -> {
        return replaced(at, Math.min(text.length(), at + random.nextInt(1, 4)), "");
      }
      case 7 -> {
        return replaced(name.end(), name.end(), oneOf(KEYS));
      }
      default -> {
        return replaced(at, at, oneOf(KEYS));
      }
    }
    return String.join("\n", lines);
  }

  private String replaced(int start, int end, String typed) {
    return text.substring(0, start) + typed + text.substring(end);
  }

  private <T> T oneOf(List<T> some) {
    return some.get(random.nextInt(some.size()));
  }
}
