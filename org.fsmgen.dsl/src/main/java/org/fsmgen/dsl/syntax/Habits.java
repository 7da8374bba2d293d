package org.fsmgen.dsl.syntax;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Recognises a symbol or a word of another language that stands for one of the grammar's. */
final class Habits {
  /** What was typed, and the keywords that it may have stood for. */
  private static final Map<String, List<String>> MEANT =
      Map.ofEntries(
          Map.entry("&&", List.of("and")),
          Map.entry("&", List.of("and", ",")),
          Map.entry("||", List.of("or", "|")),
          Map.entry("|", List.of("or", ",")),
          Map.entry("!", List.of("not")),
          Map.entry("=>", List.of(">=", "->")),
          Map.entry("=<", List.of("<=")),
          Map.entry("<>", List.of("!=")),
          Map.entry("=", List.of("==", ":", "->")),
          Map.entry("==", List.of("=")),
          Map.entry(">", List.of(">=", "->")),
          Map.entry(",", List.of("|", "and")),
          Map.entry("and", List.of(",")),
          Map.entry("or", List.of("|", ",")),
          Map.entry("to", List.of("..", "->")),
          Map.entry("when", List.of("if")),
          Map.entry("is", List.of("becomes")),
          Map.entry("becomes", List.of("is")),
          Map.entry("has", List.of("holds", "gains")),
          Map.entry("holds", List.of("has")),
          Map.entry("knows", List.of("learns")),
          Map.entry("*", List.of("any")),
          Map.entry("->", List.of("then")));

  private Habits() {}

  /** Two characters that the lexer took apart count as one symbol. */
  static Optional<Complaint> explain(Place place) {
    boolean pair = place.touches(1) && MEANT.containsKey(place.text(0) + place.text(1));
    String typed = pair ? place.text(0) + place.text(1) : place.text(0);
    return MEANT.getOrDefault(typed, List.of()).stream()
        .filter(meant -> place.leadsOn(place.expected(), meant, pair ? 2 : 1))
        .findFirst()
        .map(
            meant ->
                Complaint.at(place.token(0), "write '" + meant + "' here, not '" + typed + "'")
                    .narrowedTo(0, typed.length())
                    .mendedBy(meant.equals("not") ? "not " : meant));
  }
}
