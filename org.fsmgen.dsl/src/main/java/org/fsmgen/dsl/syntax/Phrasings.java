package org.fsmgen.dsl.syntax;

import java.util.Optional;
import java.util.Set;
import org.fsmgen.dsl.parser.antlr.internal.InternalGameLexer;

/** Recognises phrases that read well but are not the language's, and says how they go here. */
final class Phrasings {
  private static final Set<String> ITEM_VERBS = Set.of("has", "gains", "loses", "gives");
  private static final Set<String> PLAYER_VERBS =
      Set.of("knows", "loses", "gives", "pays", "learns", "forgets");
  private static final Set<String> SINGLE =
      Set.of("agent", "action", "ability", "group", "build", "stage");

  private final Place place;
  private final Continuations expected;
  private final String before;
  private final String found;

  private Phrasings(Place place) {
    this.place = place;
    this.expected = place.expected();
    this.before = place.text(-1);
    this.found = place.text(0);
  }

  /** There must be a token at the place. */
  static Optional<Complaint> explain(Place place) {
    Phrasings phrasings = new Phrasings(place);
    return phrasings
        .rule()
        .or(phrasings::afterPlainWord)
        .or(phrasings::subject)
        .or(phrasings::verb)
        .or(phrasings::declaration)
        .or(phrasings::word);
  }

  private Optional<Complaint> rule() {
    if (found.equals("else") || found.equals("otherwise")) {
      return advise(
          0, "there is no '" + found + "'; add a second rule without an 'if' below this one");
    } else if (before.equals("none") && found.equals("then")) {
      return advise(
          0, "'none' makes the step impossible, so nothing can follow; write '-> same then ...'");
    } else if (found.equals("then") && expected.allows(",") && expected.isAtRest()) {
      return advise(0, "one 'then' is enough; put commas between the effects");
    } else if (found.equals("if") && expected.allows("|")) {
      return advise(0, "the 'if' goes before the arrow, as in 'on talk if has Key -> Open'");
    } else if (found.equals("chance") && expected.allows("|")) {
      return advise(0, "the 'chance' goes before the arrow, as in 'on pick chance 40 -> Open'");
    } else if (found.equals("outcome") && expected.allows("|")) {
      return advise(
          0, "the 'outcome' goes before the arrow, as in 'on attack outcome won -> Dead'");
    } else if (Set.of("chance", "outcome").contains(found)
        && expected.allows("->")
        && !expected.allows("if")
        && !expected.allows("<")
        && !expected.allows("outcome")) {
      return advise(
          0,
          "a rule has one 'chance' or one 'outcome', since either the dice or the engine decides");
    } else if (found.equals("%") && place.text(-2).equals("chance")) {
      return Optional.of(
          Complaint.at(place.token(0), "a chance is out of 100 already; remove the %")
              .mendedBy(""));
    } else if (Set.of("from", "when", "if").contains(found)
        && expected.allows("->")
        && !expected.allows("<")) {
      return advise(
          0,
          "the parts of a rule come in the order on, from, when, if, and then chance or outcome");
    } else if (before.equals("when") && !expected.allowsName() && !place.text(1).equals("->")) {
      return advise(-1, "'when' takes friendly, neutral or hostile; a condition follows 'if'");
    } else if (before.equals("->") && Set.of("friendly", "neutral", "hostile").contains(found)) {
      return advise(
          0,
          found + " is a relation, not a state; write '-> same then self becomes " + found + "'");
    } else if (place.isName(0)
        && place.text(1).equals("->")
        && expected.allows("on")
        && !expected.allows("|")) {
      return Optional.of(
          Complaint.at(place.token(0), "a rule starts with 'on'").mendedBy("on " + found));
    }
    return Optional.empty();
  }

  private Optional<Complaint> afterPlainWord() {
    if (before.equals("becomes") && found.equals("none")) {
      return advise(0, "a quest never goes back to none; declare a stage for that");
    } else if (before.equals("at")
        && Set.of("self", "player").contains(found)
        && place.earlier().allows("has")
        && place.earlier().allows("not")) {
      return advise(0, "say who is there, as in 'Hale at " + found + "'");
    } else if (Set.of("at", "enters", "says").contains(before)
        && place.token(0).getType() == InternalGameLexer.RULE_ID
        && GameLexer.UNMARKED.contains(found)) {
      return Optional.of(
          Complaint.at(
                  place.token(-1),
                  "before '" + found + "', this name reads as a keyword; write ^" + before)
              .mendedBy("^" + before));
    } else if (found.equals("at") && place.text(-2).equals("like")) {
      return advise(0, "'at' comes before 'like'");
    } else if (place.isWord(0)
        && !place.startsLine(0)
        && expected.options().stream().anyMatch(Continuations.Option::isPlainName)) {
      return Optional.of(
          Complaint.at(
                  place.token(0),
                  "'" + found + "' is a keyword; after '" + before + "', write ^" + found)
              .mendedBy("^" + found));
    } else if (before.equals("says") && found.startsWith("\"")) {
      return advise(0, "a line has a name before its text, as in 'says greeting " + "\"Hello.\"'");
    }
    return Optional.empty();
  }

  private Optional<Complaint> subject() {
    boolean afterSubject = expected.allows("is") || expected.allows("becomes");
    if (afterSubject && (before.equals("is") || before.equals("becomes"))) {
      return advise(-1, "say who is meant, as in 'self " + before + " " + found + "'");
    } else if (afterSubject && PLAYER_VERBS.contains(found)) {
      return advise(-1, "'" + found + "' is always about the player, so no name stands before it");
    } else if (found.equals("true") || found.equals("false")) {
      return advise(0, "a flag stands alone for true, and after 'not' for false");
    } else if (place.isWord(0) && place.earlier().allows("==") && expected.allowsNumber()) {
      return advise(
          -1,
          "only numbers are compared like this; for a state or a relation write 'is' or 'is not'");
    } else if (place.isWord(0) && before.equals("=") && place.earlier().allows("becomes")) {
      return advise(-1, "only counters take '='; a state or a relation changes with 'becomes'");
    }
    return Optional.empty();
  }

  private Optional<Complaint> verb() {
    if ((before.equals("has") || before.equals("knows")) && found.equals("not")) {
      return advise(0, "'not' comes first, as in 'not " + before + " " + place.text(1) + "'");
    } else if (ITEM_VERBS.contains(before) && isNumber(0) && !place.touches(1)) {
      return advise(
          0,
          "an item is one thing; count with a counter, as in 'Coins >= 3', 'Coins += 3' or 'pays 3 Coins'");
    } else if (place.text(-2).equals("gives") && found.equals("to")) {
      return advise(
          0, "'gives' always hands the item to the agent acted on; leave out 'to' and the name");
    }
    return Optional.empty();
  }

  private Optional<Complaint> declaration() {
    String keyword = place.text(-2);
    if ((keyword.equals("clock") && expected.allowsNumber())
        || (place.text(-3).equals("clock") && expected.allows(".."))) {
      return advise(0, "a clock has a range, and may have a start, as in 'clock Day 1..9 = 2'");
    } else if (found.equals("into") && expected.allows("wraps")) {
      return Optional.of(
          Complaint.at(
                  place.token(0), "only a counter that goes round carries over; write 'wraps into'")
              .mendedBy("wraps into"));
    } else if (before.equals("wraps")
        && expected.allows("into")
        && !place.startsLine(0)
        && place.isName(0)
        && place.startsLine(1)) {
      return Optional.of(
          Complaint.at(place.token(0), "expected 'into' before " + Expectations.quote(found))
              .mendedBy("into " + found));
    } else if (keyword.equals("may")
        && (before.equals("if") || before.equals("then"))
        && expected.allows("then")) {
      return advise(-1, "a may has a name for its step, as in 'may rain " + before + " ...'");
    } else if ((keyword.equals("counter") && expected.allowsNumber())
        || (place.text(-3).equals("counter") && expected.allows(".."))) {
      return advise(
          0, "a counter has a range, and may have a start, as in 'counter Coins 0..9 = 2'");
    } else if (keyword.equals("group") && expected.allows(":") && found.equals("{")) {
      return advise(-1, "a group needs a relation, as in 'group " + before + " : neutral'");
    } else if (SINGLE.contains(keyword) && found.equals(",")) {
      return advise(0, "'" + keyword + "' declares one at a time; write it again before each name");
    }
    return Optional.empty();
  }

  private Optional<Complaint> word() {
    if (found.equals(":") && (place.leadsOn(expected, 1) || expected.allowsName())) {
      return Optional.of(
          Complaint.at(place.token(0), "no ':' is needed here; remove it").mendedBy(""));
    } else if (found.equals(".") && place.touches(0) && isNumber(-1)) {
      return advise(0, "numbers are whole, and a range is written 0..9");
    } else if (isNumber(0) && place.touches(1) && place.isName(1)) {
      return advise(0, "a name cannot start with a digit");
    } else if (found.startsWith("\"") && expected.allowsName()) {
      return advise(0, "a name is one word, without quotes");
    }
    return Optional.empty();
  }

  private boolean isNumber(int distance) {
    return place.token(distance).getType() == InternalGameLexer.RULE_INT;
  }

  private Optional<Complaint> advise(int distance, String message) {
    return Optional.of(Complaint.at(place.token(distance), message));
  }
}
