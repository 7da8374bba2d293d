package org.fsmgen.dsl.syntax;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.antlr.runtime.Token;
import org.fsmgen.dsl.parser.antlr.internal.InternalGameLexer;

/** Recognises deeds and clauses of characters that are written almost right. */
record DeedPhrasings(Place place) {
  private static final Set<String> PARTS = Set.of("cost", "if", "then");

  /** Whether a deed that names its target starts at this token. No block may hold such a one. */
  static boolean startsTopDeed(List<Token> tokens, int at) {
    return at + 2 < tokens.size()
        && tokens.get(at).getText().equals("to")
        && tokens.get(at + 2).getType() == InternalGameLexer.RULE_ID;
  }

  /** There must be a token at the place. */
  Optional<Complaint> explain() {
    return place.block() == null ? atTopLevel().or(this::order) : inBlock().or(this::order);
  }

  private Optional<Complaint> atTopLevel() {
    String found = place.text(0);
    boolean followsTarget = place.text(-3).equals("to") && place.expected().allows("cost");
    if (followsTarget && PARTS.contains(place.text(-1))) {
      return advise(
          -1,
          "outside an item's block, a deed names the item or the agent that it is done to, as in 'to "
              + place.text(-2)
              + " Chest "
              + place.text(-1)
              + " ...'");
    } else if (followsTarget && found.equals(",")) {
      return advise(0, "a deed is done to one item or agent; write a deed for each");
    } else if (place.text(-2).equals("to")
        && place.expected().allowsName()
        && found.equals("self")) {
      return advise(
          0, "'self' is who does the deed; name the item or the agent that it is done to");
    }
    return Optional.empty();
  }

  private Optional<Complaint> inBlock() {
    String found = place.text(0);
    Continuations expected = place.expected();
    boolean isPlayers = expected.allows("wants") && !expected.allows("keeps");
    if (isPlayers && found.equals("keeps")) {
      return advise(
          0,
          "only an agent keeps a goal, since a person chooses the player's steps; write 'wants'");
    } else if (isPlayers && found.equals("roams")) {
      return Optional.of(
          Complaint.at(
                  place.token(0),
                  "only an agent roams; the player takes roads anyway, so remove this")
              .mendedBy(""));
    } else if (found.equals("to")
        && expected.allows("wants")
        && !place.text(-2).equals("gives")
        && !place.text(-1).equals("roams")) {
      return advise(
          0,
          "a deed stands at the top level, or in its item's block; here, list its ability after 'can'");
    } else if (place.text(-1).equals("roams")
        && place.earlier().allows("roams")
        && place.isName(0)
        && !place.startsLine(0)) {
      return advise(
          0, "'roams' stands alone, and opens every road without an 'if'; a goal says where to go");
    } else if (place.text(-2).equals("to")
        && expected.allows("cost")
        && place.isName(0)
        && PARTS.contains(place.text(1))) {
      return advise(
          0,
          "a deed in an item's block is done to that item; remove this name, or move the deed to the top level");
    }
    return Optional.empty();
  }

  private Optional<Complaint> order() {
    boolean isLate = place.text(0).equals("cost") && !place.startsLine(0) && isInADeed();
    return isLate
        ? advise(0, "a deed has one 'cost', which comes before its 'if' and 'then'")
        : Optional.empty();
  }

  private boolean isInADeed() {
    int back = -1;
    while (!place.startsLine(back) && !place.text(back).equals("to")) {
      back--;
    }
    return place.text(back).equals("to");
  }

  private Optional<Complaint> advise(int distance, String message) {
    return Optional.of(Complaint.at(place.token(distance), message));
  }
}
