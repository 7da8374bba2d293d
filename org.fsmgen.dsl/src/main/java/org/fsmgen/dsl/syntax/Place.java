package org.fsmgen.dsl.syntax;

import java.util.List;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Where the grammar came to a stop.
 *
 * @param at the index of the token that does not fit; past the last at the end of the file
 * @param expected what would have fitted
 * @param earlier what would have fitted in place of the token before
 */
record Place(
    List<Token> tokens,
    int at,
    Continuations expected,
    Continuations earlier,
    @Nullable Block block) {
  /** An open brace, and what could directly follow it. */
  record Block(Token brace, Continuations clauses) {}

  /** A token by its distance from the one that does not fit. */
  Token token(int distance) {
    return tokens.get(at + distance);
  }

  /** Empty beyond either end of the file. */
  String text(int distance) {
    return has(distance) ? token(distance).getText() : "";
  }

  boolean has(int distance) {
    return at + distance >= 0 && at + distance < tokens.size();
  }

  boolean startsLine(int distance) {
    return !has(distance)
        || !has(distance - 1)
        || token(distance - 1).getLine() < token(distance).getLine();
  }

  /** Whether no space parts the token from the one before. */
  boolean touches(int distance) {
    return has(distance)
        && has(distance - 1)
        && ((CommonToken) token(distance - 1)).getStopIndex() + 1
            == ((CommonToken) token(distance)).getStartIndex();
  }

  boolean isName(int distance) {
    return has(distance) && expected.isName(token(distance));
  }

  boolean isWord(int distance) {
    return isName(distance) || text(distance).matches("[a-z]+");
  }

  /** Whether the grammar would take the keyword, and then the token at this distance. */
  boolean leadsOn(Continuations from, String keyword, int distance) {
    return from.after(new CommonToken(Token.INVALID_TOKEN_TYPE, keyword))
        .filter(next -> leadsOn(next, distance))
        .isPresent();
  }

  /** Whether the grammar would take the token at this distance, or the end of the file. */
  boolean leadsOn(Continuations from, int distance) {
    return has(distance) ? from.after(token(distance)).isPresent() : from.isComplete();
  }

  /** Whether the token before was taken as a name, where it could not have been a keyword. */
  boolean lastWasName() {
    return isName(-1) && earlier.allowsName() && !earlier.allows(text(-1));
  }
}
