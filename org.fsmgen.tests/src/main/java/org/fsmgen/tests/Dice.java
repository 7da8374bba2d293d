package org.fsmgen.tests;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Seeded choices for the generators. */
final class Dice {
  private final SplittableRandom random;

  Dice(long seed) {
    this.random = new SplittableRandom(seed);
  }

  int between(int low, int high) {
    return random.nextInt(low, high + 1);
  }

  boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  String one(List<String> words) {
    return words.get(random.nextInt(words.size()));
  }

  String oneOf(String... words) {
    return one(List.of(words));
  }

  /** One or more of the words, in their order. */
  String some(List<String> words, String separator) {
    String sure = one(words);
    return words.stream()
        .filter(word -> word.equals(sure) || chance(0.35))
        .collect(Collectors.joining(separator));
  }

  /** The text after a space, or nothing. */
  String maybe(double probability, Supplier<String> text) {
    return chance(probability) ? " " + text.get() : "";
  }
}
