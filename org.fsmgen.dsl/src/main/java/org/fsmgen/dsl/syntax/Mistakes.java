package org.fsmgen.dsl.syntax;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.antlr.runtime.Token;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.parser.antlr.internal.InternalGameLexer;
import org.fsmgen.runtime.playtest.Spelling;

/** Guesses what an author meant where the grammar stopped. The surest guesses come first. */
final class Mistakes {
  /** What authors leave out between two sound parts. */
  private static final List<String> JOINTS = List.of("->", ":", "then");

  private final Set<String> starters;
  private final Set<String> topLevelOnly;

  /**
   * Takes the words that start a declaration or a clause, and those of them that no block may hold.
   */
  Mistakes(Set<String> starters, Set<String> topLevelOnly) {
    this.starters = starters;
    this.topLevelOnly = topLevelOnly;
  }

  Complaint explain(Place place) {
    return new Arithmetic(place)
        .explain()
        .or(() -> swallowedKeyword(place))
        .or(() -> unfinished(place))
        .or(() -> commaBetweenClauses(place))
        .or(() -> new DeedPhrasings(place).explain())
        .or(() -> Phrasings.explain(place))
        .or(() -> Habits.explain(place))
        .or(() -> reservedWord(place))
        .or(() -> misplaced(place))
        .or(() -> misspelt(place))
        .or(() -> twoNames(place))
        .orElseGet(() -> unexpected(place));
  }

  /** A line ends too soon, and the keyword that starts the next has passed as the missing name. */
  private Optional<Complaint> swallowedKeyword(Place place) {
    if (!(place.lastWasName()
        && place.startsLine(-1)
        && place.has(-2)
        && starters.contains(place.text(-1)))) {
      return Optional.empty();
    }
    return Optional.of(endsTooSoon(place.token(-2), place.earlier()));
  }

  private Optional<Complaint> unfinished(Place place) {
    Place.Block block = place.block();
    if (place.expected().isAtRest()) {
      boolean outside =
          !place.has(0)
              || ((topLevelOnly.contains(place.text(0))
                      || DeedPhrasings.startsTopDeed(place.tokens(), place.at()))
                  && place.token(0).getCharPositionInLine() == 0);
      if (block == null || !outside) {
        return Optional.empty();
      }
      String where =
          place.has(0) ? "before line " + place.token(0).getLine() : "at the end of the block";
      return Optional.of(
          Complaint.at(block.brace(), "this '{' is never closed; put a '}' " + where));
    }
    boolean movedOn =
        !place.has(0)
            || place.text(0).equals("}")
            || (place.startsLine(0) && starters.contains(place.text(0)));
    if (!movedOn) {
      return Optional.empty();
    }
    if (place.text(-2).equals("item") && place.expected().allows("{")) {
      String message =
          "'item' needs a block of flags and deeds; a plain item is declared with 'items'";
      return Optional.of(Complaint.at(place.token(-2), message).mendedBy("items"));
    }
    return Optional.of(endsTooSoon(place.token(-1), place.expected()));
  }

  private Optional<Complaint> commaBetweenClauses(Place place) {
    for (int comma = -2; comma <= 0; comma++) {
      boolean listEnded = comma < 0 || place.leadsOn(place.expected(), 1);
      if (place.text(comma).equals(",")
          && starters.contains(place.text(comma + 1))
          && place.block() != null
          && listEnded) {
        String message = "clauses need no comma between them; remove it";
        return Optional.of(
            Complaint.at(place.token(comma), message).as(Code.TRAILING_COMMA).mendedBy(""));
      }
    }
    return Optional.empty();
  }

  private static Complaint endsTooSoon(Token last, Continuations expected) {
    return last.getText().equals(",")
        ? Complaint.trailingComma(last)
        : Complaint.at(
            last,
            "expected "
                + Expectations.describe(expected)
                + " after "
                + Expectations.quote(last.getText()));
  }

  private static Optional<Complaint> reservedWord(Place place) {
    String word = place.text(0);
    boolean declares = place.expected().options().stream().anyMatch(option -> option.calls("Name"));
    if (!declares || !place.isWord(0)) {
      return Optional.empty();
    }
    String message = "'" + word + "' is a reserved word; choose another name, or write ^" + word;
    return Optional.of(Complaint.at(place.token(0), message).mendedBy("^" + word));
  }

  /** A sound beginning, but of something that belongs elsewhere. */
  private Optional<Complaint> misplaced(Place place) {
    String word = place.text(0);
    if (!place.expected().isAtRest() || !starters.contains(word)) {
      return Optional.empty();
    }
    Place.Block block = place.block();
    String advice;
    if (word.equals("game")) {
      advice = "the 'game' line comes once, at the very top of the file";
    } else if (word.equals("import")) {
      advice = "imports come before all declarations; move this one up";
    } else if (block == null) {
      advice = "'" + word + "' belongs in a block, between '{' and '}'";
    } else {
      advice =
          "'"
              + word
              + "' does not belong in this block, which takes "
              + Expectations.clauses(block.clauses());
    }
    return Optional.of(Complaint.at(place.token(0), advice));
  }

  private static Optional<Complaint> misspelt(Place place) {
    Optional<Complaint> last =
        place.lastWasName() && !place.startsLine(0)
            ? misspelt(place, -1, place.earlier())
            : Optional.empty();
    return misspelt(place, 0, place.expected()).or(() -> last);
  }

  /** Only a keyword that the token after it could follow is a likely guess. */
  private static Optional<Complaint> misspelt(Place place, int distance, Continuations expected) {
    if (!place.isName(distance)) {
      return Optional.empty();
    }
    List<String> fitting =
        expected.keywords().stream()
            .filter(keyword -> Character.isLetter(keyword.charAt(0)))
            .filter(keyword -> place.leadsOn(expected, keyword, distance + 1))
            .toList();
    String found = Expectations.quote(place.text(distance));
    return Spelling.closest(place.text(distance), fitting)
        .map(
            meant ->
                Complaint.at(
                        place.token(distance),
                        "unexpected " + found + "; did you mean '" + meant + "'?")
                    .mendedBy(meant));
  }

  private static Optional<Complaint> twoNames(Place place) {
    if (!place.lastWasName()
        || place.token(0).getType() != InternalGameLexer.RULE_ID
        || place.startsLine(0)) {
      return Optional.empty();
    }
    String pair = Expectations.quote(place.text(-1)) + " and " + Expectations.quote(place.text(0));
    boolean declared = place.earlier().options().stream().anyMatch(option -> option.calls("Name"));
    if (place.expected().allows(",") && place.expected().isAtRest()) {
      String between = place.expected().allows("|") ? "'|'" : "a comma";
      return Optional.of(
          Complaint.at(
              place.token(0),
              "put " + between + " between " + pair + ", or join them into one name"));
    }
    return declared
        ? Optional.of(Complaint.at(place.token(0), "a name is one word; join " + pair))
        : Optional.empty();
  }

  private static Complaint unexpected(Place place) {
    Token token = place.token(0);
    if (token.getType() == InternalGameLexer.RULE_ANY_OTHER) {
      return StrayCharacters.explain(token, 0);
    }
    String found = Expectations.quote(place.text(0));
    Place.Block block = place.block();
    if (place.text(0).equals("}") || (place.text(0).equals(")") && place.expected().isAtRest())) {
      return Complaint.at(token, "this " + found + " closes nothing; remove it").mendedBy("");
    }
    if (place.expected().isAtRest() && (place.startsLine(0) || place.text(-1).equals("{"))) {
      String starts =
          block == null
              ? "a declaration; those start with words such as 'states', 'items', 'action', 'agent' and 'quest'"
              : "a clause of this block, which takes " + Expectations.clauses(block.clauses());
      return Complaint.at(token, found + " does not start " + starts);
    }
    for (String joint : JOINTS) {
      if (place.leadsOn(place.expected(), joint, 0) && !place.expected().allowsName()) {
        return Complaint.at(token, "expected '" + joint + "' before " + found)
            .mendedBy(joint + " " + place.text(0));
      }
    }
    String expected = Expectations.describe(place.expected(), block);
    return Complaint.at(token, "expected " + expected + ", but found " + found);
  }
}
