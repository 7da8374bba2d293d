package org.fsmgen.dsl.syntax;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fsmgen.dsl.parser.antlr.internal.InternalGameLexer;

/** Recognises what is right in another language, or in English, and says how it is written here. */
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

  static Optional<Complaint> explain(Place place) {
    return phrase(place).or(() -> symbol(place));
  }

  private static Optional<Complaint> phrase(Place place) {
    String before = place.text(-1);
    String found = place.text(0);
    Continuations expected = place.expected();
    if ((before.equals("has") || before.equals("knows")) && found.equals("not")) {
      return advise(
          place, 0, "'not' comes first, as in 'not " + before + " " + place.text(1) + "'");
    } else if (found.equals("else") || found.equals("otherwise")) {
      return advise(
          place,
          0,
          "there is no '" + found + "'; add a second rule without an 'if' below this one");
    } else if (before.equals("none") && found.equals("then")) {
      return advise(
          place,
          0,
          "'none' makes the step impossible, so nothing can follow; write '-> same then ...'");
    } else if (found.equals("if") && expected.allows("|") && !expected.allows("if")) {
      return advise(place, 0, "the 'if' goes before the arrow, as in 'on talk if has Key -> Open'");
    } else if (before.equals("when") && !expected.allowsName() && !place.text(1).equals("->")) {
      return advise(
          place, -1, "'when' takes friendly, neutral or hostile; a condition follows 'if'");
    } else if (found.equals("true") || found.equals("false")) {
      return advise(place, 0, "a flag stands alone for true, and after 'not' for false");
    } else if (place.isWord(0) && place.earlier().allows("==") && place.earlier().allows("is")) {
      return advise(
          place,
          -1,
          "only counters compare with numbers; for a state or a relation write 'is' or 'is not'");
    } else if (place.isWord(0) && before.equals("=") && place.earlier().allows("becomes")) {
      return advise(
          place, -1, "only counters take '='; a state or a relation changes with 'becomes'");
    } else if (found.equals(":") && (place.leadsOn(expected, 1) || expected.allowsName())) {
      return Optional.of(
          Complaint.at(place.token(0), "no ':' is needed here; remove it").mendedBy(""));
    } else if ((place.text(-2).equals("counter") && expected.allowsNumber())
        || (place.text(-3).equals("counter") && expected.allows(".."))) {
      return advise(
          place, 0, "a counter has a range, and may have a start, as in 'counter Coins 0..9 = 2'");
    } else if (place.text(-2).equals("group") && expected.allows(":") && found.equals("{")) {
      return advise(place, -1, "a group needs a relation, as in 'group " + before + " : neutral'");
    } else if (found.equals(".")
        && place.touches(0)
        && place.token(-1).getType() == InternalGameLexer.RULE_INT) {
      return advise(place, 0, "numbers are whole, and a range is written 0..9");
    } else if (place.touches(1)
        && place.isName(1)
        && place.token(0).getType() == InternalGameLexer.RULE_INT) {
      return advise(place, 0, "a name cannot start with a digit");
    }
    return Optional.empty();
  }

  private static Optional<Complaint> advise(Place place, int distance, String message) {
    return Optional.of(Complaint.at(place.token(distance), message));
  }

  /** Two characters that the lexer took apart count as one symbol. */
  private static Optional<Complaint> symbol(Place place) {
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
