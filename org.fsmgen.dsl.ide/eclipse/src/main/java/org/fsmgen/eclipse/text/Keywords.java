package org.fsmgen.eclipse.text;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words of the language. A test holds them to its grammar. */
final class Keywords {
  /** Never names. Every other keyword can be one. */
  static final Set<String> RESERVED =
      words(
          "any none same self not has knows victory friendly neutral hostile gains loses gives pays learns forgets");

  static final Set<String> CONSTANTS =
      words("any none same self friendly neutral hostile good bad random");

  static final Set<String> BEFORE_A_NAME =
      words(
          """
          ability action actions agent agents becomes build can chance clock condition counter
          extend facts flags forgets from gains gives group has holds if into is item items keeps
          kind knows learns like limit loses may never number on outcome pays places quest requires
          road routine stage starts states success then to tolerating traits unless wants whenever
          with without
          """);

  /** These start a term or an effect if a word follows that is no keyword. */
  static final Set<String> BEFORE_A_PLAIN_NAME = words("at enters says");

  /** The keywords that are names even there. */
  static final Set<String> PLAIN_NAMES =
      words("clock into keeps limit may number outcome repeatable roams routine unknown wraps");

  private static final Set<String> OTHERS =
      words(
          """
          all allow and appearance cost desire exchange final fixed follows for game
          generate import or orientation mend removed renamed player prefer reluctance repeatable
          roams softlocks spread steps title unknown valid way ways weight when wraps yields
          """);

  static final Set<String> ALL =
      Stream.of(RESERVED, CONSTANTS, BEFORE_A_NAME, BEFORE_A_PLAIN_NAME, OTHERS)
          .flatMap(Set::stream)
          .collect(Collectors.toUnmodifiableSet());

  private Keywords() {}

  private static Set<String> words(String text) {
    return Set.of(text.strip().split("\\s+"));
  }
}
